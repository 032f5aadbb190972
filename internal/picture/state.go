package picture

import (
	"maps"
	"slices"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/view"
)

const (
	// firstImageID is unlikely to be another program's.
	firstImageID imageID = 7300
	// mostImages bounds what a terminal is asked to keep.
	mostImages = 64
)

// terminalState is the images that a terminal holds, and where it shows them. Its methods
// change it, and return the commands that make the same change in the terminal.
type terminalState struct {
	// cell is the size for which the images were drawn.
	cell   cellSize
	images map[view.Sprite]imageID
	placed map[view.Placement]placementID
	// lastPlacement is the highest ID given out.
	lastPlacement placementID
}

// sparePlacements is those that the terminal still shows, but that the scene does not want.
type sparePlacements map[imageID][]placementID

// clear removes every image.
func (t *terminalState) clear() []byte {
	var out []byte
	for _, image := range slices.Sorted(maps.Values(t.images)) {
		out = append(out, deleteImage(image)...)
	}
	*t = terminalState{}
	return out
}

// change takes the terminal to a scene, by sending only the difference.
func (t *terminalState) change(s scene, images map[view.Sprite][]byte) []byte {
	if len(s.placements) == 0 {
		return t.clear()
	}

	var out []byte
	if t.cell != s.cell || len(t.images) > mostImages || t.images == nil {
		out = t.clear()
		t.cell = s.cell
		t.images = map[view.Sprite]imageID{}
	}

	spare := t.keepOnly(s.placements)
	transmits, places := t.addMissing(s.placements, images, spare)
	out = append(out, transmits...)
	if len(places) > 0 {
		out = slices.Concat(out, []byte(ansi.SaveCursor), places, []byte(ansi.RestoreCursor))
	}

	for image, ids := range spare {
		for _, id := range ids {
			out = append(out, deletePlacement(image, id)...)
		}
	}
	return out
}

// keepOnly forgets the placements that are not wanted, and returns them.
func (t *terminalState) keepOnly(wanted []view.Placement) sparePlacements {
	kept := make(map[view.Placement]placementID, len(wanted))
	for _, p := range wanted {
		if id, ok := t.placed[p]; ok {
			kept[p] = id
			delete(t.placed, p)
		}
	}

	spare := sparePlacements{}
	for p, id := range t.placed {
		image := t.images[p.Sprite]
		spare[image] = append(spare[image], id)
	}
	t.placed = kept
	return spare
}

// addMissing returns the commands that send the images which the terminal lacks, and
// those that make the placements which it lacks.
func (t *terminalState) addMissing(
	wanted []view.Placement, images map[view.Sprite][]byte, spare sparePlacements,
) (transmits, places []byte) {
	for _, p := range wanted {
		if _, ok := t.placed[p]; ok {
			continue
		}

		image, held := t.images[p.Sprite]
		if !held {
			image = firstImageID + imageID(len(t.images))
			t.images[p.Sprite] = image
			transmits = append(transmits, transmit(image, images[p.Sprite])...)
		}

		id := t.placementFor(image, spare)
		t.placed[p] = id
		places = append(places, place(image, id, p)...)
	}
	return transmits, places
}

// placementFor takes a spare placement of the image if there is one, since moving it saves
// a command. Otherwise it gives out a new ID.
func (t *terminalState) placementFor(image imageID, spare sparePlacements) placementID {
	if ids := spare[image]; len(ids) > 0 {
		spare[image] = ids[1:]
		return ids[0]
	}
	t.lastPlacement++
	return t.lastPlacement
}
