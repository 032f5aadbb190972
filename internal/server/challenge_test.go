package server

import "testing"

func TestLineModeChallengesTheFullScreen(t *testing.T) {
	h := start(t)
	bob := h.play("bob", "--lobby", withKey("bob"))
	bob.Expect("free (you)")

	ann := h.open(h.connect("ann", withKey("ann")), "--size 9 --clock 5+3")
	ann.send("who\nchallenge bob\n")
	ann.expectOutput("bob is free.", "You have challenged bob to Five in a row 9x9 5+3.")
	bob.Expect("ann challenges you: Five in a row 9x9 5+3.")
}

func TestAScriptOfAKeyFollowsItsSettingOfChallenges(t *testing.T) {
	h := start(t, withDataDir(t.TempDir()))
	bob := h.open(h.connect("bob", withKey("bob")), "")
	bob.send("challenges off\nquit\n")
	bob.expectExit(0)

	bob = h.open(h.connect("bob", withKey("bob")), "")
	bob.send("who\n")
	bob.expectOutput("bob (you): no challenges.")

	bob.send("challenges on\n")
	bob.expectOutput("Challenges are on.")
	ann := h.open(h.connect("ann", withKey("ann")), "--lobby --size 3")
	ann.send("challenge bob\na1\na2\na3\nquit\n")
	bob.expectOutput("ann challenges you")
	bob.send("yes\nb1\nb2\n")

	ann.expectOutput("You have won.")
	ann.expectExit(0)
	bob.expectExit(0)
}

func TestTheLobbyIsNoPlaceForOtherBeginnings(t *testing.T) {
	for _, other := range []string{"room", "--puzzles", "--resume", "--second", "--history"} {
		_, err := parseArguments([]string{"--lobby", other})
		expectErrorText(t, err, "--lobby")
	}
}
