package gomocup

import (
	"fmt"
	"math"
	"runtime"
	"strconv"
	"strings"
	"time"

	"tictactoe/internal/engine"
)

// settings is what INFO has set. Times are in milliseconds and memory in bytes.
type settings struct {
	turn, match, left, memory, rule, nodes, depth, threads int
	// leftKnown is set once time_left has come, and turnKnown once timeout_turn has.
	leftKnown, turnKnown bool
}

func defaultSettings() settings { return settings{turn: 1000} }

// set takes "key value". INFO has no reply, so a bad value is only remarked on.
func (s *settings) set(text string) (remark string) {
	key, word, _ := strings.Cut(strings.ToLower(text), " ")
	setting := map[string]*int{
		"timeout_turn": &s.turn, "timeout_match": &s.match, "time_left": &s.left,
		"max_memory": &s.memory, "rule": &s.rule, "max_node": &s.nodes, "max_depth": &s.depth, "thread_num": &s.threads,
	}[key]
	if setting == nil {
		return ""
	}
	value, err := strconv.ParseInt(word, 10, 64)
	if err != nil {
		return fmt.Sprintf("MESSAGE ignored %s: %+.32q is no number", key, word)
	}
	*setting = int(max(math.MinInt32, min(value, math.MaxInt32)))
	s.leftKnown = s.leftKnown || setting == &s.left
	s.turnKnown = s.turnKnown || setting == &s.turn
	return ""
}

// limits shares out the time, keeping some back for the pipe and the scheduler.
func (s *settings) limits(vacant int) engine.Limits {
	const mostMovesAhead, leastReserve, mostReserve = 20, 3 * time.Millisecond, 50 * time.Millisecond
	budget := time.Duration(s.turn) * time.Millisecond
	if !s.turnKnown && max(s.match, s.left, s.nodes, s.depth) > 0 {
		budget = math.MaxInt32 * time.Millisecond // the second is only for a manager that gives no limit at all
	}
	// With no limit on the match, some managers send a time_left of 0.
	if s.match > 0 || s.left > 0 {
		left := s.match
		if s.leftKnown {
			left = s.left
		}
		budget = min(budget, time.Duration(left)*time.Millisecond/time.Duration(min(vacant/2+2, mostMovesAhead)))
	}
	budget -= min(leastReserve+budget/25, mostReserve)
	return engine.Limits{Time: max(budget, time.Millisecond), Nodes: max(s.nodes, 0), Depth: max(s.depth, 0), Threads: min(s.threads, runtime.NumCPU())}
}

// tableBytes suits the table to the time of a move, within the memory given.
func (s *settings) tableBytes() int {
	const perMillisecond, least, most, restOfProgram = 32 << 10, 1 << 20, 192 << 20, 24 << 20
	bytes := max(least, min(s.turn, most/perMillisecond)*perMillisecond)
	if s.memory > 0 {
		// Half, since the collector lets garbage grow as large as what is alive.
		bytes = min(bytes, max((s.memory-restOfProgram)/2, 64<<10))
	}
	return bytes
}
