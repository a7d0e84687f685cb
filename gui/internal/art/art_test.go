package art

import (
	"image"
	"image/color"
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/themes"
)

func disc(l model.Lattice, radius float64) (holes []Point) {
	middle := Centre(l, model.Hole{Col: 12, Row: 12})
	for i := range model.MaxSide * model.MaxSide {
		h := model.Hole{Col: i % model.MaxSide, Row: i / model.MaxSide}
		if Centre(l, h).Minus(middle).Length() <= radius {
			holes = append(holes, Centre(l, h))
		}
	}
	return holes
}

func TestTakenMarblesKeepClearOfEveryHole(t *testing.T) {
	var all []*Outline
	seen := map[model.Board]bool{}
	for _, e := range catalog.All() {
		if b := e.Puzzle.Board; !seen[b] {
			seen[b] = true
			all = append(all, NewOutline(LayoutOf(e.Puzzle)))
		}
	}
	for _, l := range []model.Lattice{model.Square, model.Triangular} {
		for _, radius := range []float64{2.3, 3.7, 6.1, 10.2} {
			all = append(all, NewOutline(Layout{Holes: disc(l, radius)}))
		}
	}
	const leastGap = 0.3
	checked := 0
	for _, o := range all {
		if !o.HasGutter(&themes.All()[0].Dark) {
			continue
		}
		checked++
		for n := range o.Holes {
			for _, h := range o.Holes {
				gap := o.InGutter(n).Minus(h).Length() - pegRadius*(1+TakenSize)
				if gap < leastGap {
					t.Fatalf("%d holes: marble %d lies %.2f from the peg on %v", len(o.Holes), n, gap, h)
				}
			}
		}
	}
	if checked < 10 {
		t.Errorf("only %d boards have a gutter", checked)
	}
}

// unlikeInGrey counts the pixels whose lightness plainly differs.
func unlikeInGrey(a, b *image.RGBA) (count int) {
	grey := func(c color.Color) int { return int(color.GrayModel.Convert(c).(color.Gray).Y) }
	for y := range a.Rect.Dy() {
		for x := range a.Rect.Dx() {
			if d := grey(a.At(x, y)) - grey(b.At(x, y)); max(d, -d) > 40 {
				count++
			}
		}
	}
	return count
}

func TestAFinishShowsOnACardWithoutColour(t *testing.T) {
	const cardSide = 120
	const halfAPeg = 35 // pixels, on such a card
	english, _ := catalog.Find("english")
	for _, theme := range themes.All() {
		for _, look := range []*themes.Look{&theme.Light, &theme.Dark} {
			p := english.Puzzle
			p.Finish = model.Finish{}
			anywhere := Picture(p, look, cardSide)
			for _, h := range []model.Hole{{Col: 3, Row: 3}, {Col: 3, Row: 0}} {
				p.Finish.Holes = model.SetOf(h)
				if n := unlikeInGrey(anywhere, Picture(p, look, cardSide)); n < halfAPeg {
					t.Errorf("%s: a finish on %v changes %d pixels", theme.ID, h, n)
				}
			}
		}
	}
}
