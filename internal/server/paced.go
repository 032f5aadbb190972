package server

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/pace"
	"tictactoe/internal/terminal"
)

// What work costs, as BenchmarkFairShare measures it.
const (
	// cellCost is for each cell of a frame that has changed, from drawing to sending.
	// One that has not changed is only drawn.
	cellCost, unchangedCellCost = 250 * time.Nanosecond, 40 * time.Nanosecond
	resizedCellCost             = 3 * cellCost
	sessionCost                 = 5 * time.Millisecond
	// packetCost is for each read or write, and byteCost for each byte that is parsed or sent.
	packetCost, byteCost = 20 * time.Microsecond, 50 * time.Nanosecond
)

// paced charges a model's frames to an address. While that is in debt the model
// still takes every message, but draws none of them.
type paced struct {
	tea.Model
	share pace.Share
	cells time.Duration
	held  bool
}

func (p *paced) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	before := p.View().Content
	var cmd tea.Cmd
	p.Model, cmd = p.Model.Update(msg)
	cost := unchangedCellCost
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		p.cells = time.Duration(msg.Width * msg.Height)
	case terminal.HoldFrames:
		p.held, cost = bool(msg), 0
	case tea.MouseMotionMsg:
		cost = 0
	case tea.KeyPressMsg:
		if msg.Mod.Contains(tea.ModCtrl) { // Ctrl+L has an unchanged frame sent again
			cost = cellCost
		}
	}
	if p.View().Content != before {
		cost = cellCost
	}
	if p.held || cost == 0 {
		return p, cmd
	}
	if wait := p.share.Charge(cost * p.cells); wait > 0 {
		p.Model, _ = p.Model.Update(terminal.HoldFrames(true))
		p.held = true
		cmd = tea.Batch(cmd, tea.Tick(wait, func(time.Time) tea.Msg { return terminal.HoldFrames(false) }))
	}
	return p, cmd
}
