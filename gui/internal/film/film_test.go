package film

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/draw"
	"image/gif"
	"io"
	"testing"

	"pegsolitaire/gui/internal/scene"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/solver"
	"pegsolitaire/themes"
)

func solved(t *testing.T, p model.Puzzle, side int) Film {
	jumps := solver.New(p).Solve(t.Context(), p.Start, solver.Limits{}).Jumps
	return Film{Puzzle: p, Jumps: jumps, Look: &themes.All()[0].Dark, Side: side}
}

// wantEnd plays a film's GIF, compares its last picture with the painting of the last position, and returns its size.
func wantEnd(t *testing.T, f Film) (size int) {
	var file bytes.Buffer
	if err := f.Write(t.Context(), &file, func(int) {}); err != nil {
		t.Fatal(err)
	}
	size = file.Len()
	decoded, err := gif.DecodeAll(&file)
	if err != nil || len(f.Jumps) == 0 || len(decoded.Image) != len(f.Jumps)*(1+flightFrames)+1 {
		t.Fatal(err, f.Jumps)
	}
	shown := image.NewRGBA(decoded.Image[0].Rect)
	for _, frame := range decoded.Image {
		draw.Draw(shown, frame.Rect, frame, frame.Rect.Min, draw.Over)
	}
	end, _ := f.Puzzle.After(f.Jumps)
	sc := scene.Of(f.Puzzle, end)
	sc.Taken = len(f.Jumps)
	want := f.withBar(Titled(sc.Picture(f.Look, f.Side), nil, f.Look), len(f.Jumps))
	const tolerance = 60
	for y := range want.Rect.Dy() {
		for x := range want.Rect.Dx() {
			if distance(want.RGBAAt(x, y), shown.RGBAAt(x, y)) > tolerance*tolerance {
				t.Fatalf("at %d, %d it is %v, want %v", x, y, shown.RGBAAt(x, y), want.RGBAAt(x, y))
			}
		}
	}
	return size
}

func TestTheEnglishGameIsUnderTwoMiB(t *testing.T) {
	entry, _ := catalog.Find("english")
	size := wantEnd(t, solved(t, entry.Puzzle, Side))
	t.Log(size, "bytes")
	if size >= 2<<20 {
		t.Fail()
	}
}

func TestATurnedDrawnBoardWithAMarkIsFilmedAndCanBeStopped(t *testing.T) {
	p, err := model.ParseSpelling("drawn oo. any; hole 0 0; hole 1 0.5; hole 2 0; line 1 2 3; marked 1")
	if err != nil {
		t.Fatal(err)
	}
	p.Display.Turn = 30
	f := solved(t, p, 200)
	wantEnd(t, f)
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if err := f.Write(stopped, io.Discard, func(int) {}); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}
