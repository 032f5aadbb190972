// Package command is the one table of what a player can ask for. It gives the
// full screen its keys and buttons, line mode its words, and both their help.
package command

import (
	"slices"

	"tictactoe/internal/match"
)

// ID names a command.
type ID uint8

// The commands. The table below describes each.
const (
	None ID = iota

	// These carry what was pointed at or typed, and have no key.
	Click
	WheelUp
	WheelDown
	Type
	Paste
	Submit

	Up
	Down
	Left
	Right
	Next
	Previous
	PageUp
	PageDown
	First
	Last
	Confirm
	Erase

	Place
	TypeSquare
	Undo
	Redo
	Restart
	Rematch
	Hint
	Resign
	Draw
	Claim
	CallOff
	Accept
	Decline
	TakeO
	TakeX
	PlaceMore
	NextLevel
	Threats
	Board
	LastMove
	Row
	Marks
	NewGame
	Review
	CopyMoves
	Room
	CopyInvitation
	CopyRejoin
	Leave

	Start
	Resume
	History
	Replay
	Delete
	StepBack
	StepOn
	Autoplay
	Speed
	Slower
	Faster
	Numbers
	NextMistake
	TryAgain
	Explore
	Edit
	SwapTurn
	PlayOn
	AgainstFriend
	AgainstComputer
	Puzzles
	Solve
	Retry
	Skip
	NextPuzzle

	Online
	PlayNow
	Join
	Watch
	NewRoom
	PrivateRoom
	OpenRoom
	JoinByCode

	Back
	LeaveBoard
	Menu
	MenuRestart
	Exit
	Cancel
	Help
	Close
	Theme
	Settings
)

// Spec is how a command appears to a player.
type Spec struct {
	// Label is on its button, and Help is its line in the help, if it has one.
	Label, Help string
	// Keys are the full screen's, and Words line mode's. The first of each is shown.
	Keys, Words []string
	// Request is what it asks of the match, if anything.
	Request match.Kind
}

func list(names ...string) []string { return names }

// enter includes ctrl+j, which is how a line feed arrives.
var enter = list("enter", "space", "ctrl+j")

// In a game the letters a to t begin the name of a square. So a command of a game
// may have one as its key only if it does no harm when a row follows.
var table = [...]Spec{
	Up:       {Keys: list("up", "k")},
	Down:     {Keys: list("down", "j")},
	Left:     {Keys: list("left", "h")},
	Right:    {Keys: list("right", "l")},
	Next:     {Keys: list("tab")},
	Previous: {Keys: list("shift+tab")},
	PageUp:   {Keys: list("pgup"), Help: "Scroll back; pgdown or the wheel scrolls on"},
	PageDown: {Keys: list("pgdown")},
	First:    {Label: "First", Keys: list("home"), Help: "Go to the first; end goes to the last"},
	Last:     {Label: "Last", Keys: list("end")},
	Confirm:  {Label: "Confirm", Keys: enter},
	Erase:    {Keys: list("backspace")},

	Place:      {Label: "Place", Keys: enter, Request: match.Move, Help: "Place a mark; so do space and a click"},
	TypeSquare: {Label: "Type", Keys: list("/"), Help: "Type a square: h8, or row and column as 2 3"},
	Undo:       {Label: "Undo", Keys: list("u"), Words: list("undo"), Request: match.Undo, Help: "Take back a move, or a restart"},
	Redo:       {Label: "Redo", Keys: list("y", "ctrl+y"), Words: list("redo"), Request: match.Redo, Help: "Play a move that was taken back"},
	Restart:    {Label: "Restart", Keys: list("ctrl+r"), Words: list("restart"), Request: match.Restart, Help: "Start again on an empty board"},
	Rematch:    {Label: "Play again", Keys: list("enter", "z", "ctrl+j"), Request: match.Rematch, Help: "Play again, with the sides swapped"},
	Hint:       {Label: "Hint", Keys: list("tab"), Words: list("hint"), Help: "Suggest a good move"},
	Resign:     {Label: "Resign", Keys: list("x"), Words: list("resign"), Request: match.Resign, Help: "Give up this game"},
	Claim:      {Label: "Claim", Keys: list("w"), Words: list("claim"), Request: match.Claim, Help: "End a game from which your opponent is away"},
	CallOff:    {Label: "Call off", Keys: list("w"), Request: match.Claim},
	Draw:       {Label: "Draw", Keys: list("="), Words: list("draw"), Request: match.Draw, Help: "Offer a draw"},
	Accept:     {Label: "Accept", Keys: list("y"), Words: list("yes", "y", "accept"), Request: match.Accept, Help: "Accept an offer"},
	Decline:    {Label: "Decline", Keys: list("n"), Words: list("no", "n", "decline"), Request: match.Decline, Help: "Decline an offer"},
	TakeO:      {Label: "Take O", Keys: list("o"), Words: list("o"), Request: match.TakeO, Help: "In Swap2, play O"},
	TakeX:      {Label: "Take X", Keys: list("x"), Words: list("x"), Request: match.TakeX, Help: "In Swap2, play X"},
	PlaceMore:  {Label: "Place two more", Keys: list("m"), Words: list("more"), Request: match.PlaceMore, Help: "In Swap2, place two more marks and let the other choose"},
	NextLevel:  {Label: "Next level", Keys: list("+"), Help: "Play the next level"},
	Threats:    {Words: list("threats"), Help: "Say the fours and open threes, and where to answer them"},
	Board:      {Words: list("board"), Help: "Print the board"},
	LastMove:   {Words: list("last"), Help: "Say the last move"},
	Row:        {Words: list("row"), Help: "Say the marks of one row, as in: row 2"},
	Marks:      {Words: list("marks"), Help: "Say where each side's marks are"},
	NewGame:    {Label: "New game", Keys: list("ctrl+n"), Help: "New game: back to the first screen"},
	Review:     {Label: "Review", Keys: list("w"), Help: "Look over the game, and see what went wrong"},
	CopyMoves:  {Label: "Copy", Keys: list("ctrl+k"), Help: "Copy the move list to your clipboard"},

	Room:           {Label: "Room", Keys: list("v"), Help: "Show the commands that lead to this room"},
	CopyInvitation: {Label: "Copy", Keys: list("c")},
	CopyRejoin:     {Label: "Copy private", Keys: list("p")},
	Leave:          {Label: "Leave", Keys: list("ctrl+n"), Help: "Leave the room"},

	Start:           {Label: "Start", Keys: enter, Help: "Start the game"},
	Resume:          {Label: "Resume", Keys: list("r"), Help: "Resume an unfinished game"},
	History:         {Label: "History", Keys: list("s"), Help: "Saved games, results and replays"},
	Replay:          {Label: "Review", Keys: enter, Help: "Review the chosen game; so does a click on it"},
	Delete:          {Label: "Delete", Keys: list("d", "delete"), Help: "Delete it, after asking"},
	StepBack:        {Label: "Previous", Keys: list("←", "left", "h")},
	StepOn:          {Label: "Next", Keys: list("→", "right", "l")},
	Autoplay:        {Label: "Auto", Keys: list("space", "enter", "ctrl+j"), Help: "Play by itself, or pause"},
	Speed:           {Label: "Speed", Keys: list("s"), Help: "Change the speed; so do + and -"},
	Slower:          {Keys: list("-")},
	Faster:          {Keys: list("+", "=")},
	Numbers:         {Label: "Numbers", Keys: list("n"), Help: "Show each mark as the number of its move"},
	NextMistake:     {Label: "Next mistake", Keys: list("m", "w"), Help: "Go to the next mistake, blunder or missed win"},
	TryAgain:        {Label: "Try again", Keys: list("t"), Help: "Go back before the mistake, and find a better move"},
	Explore:         {Label: "Explore", Keys: list("e"), Help: "Try other moves; so does a click on an empty square"},
	Edit:            {Label: "Set up", Keys: list("z"), Help: "Add and take away marks, or go back to playing them"},
	SwapTurn:        {Label: "Swap turn", Keys: list("tab"), Help: "Give the move to the other side"},
	PlayOn:          {Label: "Play on", Keys: list("p"), Help: "Play on from this position, as a new game"},
	AgainstFriend:   {Label: "Friend", Keys: list("f")},
	AgainstComputer: {Label: "Computer", Keys: list("v")},
	Puzzles:         {Label: "Puzzles", Keys: list("p"), Help: "Lessons and puzzles"},
	Solve:           {Label: "Solve", Keys: enter, Help: "Try the chosen puzzle; so does a click on it"},
	Retry:           {Label: "Try again", Keys: enter, Help: "Take the wrong move back"},
	Skip:            {Label: "Skip", Keys: list("ctrl+n"), Words: list("next", "skip"), Help: "Go on to the next puzzle"},
	NextPuzzle:      {Label: "Next", Keys: enter, Help: "Go on"},

	PlayNow:     {Label: "Play now", Keys: list("p"), Help: "Join whoever is waiting, or else wait for someone"},
	NewRoom:     {Label: "New room", Keys: list("n"), Help: "Choose a game, and make a room for it"},
	Online:      {Label: "Online", Keys: list("o"), Help: "Play someone else on this server"},
	Join:        {Label: "Join", Keys: enter, Help: "Join the chosen room; so does a click on it"},
	Watch:       {Label: "Watch", Keys: list("w"), Help: "Watch it without taking a seat"},
	PrivateRoom: {Label: "Private room", Keys: list("p")},
	OpenRoom:    {Label: "Open room", Keys: list("o")},
	JoinByCode:  {Label: "Join by code", Keys: list("c", "/"), Help: "Type a room's code or name"},

	Back:        {Label: "Back", Keys: list("esc", "q"), Help: "Go back"},
	LeaveBoard:  {Label: "Back", Keys: list("esc"), Help: "Go back"}, // where q begins a square
	Menu:        {Label: "Menu", Keys: list("esc", "q"), Help: "Menu; ctrl+c exits at once"},
	MenuRestart: {Label: "Restart", Keys: list("r", "ctrl+r")}, // in the menu, where no square is typed
	Exit:        {Label: "Exit", Keys: list("q"), Words: list("quit", "exit"), Help: "Leave the program"},
	Cancel:      {Label: "Cancel", Keys: list("esc", "c")},
	Help:        {Label: "Help", Keys: list("?", "f1"), Words: list("help", "?"), Help: "Show this help"},
	Close:       {Label: "Close", Keys: list("esc", "?", "q")},
	Theme:       {Label: "Theme", Keys: list("ctrl+t")},
	Settings:    {Label: "Settings", Keys: list("f2", "ctrl+o", "."), Help: "Settings: theme, pictures, motion and threats"},
}

// Spec returns the command's row of the table.
func (id ID) Spec() Spec { return table[id] }

// Worded lists the commands that line mode has.
func Worded() (ids []ID) {
	for id, spec := range table {
		if spec.Words != nil {
			ids = append(ids, ID(id))
		}
	}
	return ids
}

// Named returns the command that has a word, in lower case, or None.
func Named(word string) ID {
	return ID(max(slices.IndexFunc(table[:], func(s Spec) bool { return slices.Contains(s.Words, word) }), 0))
}

// Step returns which way a command moves through a list or along a value.
func (id ID) Step() int {
	switch id {
	case Up, Left, Previous, PageUp, WheelUp, StepBack, Slower:
		return -1
	case Down, Right, Next, PageDown, WheelDown, StepOn, Faster:
		return 1
	default:
		return 0
	}
}
