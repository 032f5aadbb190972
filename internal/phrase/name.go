package phrase

import "tictactoe/internal/room"

// OwnName tells a visitor how others see them, and why if that is not as they asked.
func OwnName(name room.OwnName) string {
	if name.Shown != name.Asked {
		return "The name " + name.Asked + " is somebody else's here, so you are " + name.Shown + "."
	}
	return "You are " + name.Shown + "."
}

// AboutName is for a visitor who is about to change theirs.
func AboutName(name room.OwnName) string {
	switch {
	case name.Shown != name.Asked:
		return OwnName(name)
	case name.Lasts:
		return "Everybody here sees this name. It stays with your SSH key, and nobody else can pass for it."
	}
	return "Everybody here sees this name. You have come with no SSH key, so it lasts for this visit."
}
