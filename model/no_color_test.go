package model

import (
	"regexp"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"tictactoe/internal/flow"
	"tictactoe/internal/store"
	"tictactoe/view"
)

var colorCode = regexp.MustCompile(`[34]8;5;`)

func startWithoutColor(t *testing.T, saved string, flag view.Theme) *Model {
	t.Helper()
	m := New(Config{NoColor: true, Parts: flow.Parts{Store: store.Open(store.Config{})}})
	t.Cleanup(m.Close)

	m.applySettings(store.Settings{Theme: saved}, Config{Theme: flag})
	m.Update(tea.ColorProfileMsg{Profile: colorprofile.ANSI256})
	m.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	return m
}

func TestOnlyAChosenThemeOverridesNoColor(t *testing.T) {
	for _, test := range []struct {
		saved string
		flag  view.Theme
		want  bool
	}{
		{},
		{saved: "auto"},
		{saved: "unknown"},
		{saved: "wood", want: true},
		{flag: "wood", want: true},
		{saved: "wood", flag: "auto"},
	} {
		m := startWithoutColor(t, test.saved, test.flag)
		if got := colorCode.MatchString(m.View().Content); got != test.want {
			t.Errorf("%+v: colour is %v", test, got)
		}
	}
}

func TestAThemeChosenOnScreenOverridesNoColorAtOnce(t *testing.T) {
	m := startWithoutColor(t, "", "")
	m.Update(tea.KeyPressMsg{Code: 't', Mod: tea.ModCtrl})
	if !colorCode.MatchString(m.View().Content) {
		t.Error("there is no colour")
	}
}

func TestChangingAnotherSettingChoosesNoTheme(t *testing.T) {
	m := startWithoutColor(t, "", "")
	m.remember(rememberPreference(func(p *preferences) { p.threats = true }))
	m.draw()

	if m.settings.Theme != "" || colorCode.MatchString(m.View().Content) {
		t.Errorf("there is colour, and the theme is %q", m.settings.Theme)
	}
}
