package engine

import "tictactoe/rules"

// Survey is another name for ThreatMap.
type Survey = ThreatMap

// Lines is another name for Directions.
type Lines = Directions

// Look is another name for SetPosition.
func (m *ThreatMap) Look(v rules.Variant, position rules.Setup) { m.SetPosition(v, position) }
