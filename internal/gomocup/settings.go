package gomocup

import (
	"fmt"
	"math"
	"runtime"
	"strconv"
	"strings"
	"time"

	"tictactoe/internal/engine"
	"tictactoe/rules"
)

const (
	// defaultMoveTime is only for a manager that gives no limit of any kind.
	defaultMoveTime = time.Second
	leastMoveTime   = time.Millisecond
	unlimitedTime   = math.MaxInt32 * time.Millisecond
)

// ruleSets gives the rule set for each of the protocol's numbers.
var ruleSets = map[int]rules.RuleSet{0: rules.Freestyle, 1: rules.Exact, 4: rules.Renju, 9: rules.Caro}

// settings is what INFO has set. A limit of 0 is no limit, except that a moveTime
// of 0 asks for a move at once.
type settings struct {
	moveTime      time.Duration
	moveTimeGiven bool
	matchTime     time.Duration
	timeLeft      time.Duration
	timeLeftGiven bool

	memoryBytes int
	nodes       int
	depth       int
	threads     int
	rule        int
}

func defaultSettings() settings { return settings{moveTime: defaultMoveTime} }

// setters stores the value of each key that is understood.
var setters = map[string]func(s *settings, value int){
	"timeout_turn": func(s *settings, value int) {
		s.moveTime = milliseconds(value)
		s.moveTimeGiven = true
	},
	"time_left": func(s *settings, value int) {
		s.timeLeft = milliseconds(value)
		s.timeLeftGiven = true
	},
	"timeout_match": func(s *settings, value int) { s.matchTime = milliseconds(value) },
	"max_memory":    func(s *settings, value int) { s.memoryBytes = value },
	"max_node":      func(s *settings, value int) { s.nodes = value },
	"max_depth":     func(s *settings, value int) { s.depth = value },
	"thread_num":    func(s *settings, value int) { s.threads = value },
	"rule":          func(s *settings, value int) { s.rule = value },
}

func milliseconds(count int) time.Duration { return time.Duration(count) * time.Millisecond }

// set takes "key value". INFO has no reply, so a bad value is only remarked on.
func (s *settings) set(text string) (remark string) {
	key, word, _ := strings.Cut(strings.ToLower(text), " ")
	store, known := setters[key]
	if !known {
		return ""
	}
	value, err := strconv.ParseInt(word, 10, 64)
	if err != nil {
		return fmt.Sprintf("MESSAGE ignored %s: %s is no number", key, quote(word))
	}

	// Within 32 bits, a value overflows neither an int nor a duration.
	value = min(max(value, math.MinInt32), math.MaxInt32)
	store(s, int(value))
	return ""
}

// limits bounds the search for one move, on a board with so many vacant squares.
func (s *settings) limits(vacant int) engine.Limits {
	allowed := min(s.moveLimit(), s.shareOfMatch(vacant))
	return engine.Limits{
		Time:    max(allowed-reserve(allowed), leastMoveTime),
		Nodes:   max(s.nodes, 0),
		Depth:   max(s.depth, 0),
		Threads: min(s.threads, runtime.NumCPU()),
	}
}

// moveLimit is the most that any one move may take.
func (s *settings) moveLimit() time.Duration {
	otherLimitGiven := s.hasMatchClock() || s.nodes > 0 || s.depth > 0
	if otherLimitGiven && !s.moveTimeGiven {
		return unlimitedTime
	}
	return s.moveTime
}

// hasMatchClock ignores a time_left of 0, which some managers send when the match has no limit.
func (s *settings) hasMatchClock() bool { return s.matchTime > 0 || s.timeLeft > 0 }

// shareOfMatch divides the match's remaining time among the moves that may be to come.
func (s *settings) shareOfMatch(vacant int) time.Duration {
	const spareMoves, mostMovesAhead = 2, 20
	if !s.hasMatchClock() {
		return unlimitedTime
	}

	left := s.matchTime
	if s.timeLeftGiven {
		left = s.timeLeft
	}
	movesAhead := min(vacant/2+spareMoves, mostMovesAhead)
	return left / time.Duration(movesAhead)
}

// reserve is the part of a move's time that is kept back for the pipe and the scheduler.
func reserve(allowed time.Duration) time.Duration {
	const (
		least   = 3 * time.Millisecond
		most    = 50 * time.Millisecond
		percent = 4
	)
	return min(least+allowed*percent/100, most)
}

// tableBytes suits the engine's table to the time of a move, within the memory given.
func (s *settings) tableBytes() int {
	const (
		perMillisecond = 32 << 10
		usualLeast     = 1 << 20
		most           = 192 << 20
		restOfProgram  = 24 << 20
		veryLeast      = 64 << 10
	)
	wanted := s.moveTime.Milliseconds() * perMillisecond
	bytes := int(min(max(wanted, usualLeast), most))
	if s.memoryBytes <= 0 {
		return bytes
	}

	// Half, since the collector lets garbage grow as large as what is alive.
	available := (s.memoryBytes - restOfProgram) / 2
	return min(bytes, max(available, veryLeast))
}
