package store

import (
	"errors"

	"tictactoe/internal/coach"
	"tictactoe/internal/engine"
	"tictactoe/internal/movelist"
	"tictactoe/rules"
)

// reviewFile is a finished review. It can be worked out again, so one that does not fit is passed over.
type reviewFile struct {
	header
	// Moves is those of the game when it was reviewed.
	Moves string `json:"moves"`
	// Positions has the start first.
	Positions []assessmentFields `json:"positions"`
}

type assessmentFields struct {
	Chance        float64       `json:"chance"`
	Best          string        `json:"best,omitempty"`
	Line          string        `json:"line,omitempty"`
	Score         int           `json:"score,omitempty"`
	WinIn         int           `json:"win_in,omitempty"`
	LossIn        int           `json:"loss_in,omitempty"`
	Verdict       coach.Verdict `json:"verdict,omitempty"`
	OpponentWinIn int           `json:"opponent_win_in,omitempty"`
	ReplyMakes    engine.Threat `json:"reply_makes,omitempty"`
}

// Review returns a game's review: the one that is kept, or else one that has judged nothing yet.
// It must go through [coach.Pool.Recall] before a visitor sees it.
func (s *Store) Review(g Game) coach.Review {
	defer s.folder.chargeSince(s.folder.now())
	review := g.NewReview()
	if !isID(string(g.ID)) {
		return review
	}

	var f reviewFile
	content, err := s.folder.read(g.ID.reviewPath())
	if err != nil || decode(content, &f) != nil || f.Moves != movelist.Spell(g.Game.Moves()) {
		return review
	}

	assessments := make([]coach.Assessment, len(f.Positions))
	for n, fields := range f.Positions {
		assessments[n] = fields.assessment()
	}
	return review.With(assessments)
}

// SaveReview keeps the review of a game, if that is saved and every position has been judged.
func (s *Store) SaveReview(id ID, review coach.Review) {
	game := review.Round().Game
	f := reviewFile{header: header{Version: version3}, Moves: movelist.Spell(game.Moves())}
	for n := range game.Len() + 1 {
		if !review.At(n).Done {
			return
		}
		f.Positions = append(f.Positions, newAssessmentFields(review.At(n)))
	}
	if !s.Has(id) {
		return
	}

	content := encode(f)
	replace := func(old []byte, _ bool) ([]byte, error) {
		if errors.Is(checkVersion(old), ErrNewer) {
			return nil, nil
		}
		return content, nil
	}
	s.folder.submit(id.reviewPath(), &change{content: func() []byte { return content }, revise: replace})
}

func newAssessmentFields(a coach.Assessment) assessmentFields {
	f := assessmentFields{
		Chance:        a.Chance,
		Line:          movelist.Spell(a.Line),
		Score:         a.Score,
		WinIn:         a.WinIn,
		LossIn:        a.LossIn,
		Verdict:       a.Verdict,
		OpponentWinIn: a.OpponentWinIn,
		ReplyMakes:    a.ReplyMakes,
	}
	if a.Move != (rules.Square{}) {
		f.Best = a.Move.String()
	}
	return f
}

// assessment leaves it to [coach.Review.With] to find what cannot be.
func (f assessmentFields) assessment() coach.Assessment {
	best, _ := rules.ParseSquare(f.Best)
	line, _ := movelist.Parse(f.Line)

	return coach.Assessment{
		Done:          true,
		Chance:        f.Chance,
		Result:        engine.Result{Move: best, Line: line, Score: f.Score, WinIn: f.WinIn, LossIn: f.LossIn},
		Verdict:       f.Verdict,
		OpponentWinIn: f.OpponentWinIn,
		ReplyMakes:    f.ReplyMakes,
	}
}
