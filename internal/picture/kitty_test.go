package picture

import (
	"encoding/base64"
	"strings"
	"testing"

	"tictactoe/view"
)

func TestTheCommandsThatChangeAScene(t *testing.T) {
	cross := squareSprite(view.CrossShape)
	png, _ := spritePNG(cross, testCell)

	// In these, < and > stand for the start and end of a graphics command, and ^ for any other escape.
	transmit := "<a=t,f=100,i=7300,q=1,m=0;" + base64.StdEncoding.EncodeToString(png) + ">"
	readable := strings.NewReplacer("\x1b_G", "<", "\x1b\\", ">", "\x1b", "^")

	var state kittyProtocol
	for _, step := range []struct {
		name    string
		columns []int
		want    string
	}{
		{"the first", []int{0}, transmit + "^7^[2;1H<a=p,i=7300,p=1,c=4,r=2,z=3,C=1,q=2>^8"},
		{"no change", []int{0}, ""},
		{"one more", []int{0, 4, 4}, "^7^[2;5H<a=p,i=7300,p=2,c=4,r=2,z=3,C=1,q=2>^8"},
		{"one moves", []int{8, 4}, "^7^[2;9H<a=p,i=7300,p=1,c=4,r=2,z=3,C=1,q=2>^8"},
		{"one goes", []int{8}, "<a=d,d=i,i=7300,p=2,q=2>"},
		{"all go", nil, "<a=d,d=I,i=7300,q=2>"},
	} {
		got := readable.Replace(string(state.change(sceneOf(cross, step.columns...))))
		if got != step.want {
			t.Errorf("%s:\n got %s\nwant %s", step.name, got, step.want)
		}
	}
}

func TestALargeImageIsSentInChunks(t *testing.T) {
	const chunkBytes = 3072 // 4096 in base64
	got := string(transmit(firstImageID, make([]byte, 2*chunkBytes)))

	chunk := strings.Repeat("A", 4096)
	want := "\x1b_Ga=t,f=100,i=7300,q=1,m=1;" + chunk + "\x1b\\\x1b_Gq=1,m=0;" + chunk + "\x1b\\"
	if got != want {
		t.Errorf("got %q", strings.ReplaceAll(got, chunk, "..."))
	}
}

func TestATerminalKeepsTheImagesInUseAndFewOthers(t *testing.T) {
	terminal := newEmulator(t)
	var state kittyProtocol

	// Each scene has the same hundred sprites, and one of its own.
	var steady []view.Placement
	for range 100 {
		steady = append(steady, sceneOf(uncachedSprite(), 0).placements...)
	}

	most := 0
	for step := range 2 * mostUnused {
		s := sceneOf(uncachedSprite(), 0)
		s.placements = append(s.placements, steady...)
		changes := state.change(s)
		_, _ = terminal.Write(changes)

		most = max(most, len(terminal.images))
		sent := strings.Count(string(changes), "a=t")
		if step > 0 && sent != 1 {
			t.Fatalf("step %d sends %d images", step, sent)
		}
	}
	if most != 101+mostUnused || len(terminal.placed) != 101 {
		t.Errorf("it held up to %d images, and shows %d", most, len(terminal.placed))
	}
}
