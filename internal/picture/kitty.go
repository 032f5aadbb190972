package picture

import (
	"maps"
	"slices"
	"time"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/view"
)

const (
	// firstImageID is unlikely to be another program's.
	firstImageID imageID = 7300
	// mostUnused bounds the images that a terminal is asked to keep in case they are wanted again.
	mostUnused = 32
)

// kittyProtocol sends each sprite once, and then only where to show it. The terminal stacks them over the text.
type kittyProtocol struct {
	// cell is the size for which the images were drawn.
	cell cellSize
	// images is what the terminal holds, and placed where it shows them.
	images map[view.Sprite]imageID
	placed map[view.Placement]placementID
	// imagesSent counts those that have been freed too.
	imagesSent imageID
	// lastPlacement is the highest ID given out.
	lastPlacement placementID
}

// sparePlacements is those that the terminal still shows, but that the scene does not want.
type sparePlacements map[imageID][]placementID

func (*kittyProtocol) prepare(sprite view.Sprite, cell cellSize) time.Duration {
	_, spent := spritePNG(sprite, cell)
	return spent
}

func (k *kittyProtocol) disturbedBy(frame []byte) bool {
	return len(k.images) > 0 && erasesOrScrolls(frame)
}

func (k *kittyProtocol) clear() []byte {
	var out []byte
	for _, image := range slices.Sorted(maps.Values(k.images)) {
		out = append(out, deleteImage(image)...)
	}
	*k = kittyProtocol{}
	return out
}

func (k *kittyProtocol) change(s scene) []byte {
	if len(s.placements) == 0 {
		return k.clear()
	}

	var out []byte
	if k.cell != s.cell || k.images == nil {
		out = k.clear()
		k.cell = s.cell
		k.images = map[view.Sprite]imageID{}
	}

	spare := k.keepOnly(s.placements)
	transmits, places := k.addMissing(s.placements, spare)
	out = append(out, transmits...)
	if len(places) > 0 {
		out = slices.Concat(out, []byte(ansi.SaveCursor), places, []byte(ansi.RestoreCursor))
	}

	for image, ids := range spare {
		for _, id := range ids {
			out = append(out, deletePlacement(image, id)...)
		}
	}
	return append(out, k.freeUnused()...)
}

// freeUnused frees the images that are shown nowhere, once there are many.
func (k *kittyProtocol) freeUnused() []byte {
	unused := maps.Clone(k.images)
	for p := range k.placed {
		delete(unused, p.Sprite)
	}
	if len(unused) <= mostUnused {
		return nil
	}

	var out []byte
	for sprite, image := range unused {
		out = append(out, deleteImage(image)...)
		delete(k.images, sprite)
	}
	return out
}

// keepOnly forgets the placements that are not wanted, and returns them.
func (k *kittyProtocol) keepOnly(wanted []view.Placement) sparePlacements {
	kept := make(map[view.Placement]placementID, len(wanted))
	for _, p := range wanted {
		if id, ok := k.placed[p]; ok {
			kept[p] = id
			delete(k.placed, p)
		}
	}

	spare := sparePlacements{}
	for p, id := range k.placed {
		image := k.images[p.Sprite]
		spare[image] = append(spare[image], id)
	}
	k.placed = kept
	return spare
}

// addMissing returns the commands that send the images which the terminal lacks, and
// those that make the placements which it lacks.
func (k *kittyProtocol) addMissing(wanted []view.Placement, spare sparePlacements) (transmits, places []byte) {
	for _, p := range wanted {
		if _, ok := k.placed[p]; ok {
			continue
		}

		image, held := k.images[p.Sprite]
		if !held {
			image = firstImageID + k.imagesSent
			k.imagesSent++
			k.images[p.Sprite] = image
			png, _ := spritePNG(p.Sprite, k.cell)
			transmits = append(transmits, transmit(image, png)...)
		}

		id := k.placementFor(image, spare)
		k.placed[p] = id
		places = append(places, place(image, id, p)...)
	}
	return transmits, places
}

// placementFor takes a spare placement of the image if there is one, since moving it saves
// a command. Otherwise it gives out a new ID.
func (k *kittyProtocol) placementFor(image imageID, spare sparePlacements) placementID {
	if ids := spare[image]; len(ids) > 0 {
		spare[image] = ids[1:]
		return ids[0]
	}
	k.lastPlacement++
	return k.lastPlacement
}
