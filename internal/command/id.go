package command

// ID names a command.
type ID uint8

// The commands, each of which table.go describes. Line mode's help has them in this order.
const (
	None ID = iota

	// These carry what was pointed at or typed, and have no row in the table.
	Click
	WheelUp
	WheelDown
	Type
	Paste
	Submit

	// Moving about.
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

	// In a game.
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

	// In a room.
	Room
	CopyInvitation
	CopyRejoin
	OtherAddress
	Leave

	// The first screen, and the history.
	Start
	Resume
	History
	Analyse
	OpenGame
	ReviewSaved
	ResumeSaved
	Delete

	// Reviewing and exploring.
	StepBack
	StepOn
	Autoplay
	Speed
	Slower
	Faster
	Numbers
	NextMistake
	TryAgain
	Practise
	Explore
	TakeBack
	GoOn
	GoTo
	BackToGame
	ShowWin
	Engine
	ChooseLine
	PlayLine
	Variations
	NextVariation
	PreviousVariation
	Promote
	DeleteLine
	Comment
	KeepComment
	Library
	LibraryGames
	More
	Edit
	SwapTurn
	Clear
	DoneEditing
	PlayOn
	AgainstFriend
	AgainstComputer

	// Puzzles.
	Learn
	Choose
	Daily
	Standing
	Solve
	Retry
	Skip
	NextPuzzle

	// A server's lobby.
	Online
	Who
	Challenge
	SendChallenge
	AcceptChallenge
	DeclineChallenge
	Withdraw
	Challenges
	PlayNow
	JoinTheirs
	WaitForOwn
	Join
	Watch
	NewRoom
	PrivateRoom
	OpenRoom
	JoinByCode
	Rename
	KeepName

	// The ladder.
	Ladder
	LadderTop
	OwnRow

	// Any screen, its menu and its dialogs.
	Back
	LeaveBoard
	LeaveSetUp
	Menu
	MenuRestart
	Exit
	Cancel
	Help
	Close
	Theme
	Settings

	// idCount stays last.
	idCount
)
