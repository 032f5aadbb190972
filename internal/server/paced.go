package server

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/pace"
	"tictactoe/internal/terminal"
)

// pacedModel charges a model's frames to an address. While that is beyond its
// share the model still takes every message, but draws none of them.
type pacedModel struct {
	tea.Model
	share pace.Share
	size  tea.WindowSizeMsg
	// held is set while frames are not drawn.
	held bool
}

func (p *pacedModel) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		p.size = msg
	case terminal.HoldFrames:
		p.held = bool(msg)
	}

	before := p.View().Content
	var cmd tea.Cmd
	p.Model, cmd = p.Model.Update(msg)
	changed := p.View().Content != before

	cost := cellCost(msg, changed)
	if p.held || cost == 0 {
		return p, cmd
	}

	wait := p.share.Charge(frameCost(p.size, cost))
	if wait > 0 {
		cmd = tea.Batch(cmd, p.holdFrames(wait))
	}
	return p, cmd
}

// cellCost returns what a message costs for each cell, given whether it changed the frame.
func cellCost(msg tea.Msg, changed bool) time.Duration {
	if changed {
		return changedCellCost
	}

	switch msg := msg.(type) {
	case terminal.HoldFrames, tea.MouseMotionMsg:
		return 0
	case tea.KeyPressMsg:
		if msg.Mod.Contains(tea.ModCtrl) { // Ctrl+L has an unchanged frame sent again
			return changedCellCost
		}
	}
	return unchangedCellCost
}

// holdFrames stops the model from drawing, and returns the command that lets it draw again.
func (p *pacedModel) holdFrames(wait time.Duration) tea.Cmd {
	p.Model, _ = p.Model.Update(terminal.HoldFrames(true))
	p.held = true
	return tea.Tick(wait, func(time.Time) tea.Msg { return terminal.HoldFrames(false) })
}
