package command

import "tictactoe/internal/match"

// confirmKeys includes ctrl+j, which is how a line feed arrives.
var confirmKeys = []string{"enter", "space", "ctrl+j"}

var table = [idCount]Spec{
	// Moving about.
	Up:       {Keys: []string{"up", "k"}},
	Down:     {Keys: []string{"down", "j"}},
	Left:     {Keys: []string{"left", "h"}},
	Right:    {Keys: []string{"right", "l"}},
	Next:     {Keys: []string{"tab"}},
	Previous: {Keys: []string{"shift+tab"}},
	PageUp: {
		Keys: []string{"pgup"},
		Help: "Scroll; so does pgdown",
	},
	PageDown: {Keys: []string{"pgdown"}},
	First: {
		Label: "First",
		Keys:  []string{"home"},
		Help:  "First; end is the last",
	},
	Last:    {Label: "Last", Keys: []string{"end"}},
	Confirm: {Label: "Confirm", Keys: confirmKeys},
	Erase:   {Keys: []string{"backspace"}},

	// In a game. There the letters a to t begin the name of a square, so a command
	// may have one as its key only if it does no harm when a row follows.
	Place: {
		Label:   "Place",
		Keys:    confirmKeys,
		Request: match.Move,
		Help:    "Place; or space, or click",
	},
	TypeSquare: {
		Label: "Type",
		Keys:  []string{"/"},
		Help:  "Type a square: h8, or 2 3",
	},
	Undo: {
		Label:    "Undo",
		Keys:     []string{"u"},
		Words:    []string{"undo"},
		Request:  match.Undo,
		Help:     "Undo a move, or a restart",
		LongHelp: "Take back a move, or a restart",
	},
	Redo: {
		Label:    "Redo",
		Keys:     []string{"y", "ctrl+y"},
		Words:    []string{"redo"},
		Request:  match.Redo,
		Help:     "Redo what was undone",
		LongHelp: "Play a move that was taken back",
	},
	Restart: {
		Label:    "Restart",
		Keys:     []string{"ctrl+r"},
		Words:    []string{"restart"},
		Request:  match.Restart,
		Help:     "Restart on an empty board",
		LongHelp: "Start again on an empty board",
	},
	Rematch: {
		Label:   "Play again",
		Keys:    []string{"enter", "z", "ctrl+j"},
		Request: match.Rematch,
		Help:    "Play again, sides swapped",
	},
	Hint: {
		Label: "Hint",
		Keys:  []string{"tab"},
		Words: []string{"hint"},
		Help:  "Suggest a good move",
	},
	Resign: {
		Label:   "Resign",
		Keys:    []string{"x"},
		Words:   []string{"resign"},
		Request: match.Resign,
		Help:    "Give up this game",
	},
	Draw: {
		Label:   "Draw",
		Keys:    []string{"="},
		Words:   []string{"draw"},
		Request: match.Draw,
		Help:    "Offer a draw",
	},
	Claim: {
		Label:   "Claim",
		Keys:    []string{"w"},
		Words:   []string{"claim"},
		Request: match.Claim,
		Help:    "End a game in which your opponent has kept you waiting",
	},
	// CallOff is Claim under another label: the room decides which of the two may be had.
	CallOff: {
		Label:   "Call off",
		Keys:    []string{"w"},
		Request: match.Claim,
	},
	Accept: {
		Label:   "Accept",
		Keys:    []string{"y"},
		Words:   []string{"yes", "y", "accept"},
		Request: match.Accept,
		Help:    "Accept an offer",
	},
	// The second key of Decline is for a screen that has a use for the first.
	Decline: {
		Label:   "Decline",
		Keys:    []string{"n", "ctrl+d"},
		Words:   []string{"no", "n", "decline"},
		Request: match.Decline,
		Help:    "Decline an offer",
	},
	TakeO: {
		Label:   "Take O",
		Keys:    []string{"o"},
		Words:   []string{"o"},
		Request: match.TakeO,
		Help:    "In Swap2, play O",
	},
	TakeX: {
		Label:   "Take X",
		Keys:    []string{"x"},
		Words:   []string{"x"},
		Request: match.TakeX,
		Help:    "In Swap2, play X",
	},
	PlaceMore: {
		Label:    "Place two more",
		Short:    "More",
		Keys:     []string{"m"},
		Words:    []string{"more"},
		Request:  match.PlaceMore,
		Help:     "In Swap2, place two more",
		LongHelp: "In Swap2, place two more marks and let the other choose",
	},
	NextLevel: {
		Label: "Next level",
		Keys:  []string{"+"},
		Help:  "Play the next level",
	},
	Threats: {
		Words: []string{"threats"},
		Help:  "Say the fours and open threes, and where to answer them",
	},
	Board: {
		Words: []string{"board"},
		Help:  "Print the board",
	},
	LastMove: {
		Words: []string{"last"},
		Help:  "Say the last move",
	},
	Row: {
		Words: []string{"row"},
		Help:  "Say the marks of one row, as in: row 2",
	},
	Marks: {
		Words: []string{"marks"},
		Help:  "Say where each side's marks are",
	},
	NewGame: {
		Label: "New game",
		Keys:  []string{"ctrl+n"},
		Help:  "Choose a new game",
	},
	Review: {
		Label:      "Review",
		Keys:       []string{"w"},
		Help:       "Review the game",
		StudyWords: []string{"review"},
		StudyHelp:  "Judge each of the game's moves",
	},
	CopyMoves: {
		Label: "Copy",
		Keys:  []string{"ctrl+k"},
		Help:  "Copy the list of moves",
	},

	// In a room.
	Room: {
		Label: "Room",
		Keys:  []string{"v"},
		Help:  "Invite, or rejoin later",
	},
	CopyInvitation: {Label: "Copy", Keys: []string{"c"}},
	CopyRejoin:     {Label: "Copy private", Keys: []string{"p"}},
	OtherAddress:   {Label: "Other address", Short: "Other", Keys: []string{"a"}},
	Leave: {
		Label: "Leave",
		Keys:  []string{"ctrl+n"},
		Help:  "Leave the room",
	},

	// The first screen, and the history.
	Start: {
		Label: "Start",
		Keys:  confirmKeys,
		Help:  "Start the game",
	},
	Resume: {
		Label: "Resume",
		Keys:  []string{"r"},
		Help:  "Resume an unfinished game",
	},
	History: {
		Label: "History",
		Keys:  []string{"s"},
		Help:  "Saved games and results",
	},
	Analyse: {
		Label:    "Analyse",
		Keys:     []string{"a"},
		Words:    []string{"analyse", "analyze"},
		Help:     "An empty board, with the engine",
		LongHelp: "Study this position on an analysis board, and then come back",
	},
	// In the history, every letter is part of a search.
	OpenGame: {
		Keys:       confirmKeys,
		Help:       "Resume the chosen game if it can go on, or else review it",
		StudyWords: []string{"open"},
		StudyHelp:  "Study one of the games that were listed, as in: open 2",
	},
	ReviewSaved: {Label: "Review", Keys: []string{"tab"}, Help: "Review it"},
	ResumeSaved: {Label: "Resume", Keys: []string{"ctrl+r"}},
	Delete: {
		Label: "Delete",
		Keys:  []string{"ctrl+d", "delete"},
		Help:  "Delete it, after asking",
	},

	// Reviewing and studying. While the player explores, the letters a to t begin a square here too.
	StepBack: {Label: "Previous", Keys: []string{"←", "left", "h"}},
	StepOn:   {Label: "Next", Keys: []string{"→", "right", "l"}},
	Autoplay: {
		Label: "Auto",
		Keys:  []string{"space", "enter", "ctrl+j"},
		Help:  "Play by itself, or pause",
	},
	Speed: {
		Label: "Speed",
		Keys:  []string{"s"},
		Help:  "Speed; also + and -",
	},
	Slower: {Keys: []string{"-"}},
	Faster: {Keys: []string{"+", "="}},
	Numbers: {
		Label: "Numbers",
		Keys:  []string{"n"},
		Help:  "Number the moves",
	},
	NextMistake: {
		Label: "Next mistake",
		Keys:  []string{"m", "w"},
		Help:  "Go to the next mistake",
	},
	TryAgain: {
		Label: "Try again",
		Keys:  []string{"t"},
		Help:  "Try for a better move",
	},
	Practise: {
		Label: "Practise",
		Keys:  []string{"i"},
		Help:  "Puzzles on the game's idea",
	},
	Explore: {
		Label: "Explore",
		Keys:  []string{"e"},
		Help:  "Try moves; or click",
	},
	TakeBack: {
		Label:      "Previous",
		Keys:       []string{"<", "u"},
		Help:       "Step back; > steps on",
		StudyWords: []string{"back", "undo", "previous"},
		StudyHelp:  "Step back a move",
	},
	GoOn: {
		Label:      "Next",
		Keys:       []string{">"},
		StudyWords: []string{"next", "redo", "forward"},
		StudyHelp:  "Step on a move",
	},
	GoTo: {
		StudyWords: []string{"go", "goto"},
		StudyHelp:  "Go to a move of this line, as in: go 12",
	},
	BackToGame: {
		Label:      "Game",
		Keys:       []string{"esc"},
		StudyWords: []string{"game"},
		StudyHelp:  "Go back to where this line leaves the game",
	},
	ShowWin: {
		Label:      "Show win",
		Keys:       []string{"!"},
		Help:       "Follow the win to its end",
		StudyWords: []string{"win"},
		StudyHelp:  "Add the win that has been named, and go to its first move",
	},
	Engine: {
		Label:      "Stop",
		Keys:       []string{"x"},
		Help:       "Stop or start the engine",
		StudyWords: []string{"lines", "think", "hint"},
		StudyHelp:  "Give the engine's best lines, or after some seconds, as in: lines 10",
	},
	ChooseLine: {Label: "Lines", Keys: []string{"tab"}, Help: "Show a line; enter plays"},
	PlayLine: {
		Label:      "Play it",
		Keys:       confirmKeys,
		StudyWords: []string{"line"},
		StudyHelp:  "Add one of those lines, and go to its first move, as in: line 1",
	},
	Variations: {
		StudyWords: []string{"moves", "variations"},
		StudyHelp:  "List this line's moves, with their comments and variations",
	},
	NextVariation: {
		Keys:       []string{"]"},
		Help:       "Next variation; also [",
		StudyWords: []string{"other"},
		StudyHelp:  "Go to the next move that was tried in place of the last",
	},
	PreviousVariation: {Keys: []string{"["}},
	Promote: {
		Label:      "Promote",
		Keys:       []string{"^", "*"},
		Help:       "Put this variation first",
		StudyWords: []string{"promote"},
		StudyHelp:  "Put this variation first",
	},
	DeleteLine: {
		Label:      "Delete",
		Keys:       []string{"delete", "backspace"},
		Help:       "Delete it from here on",
		StudyWords: []string{"delete"},
		StudyHelp:  "Delete the last move of this variation, and all after it",
	},
	Comment: {
		Label:      "Comment",
		Keys:       []string{";"},
		Help:       "Comment on this move",
		StudyWords: []string{"comment"},
		StudyHelp:  "Comment on the last move, as in: comment too slow. With a dash for its text, remove the comment",
	},
	KeepComment: {Label: "Keep", Keys: []string{"enter"}},
	Library: {
		Label:      "Library",
		Keys:       []string{"v"},
		Help:       "What your games played",
		StudyWords: []string{"library"},
		StudyHelp:  "Say what was played from here in your saved games",
	},
	LibraryGames: {
		Label:      "Open",
		Keys:       []string{"ctrl+f"},
		Help:       "List those games",
		StudyWords: []string{"games"},
		StudyHelp:  "List those games, or those with one move, as in: games h9",
	},
	More: {Label: "More", Keys: []string{"f3"}},
	Edit: {
		Label:      "Set up",
		Keys:       []string{"z"},
		Help:       "Set up a position",
		StudyWords: []string{"setup"},
		StudyHelp:  "Begin a new board from this position with other marks, as in: setup o h8 i9 x j10 empty g7 turn x",
	},
	SwapTurn: {
		Label: "Swap turn",
		Keys:  []string{"tab"},
		Help:  "Let the other side move",
	},
	Clear:       {Label: "Clear", Keys: []string{"ctrl+r"}, Help: "Empty the board"},
	DoneEditing: {Label: "Done", Keys: []string{"z"}, Help: "Analyse this position"},
	PlayOn: {
		Label: "Play on",
		Keys:  []string{"p"},
		Help:  "Play on, as a new game",
	},
	AgainstFriend:   {Label: "Friend", Keys: []string{"f"}},
	AgainstComputer: {Label: "Computer", Keys: []string{"v"}},

	// Puzzles.
	Learn: {
		Label: "Learn",
		Keys:  []string{"p"},
		Help:  "Lessons and puzzles",
	},
	Choose: {
		Label: "Open",
		Keys:  confirmKeys,
		Help:  "Open what is chosen",
	},
	Daily: {
		Label: "Solve",
		Keys:  []string{"d"},
		Words: []string{"daily"},
		Help:  "Go to the puzzle of the day",
	},
	Standing: {
		Words: []string{"progress"},
		Help:  "Say how far you are, and which idea you miss most",
	},
	Solve: {
		Label: "Solve",
		Keys:  confirmKeys,
		Help:  "Try the chosen puzzle; so does a click on it",
	},
	Retry: {
		Label: "Try again",
		Keys:  confirmKeys,
		Help:  "Take the wrong move back",
	},
	Skip: {
		Label: "Skip",
		Keys:  []string{"ctrl+n"},
		Words: []string{"next", "skip"},
		Help:  "Go on to the next puzzle",
	},
	NextPuzzle: {
		Label: "Next",
		Keys:  confirmKeys,
		Help:  "Go on",
	},

	// A server's lobby.
	Online: {
		Label: "Online",
		Keys:  []string{"o"},
		Help:  "Play someone else on this server",
	},
	PlayNow: {
		Label: "Play now",
		Keys:  []string{"p"},
		Help:  "Find a game like yours",
	},
	JoinTheirs: {Label: "Join them", Short: "Join", Keys: []string{"y"}},
	WaitForOwn: {Label: "Wait for mine", Short: "Wait", Keys: []string{"w"}},
	Join: {
		Label:      "Join",
		Keys:       confirmKeys,
		Help:       "Join, or challenge",
		LobbyWords: []string{"join"},
		LongHelp:   "Play somebody who waits in an open room, as in: join ann",
	},
	Watch: {
		Label:      "Watch",
		LobbyWords: []string{"watch"},
		LongHelp:   "Watch somebody's game, as in: watch ann",
		Keys:       []string{"w"},
		Help:       "Watch it without taking a seat",
	},
	NewRoom: {
		Label: "New room",
		Keys:  []string{"n"},
		Help:  "Make a room for a game",
	},
	PrivateRoom: {Label: "Private room", Short: "Private", Keys: []string{"p"}},
	OpenRoom:    {Label: "Open room", Short: "Open", Keys: []string{"o"}},
	Challenge: {
		Label:      "Challenge",
		Keys:       confirmKeys,
		LobbyWords: []string{"challenge"},
		LongHelp:   "Ask somebody for a game, as in: challenge ann",
	},
	Who: {
		LobbyWords: []string{"who"},
		LongHelp:   "List the people who are here, or those with part of a name",
	},
	Challenges: {
		LobbyWords: []string{"challenges"},
		LongHelp:   "Let people challenge you, or not, as in: challenges off",
	},
	SendChallenge: {Label: "Send challenge", Short: "Send", Keys: []string{"s"}},
	// The second keys of these two are for a screen or a text field that has a use for the first.
	AcceptChallenge:  {Label: "Accept", Short: "Yes", Keys: []string{"y", "ctrl+g"}},
	DeclineChallenge: {Label: "Decline", Short: "No", Keys: []string{"n", "ctrl+x"}},
	Withdraw: {
		Label:      "Withdraw",
		Keys:       []string{"ctrl+n"},
		Help:       "Take the challenge back",
		LobbyWords: []string{"withdraw", "leave", "lobby"},
		LongHelp:   "Take your challenge back, or leave a game for the lobby; so does leave",
	},
	JoinByCode: {
		Label: "Join by code",
		Keys:  []string{"c", "/"},
		Help:  "Type a room's code or name",
	},
	Rename: {
		Label:      "Name",
		Keys:       []string{"a"},
		LobbyWords: []string{"name"},
		Help:       "Change your name",
		LongHelp:   "Change your name, as in: name Ann Lee",
	},
	KeepName: {Label: "Change", Keys: []string{"enter"}},

	// The ladder.
	Ladder:    {Label: "Ladder", Keys: []string{"r"}, Help: "See the ratings"},
	LadderTop: {Label: "Top", Keys: []string{"t"}, Help: "Go to the best player"},
	OwnRow:    {Label: "My row", Keys: []string{"m"}, Help: "Go to your own row"},

	// Any screen, its menu and its dialogs.
	Back: {
		Label:      "Back",
		Keys:       []string{"esc", "q"},
		Help:       "Go back",
		StudyWords: []string{"done", "leave"},
		StudyHelp:  "Leave the analysis board",
	},
	// LeaveBoard is Back for a screen on which q begins a square.
	LeaveBoard: {
		Label: "Back",
		Keys:  []string{"esc"},
		Help:  "Go back",
	},
	// LeaveSetUp takes its place once there is a set-up to keep.
	LeaveSetUp: {
		Label: "Done",
		Keys:  []string{"esc"},
		Help:  "Keep this position, and analyse it",
	},
	Menu: {
		Label: "Menu",
		Keys:  []string{"esc", "q"},
		Help:  "Menu; ctrl+c exits",
	},
	// MenuRestart is Restart in the menu, where no square is typed.
	MenuRestart: {Label: "Restart", Keys: []string{"r", "ctrl+r"}},
	Exit: {
		Label: "Exit",
		Keys:  []string{"q"},
		Words: []string{"quit", "exit"},
		Help:  "Leave the program",
	},
	Cancel: {Label: "Cancel", Keys: []string{"esc", "c"}},
	Help: {
		Label: "Help",
		Keys:  []string{"?", "f1"},
		Words: []string{"help", "?"},
		Help:  "Show this help",
	},
	Close: {Label: "Close", Keys: []string{"esc", "?", "q"}},
	Theme: {Label: "Theme", Keys: []string{"ctrl+t"}},
	Settings: {
		Label: "Settings",
		Keys:  []string{"f2", "ctrl+o", "."},
		Help:  "Settings, such as theme",
	},
}
