package coach

import (
	"slices"
	"sync"

	"tictactoe/internal/engine"
	"tictactoe/rules"
)

// Threat is a four or an open three on the board. At 3x3 it is two in a line, which counts as a four.
type Threat struct {
	Mark rules.Mark
	Four bool
	// Crossing is set for two blocked threes, which one mark makes into fours. That is as urgent as an open three.
	Crossing bool
	// Marks is its own squares.
	Marks []rules.Square
	// Answers is where it is stopped or, on its owner's turn, carried on. It is nil if no one move stops it.
	Answers []rules.Square
}

// threatMaps keeps maps for reuse, since each is large and a screen asks for threats on every frame.
var threatMaps = sync.Pool{New: func() any { return new(engine.ThreatMap) }}

// borrowThreatMap returns the map of a five-in-a-row position. Put it back in threatMaps after use.
func borrowThreatMap(game rules.Game) *engine.ThreatMap {
	threatMap, _ := threatMaps.Get().(*engine.ThreatMap)
	threatMap.SetPosition(game.Variant(), game.Position())
	return threatMap
}

// ThreatsIn returns each side's most urgent threat, the one that would win the race first.
func ThreatsIn(game rules.Game) []Threat {
	if game.Over() {
		return nil
	}

	mover := game.Turn()
	if game.Variant().IsClassic() {
		both := []Threat{classicThreat(game, mover), classicThreat(game, mover.Opponent())}
		return slices.DeleteFunc(both, func(threat Threat) bool { return len(threat.Marks) == 0 })
	}

	threatMap := borrowThreatMap(game)
	defer threatMaps.Put(threatMap)

	var threats []Threat
	for _, mark := range [...]rules.Mark{mover, mover.Opponent()} {
		if threat, ok := mostUrgentThreat(game, threatMap, mark); ok {
			threats = append(threats, threat)
		}
	}

	// The side to move is quicker, unless it has a three against a four.
	if len(threats) == 2 && !threats[0].Four && threats[1].Four {
		slices.Reverse(threats)
	}
	return threats
}

// mostUrgentThreat returns a side's fours or else its open threes, as one threat, if it has either.
func mostUrgentThreat(game rules.Game, threatMap *engine.ThreatMap, mark rules.Mark) (Threat, bool) {
	continuations := threatMap.Squares(mark, engine.MakesFive)
	four := len(continuations) > 0
	if !four {
		continuations = threatMap.Squares(mark, engine.MakesOpenFour)
	}
	if len(continuations) == 0 {
		return Threat{}, false
	}

	threat := Threat{Mark: mark, Four: four, Answers: continuations}
	threat.Crossing = !four && !hasOpenThree(game, mark)
	threat.Marks = marksBehind(game, threat, continuations)
	if mark != game.Turn() {
		threat.Answers = threatMap.Defences()
	}
	return threat, true
}

// classicThreat returns where a side has two in a line. If that is nowhere, it is a threat with no marks.
func classicThreat(game rules.Game, mark rules.Mark) Threat {
	board := classicBoardOf(game, mark)
	wins := []rules.Square{}
	for square := range game.Variant().Squares() {
		if game.At(square) == rules.None && board.completes(bitOf(square)) {
			wins = append(wins, square)
		}
	}

	threat := Threat{Mark: mark, Four: true}
	threat.Marks = marksBehind(game, threat, wins)
	if mark == game.Turn() || len(wins) == 1 {
		threat.Answers = wins
	}
	return threat
}

// marksBehind returns, in reading order, the marks that make up a threat which is
// carried on at the given squares.
func marksBehind(game rules.Game, threat Threat, continuations []rules.Square) []rules.Square {
	length := lineLength(game.Variant())

	var marks []rules.Square
	for _, square := range continuations {
		for stretch := range stretchesThrough(square, length) {
			own, open := stretch.marksOf(game, threat.Mark)
			missing := length - len(own)
			isFour := missing == 1
			isThree := missing == 2 && !threat.Four
			if open && (isFour || isThree) {
				marks = append(marks, own...)
			}
		}
	}

	slices.SortFunc(marks, inReadingOrder)
	return slices.Compact(marks)
}

func inReadingOrder(a, b rules.Square) int {
	if a.Row != b.Row {
		return a.Row - b.Row
	}
	return a.Column - b.Column
}

// MoveThreats is what a move does that a player can see without reading ahead.
type MoveThreats struct {
	// Makes is what it makes, and Takes what the opponent could have made on its square.
	Makes, Takes engine.Threat
	// Defends is set if it stops a four or, if there is none, an open three.
	Defends bool
	// Faces is what the opponent was about to make.
	Faces engine.Threat
	// FacesCrossing is as [Threat.Crossing].
	FacesCrossing bool
}

func threatsOf(game rules.Game, move rules.Square) MoveThreats {
	if game.Variant().IsClassic() {
		return classicThreatsOf(game, move)
	}

	threatMap := borrowThreatMap(game)
	defer threatMaps.Put(threatMap)

	opponent := game.Turn().Opponent()
	threats := MoveThreats{
		Makes:   threatMap.Threat(move, game.Turn()),
		Takes:   threatMap.Threat(move, opponent),
		Defends: slices.Contains(threatMap.Defences(), move),
	}

	switch {
	case len(threatMap.Squares(opponent, engine.MakesFive)) > 0:
		threats.Faces = engine.MakesFive
	case len(threatMap.Squares(opponent, engine.MakesOpenFour)) > 0:
		threats.Faces = engine.MakesOpenFour
		threats.FacesCrossing = !hasOpenThree(game, opponent)
	}
	return threats
}

func classicThreatsOf(game rules.Game, move rules.Square) MoveThreats {
	threats := MoveThreats{
		Makes: classicBoardOf(game, game.Turn()).threat(bitOf(move)),
		Takes: classicBoardOf(game, game.Turn().Opponent()).threat(bitOf(move)),
	}
	if threats.Takes == engine.MakesFive {
		threats.Defends = true
		threats.Faces = engine.MakesFive
	}
	return threats
}
