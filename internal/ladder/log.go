package ladder

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"tictactoe/internal/names"
	"tictactoe/internal/store"
)

// LogName is the ladder's file in a server's data folder.
const LogName = "ladder.jsonl"

// Log is that file.
type Log = store.Log[Row]

// Row is a line of the log. Each part that it has replaces what was known of that.
type Row struct {
	Game    *countedGame `json:"game,omitempty"`
	Players []*Standing  `json:"players,omitempty"`
	Pair    *pair        `json:"pair,omitempty"`
	// Banned is all the banned keys, unless it is nil.
	Banned []Key `json:"banned,omitzero"`
}

// New returns the ladder of a log's rows. It adds its changes to the log, if there is one.
func New(register *names.Register, log *Log, rows []Row) *Ladder {
	l := &Ladder{
		log:     cmp.Or(log, new(Log)),
		tables:  newTables(register),
		counted: countedGames{latest: map[store.ID]*countedGame{}},
	}
	for _, row := range rows {
		l.apply(row)
	}
	return l
}

// Read returns the ladder of a data folder, which a server may be using, and the problems
// of its files. It then has what could be read.
func Read(dir string) (*View, []error) {
	var (
		register     *names.Register
		namesProblem error
		reading      sync.WaitGroup
	)
	reading.Go(func() {
		var entries []names.Entry
		entries, namesProblem = store.ReadLog[names.Entry](dir, names.LogName)
		register = names.NewRegister(nil, entries)
	})

	rows, ladderProblem := store.ReadLog[Row](dir, LogName)
	l := New(nil, nil, rows)

	reading.Wait()
	l.names = register

	problems := []error{ladderProblem, namesProblem}
	return l.View(), slices.DeleteFunc(problems, func(err error) bool { return err == nil })
}

// commit makes a change, and keeps it.
func (l *Ladder) commit(row Row) {
	l.apply(row)
	l.save(row)
	l.changed()
}

// apply passes over the parts of a row that no play could have led to.
func (l *Ladder) apply(row Row) {
	if row.Game != nil {
		l.counted.latest[row.Game.Room] = row.Game
	}
	for _, standing := range row.Players {
		if standing != nil && standing.isSound() {
			l.put(standing)
		}
	}
	if row.Pair != nil && row.Pair.isSound() {
		l.pairs.Set(row.Pair)
	}
	if row.Banned != nil {
		banned := newKeySet(row.Banned)
		l.ban(banned, changedKeys(l.banned, banned))
	}
}

func (l *Ladder) put(standing *Standing) {
	if before, replaced := l.standings.Set(standing); replaced {
		l.ranking.Delete(before)
	}
	if !l.banned[standing.Key] {
		l.ranking.Set(standing)
	}
}

func (l *Ladder) save(row Row) {
	const bannedRows = 1

	l.log.Append(row)
	l.log.Compact(bannedRows+len(l.counted.latest)+l.standings.Len()+l.pairs.Len(), l.freeze)
}

// freeze returns what gives the rows of the ladder as it is now, later and without the lock.
func (l *Ladder) freeze() func() []Row {
	frozen := l.frozen()
	games := maps.Clone(l.counted.latest)
	banned := l.banned

	return func() []Row {
		rows := []Row{{Banned: banned.sorted()}}
		for _, room := range slices.Sorted(maps.Keys(games)) {
			rows = append(rows, Row{Game: games[room]})
		}
		for standing := range frozen.standings.Scan {
			rows = append(rows, Row{Players: []*Standing{standing}})
		}
		for pair := range frozen.pairs.Scan {
			rows = append(rows, Row{Pair: pair})
		}
		return rows
	}
}
