package server

import (
	"context"

	"tictactoe/internal/flow"
	"tictactoe/internal/phrase"
	"tictactoe/internal/player"
	"tictactoe/internal/report"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
	"tictactoe/internal/terminal"
	"tictactoe/rules"
)

// visit lets a client in among the players, for as long as they play.
func (s *session) visit(args *arguments) ending {
	p := s.openPlayer(args)
	defer s.closePlayer(p)

	err := s.play(p, args)
	if isUnwelcome(err) {
		return endingOf(err)
	}

	last := endingOf(err)
	last.message += howToRejoin(p.Parts.Visitor)
	return last
}

// openPlayer connects a player to their store, the rooms and the engines. Call closePlayer.
func (s *session) openPlayer(args *arguments) *player.Player {
	address := s.conn.address
	saves := s.server.storage.storeOf(keyOwner(s.client), address)
	engines := s.server.engines.PaidBy(s.server.searchShares.Of(address))

	visitor := s.server.newVisitor(s.client, args.token)
	visitor.History = saves
	visitor.Named = func() {
		s.pay(renamingCost)
		s.noteName(visitor)
	}
	visitor.Arrive()
	s.noteName(visitor)

	return &player.Player{
		Game: args.Game,
		Look: args.Look,
		Env:  s.environment(),
		Parts: flow.Parts{
			Engines: engines,
			Store:   saves,
			Visitor: visitor,
			Time:    s.server.clock,
			Puzzles: args.puzzles,
			Course:  args.course.Course(args.RuleSet()),
			Lobby:   args.lobby,
		},
	}
}

// noteName follows a visitor's arrival or change of name. The log ties what others see to a key.
func (s *session) noteName(visitor *room.Visitor) {
	s.server.logOf(s).Info("player named", "name", visitor.OwnName().Shown)
	s.server.storage.watch() // the name may be new
}

func (s *session) closePlayer(p *player.Player) {
	// Once the visitor has left, a room may archive a later state of a game. An
	// earlier state must not be written after that.
	_ = p.Parts.Store.Flush(context.Background())
	p.Parts.Visitor.Close()
	s.server.storage.closeStore(p.Parts.Store)
}

// environment returns the client's variables, with the TERM of its pty.
func (s *session) environment() terminal.Env {
	env := s.client.Environ()
	if s.pty != nil {
		env = append(env, "TERM="+s.pty.Term)
	}
	return env
}

// play enters the room that was named, if any, and plays.
func (s *session) play(p *player.Player, args *arguments) error {
	if err := p.Prepare(s.ctx); err != nil {
		return err
	}

	if args.analyse {
		game, err := s.gameToStudy(p.Parts.Store, args)
		if err != nil {
			return err
		}
		p.Parts.Study = &game
	}
	if args.room != "" {
		seat, err := p.Parts.Visitor.Enter(args.room, args.Terms(rules.Standard()))
		if err != nil {
			return err
		}
		p.Parts.Seat = seat
	}
	return s.playFace(p)
}

// gameToStudy returns the saved game that was named, or else an empty board.
func (s *session) gameToStudy(saves *store.Store, args *arguments) (store.Game, error) {
	if args.studied == "" {
		return store.NewAnalysis(rules.New(args.Terms(rules.Standard()).Variant)), nil
	}
	return report.Shelf{Saves: saves, ListCommand: s.commandWith("--history")}.Find(args.studied)
}

// playFace runs the face that suits the client.
func (s *session) playFace(p *player.Player) error {
	out := paidOutput{sink: s.out, channel: s.channel}
	lines := player.Lines{Out: out, Meter: s.meter, PuzzlesCommand: s.puzzlesCommand()}

	switch {
	case s.pty == nil:
		lines.In = s.in
		lines.Typist = player.ScriptWithSettings
		return p.PlayLines(s.ctx, lines)
	case p.Plain || p.Env.Dumb():
		lines.In = s.editedLines()
		lines.CanClear = true
		return p.PlayLines(s.ctx, lines)
	}
	return s.playScreen(p)
}

// howToRejoin tells a visitor who leaves an unfinished game how to return. It is empty for any other.
func howToRejoin(visitor *room.Visitor) string {
	seat := visitor.Latest()
	if seat == nil || !seat.Held() {
		return ""
	}

	snapshot := seat.Look()
	command := phrase.Rejoin(snapshot)
	if command == "" { // a key needs no token, so the invitation will do
		command = phrase.Invitation(snapshot)
	}
	return "Your seat is kept. To come back:\n" + command + "\n"
}
