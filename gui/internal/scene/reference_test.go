package scene_test

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"pegsolitaire/gui/internal/art"
	"pegsolitaire/gui/internal/scene"
	"pegsolitaire/gui/internal/why"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/solver"
	"pegsolitaire/solver/teach"
	"pegsolitaire/themes"
)

var update = flag.Bool("update", false, "write the reference pictures anew")

const (
	pictureSide = 320 // about the board's size in the smallest window
	// Processors round differently, so a channel may be off by a few of its 255 steps, and a few pixels by more.
	channelTolerance = 6
	pixelTolerance   = 8
)

func puzzle(id string) model.Puzzle {
	entry, _ := catalog.Find(id)
	return entry.Puzzle
}

func hole(name string) model.Hole {
	h, err := model.ParseHole(name)
	if err != nil {
		panic(err)
	}
	return h
}

func holes(names ...string) (set model.Set) {
	for _, name := range names {
		set = set.With(hole(name))
	}
	return set
}

func jump(from, to string) model.Jump { return model.Jump{From: hole(from), To: hole(to)} }

func inPlay() *image.RGBA {
	p := puzzle("english")
	pegs := holes("c1", "e1", "c2", "b3", "c3", "f3", "a4", "e4", "g5", "c6", "d6", "c7", "e7")
	s := scene.Of(p, model.Position{Set: pegs})
	s.Taken = p.Start.Len() - pegs.Len()
	s.Hold(hole("c2"), p.Board.JumpsFrom(model.Position{Set: pegs}, hole("c2")))
	s.Arrow(jump("c6", "e6"))
	s.Cursor(hole("f3"))
	return s.Picture(new(themes.Find("marbles").Dark), pictureSide)
}

func parity(id string, look *themes.Look) *image.RGBA {
	p := puzzle(id)
	r := teach.Reason{Kind: teach.Parity}
	for h := range p.Board.Holes().All() {
		colour := (h.Col + h.Row) % 3
		r.Colours[colour] = r.Colours[colour].With(h)
	}
	s := scene.Of(p, model.Position{Set: p.Start.Minus(holes("b3", "c3", "c4", "d5"))})
	s.Proof(r)
	s.Flags(holes("c4", "b3"))
	return s.Picture(look, pictureSide)
}

func mistake() *image.RGBA {
	p := puzzle("english-diagonal")
	s := scene.Of(p, model.Position{Set: holes("c1", "c3", "d3", "e4", "d5", "b4", "g5")})
	s.Doomed(holes("c1", "g5"))
	s.WrongJump(jump("d3", "f5"))
	s.JumpVerdict(jump("c3", "e3"), solver.Solved)
	s.JumpVerdict(jump("d5", "f3"), solver.Unknown)
	s.HoleVerdict(hole("c7"), solver.Solved)
	s.HoleVerdict(hole("d7"), solver.Impossible)
	s.HoleVerdict(hole("e7"), solver.Unknown)
	return s.Picture(new(themes.Find("flat").Light), pictureSide)
}

func pagodaAndLeftovers() *image.RGBA {
	p := puzzle("square6").From(model.Position{Set: holes("a1", "b1", "f2")})
	s := scene.Of(p, model.Position{Set: p.Start.With(hole("b5"))})
	weights := map[model.Hole]int{hole("b5"): 1, hole("c5"): 2, hole("d5"): -1}
	s.Proof(teach.Reason{Kind: teach.Pagoda, Holes: holes("b5", "c5", "d5"), Weights: weights})
	s.Case(&why.Case{Puzzle: p, Salvage: &solver.Salvage{Jumps: []model.Jump{jump("a1", "c1")}}})
	return s.Picture(new(themes.Find("contrast").Dark), pictureSide)
}

func plan() *image.RGBA {
	p := puzzle("hexagon37")
	steps := []teach.Step{
		{Shape: teach.Three, Clears: holes("b3", "c3", "d3"), Helper: hole("d2")},
		{Shape: teach.Six, Clears: holes("c5", "d5", "e5", "d6", "e6", "f6")},
	}
	s := scene.Of(p, p.Start)
	s.Step(steps[0], 0)
	s.Helper(p.Board, steps[0], 0)
	s.Plan(steps, 1)
	return s.Picture(new(themes.Find("flat").Dark), pictureSide)
}

// After a change to the painting, run this test with -update and look at the pictures.
func TestThePaintingMatchesItsReferences(t *testing.T) {
	for name, painted := range map[string]*image.RGBA{
		"in-play":           inPlay(),
		"parity-square":     parity("french", new(themes.Find("marbles").Light)),
		"parity-triangular": parity("triangle15", new(themes.Find("tees").Light)),
		"mistake":           mistake(),
		"pagoda-leftovers":  pagodaAndLeftovers(),
		"plan":              plan(),
		"cut":               cutRim(t),
		"slanted-marked":    frogs(t),
		"star":              star(t),
		"wheel":             wheel(t),
		"homes-turned":      swap(t),
		"numbers":           numbered(),
		"thumbnail":         art.Picture(puzzle("leave-a-square"), new(themes.Find("marbles").Light), 120),
	} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join("testdata", name+".png")
			if *update {
				writePicture(t, path, painted)
			}
			want := readPicture(t, path)
			if got := painted.Rect.Size(); got != want.Bounds().Size() {
				t.Fatalf("the size is %v, and was %v", got, want.Bounds().Size())
			}
			if changed := changedPixels(painted, want); changed > pixelTolerance {
				t.Errorf("%d pixels differ from %s; if that is meant, run this test with -update", changed, path)
			}
		})
	}
}

func writePicture(t *testing.T, path string, img image.Image) {
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, file.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
}

func readPicture(t *testing.T, path string) image.Image {
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return img
}

func changedPixels(got *image.RGBA, want image.Image) (changed int) {
	apart := func(a, b uint32) uint32 { return (max(a, b) - min(a, b)) >> 8 }
	for y := range got.Rect.Dy() {
		for x := range got.Rect.Dx() {
			r, g, b, a := got.At(got.Rect.Min.X+x, got.Rect.Min.Y+y).RGBA()
			wantR, wantG, wantB, wantA := want.At(x, y).RGBA()
			if max(apart(r, wantR), apart(g, wantG), apart(b, wantB), apart(a, wantA)) > channelTolerance {
				changed++
			}
		}
	}
	return changed
}
