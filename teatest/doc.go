// Package teatest holds scripted scenarios of the whole program, and exports
// nothing.
//
// Each file in scenarios/ is a testscript: commands on top, snapshots below.
// A new scenario needs no Go. The commands are:
//
//	start [FLAG...]   run the program; see startFlags in start_test.go
//	as NAME           turn to the program that was started with --visitor NAME, or for '' without
//	press KEY...      keys by name: enter, esc, up, space, ctrl+c, alt+q, u
//	type TEXT         one key for each character
//	paste TEXT        a bracketed paste
//	play SQUARE...    type each square, as h8 or 2,3, and Enter
//	click TARGET      the left button; -right for the right one
//	hover TARGET      move the pointer
//	wheel up|down TARGET
//	resize WxH
//	after DURATION    move the time on, as by 10s; nothing really waits, so a screen shows it at its next change
//	expect TEXT...    wait until the screen shows each text; "! expect" demands that it does not
//	gone TEXT         wait until the screen does not show it
//	screen [-color]   print the screen, for "cmp stdout NAME" to compare with a snapshot
//	pictures [SHAPE...]
//	                  print the sprites of these shapes and their places; by default all but the grid
//	exited            wait until the program has quit
//
// A TARGET is a text on the screen, which is waited for and of which the lowest counts; a square such
// as @h8, found by its labels; or a cell such as 10,4, counted from 0.
//
// A scenario also fails if any of its screens loses text, as [tictactoe/view.Frame] tells, in a window of 80x24
// or more. Each is drawn at six sizes for that, and with -sizes 20 at twenty random ones too.
//
// Record the snapshots again, and then read the difference:
//
//	go test ./teatest -update
//
// A scenario that waits in vain fails after three minutes. While writing one, add -patience 3s.
package teatest
