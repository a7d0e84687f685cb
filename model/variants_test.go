package model_test

import (
	"errors"
	"fmt"
	"math"
	"runtime"
	"strings"
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/model/shape"
)

const bent = "hole 0 0; hole 1 0.25; hole 2 0; hole 3 0; hole 3 1"

func spelled(text string) model.Puzzle { return must(model.ParseSpelling(text)) }

func jumps(text string) (line []model.Jump) {
	for _, word := range strings.Fields(text) {
		line = append(line, jump(word))
	}
	return line
}

func TestASpellingGivesAnEqualPuzzleAndNoOtherDoes(t *testing.T) {
	seen := map[model.Puzzle]bool{}
	for _, text := range []string{
		"square oo.o any", "square oo.o b1", "square oo.o stuck 2", "square oo.o any; cut a1-b1", "square oo.o any; cut a1-b1 c1-d1",
		"square oo.o any; marked a1", "square oo.o any; marked d1>b1 a1", "diagonal oo.o any; cut a1-b1",
		"drawn oo.o. any; " + bent + "; line 1 2 3 4 5", "drawn oo.o. 2 5; " + bent + "; ring 1 2 3 4 5",
		"drawn oo.o. any; " + bent + "; line 1 2 3 4 5; cut 2-3; marked 1>5",
	} {
		p := spelled(text)
		runtime.GC()
		if p.Spelling() != text || p != spelled(text) || seen[p] {
			t.Errorf("%s comes back as %s", text, p.Spelling())
		}
		seen[p] = true
	}
	if must(spelled("square oo.o any; cut a1-b1").Board.WithCuts()) != spelled("square oo.o any").Board {
		t.Error("a mended board is not the whole one")
	}
}

func TestVariantsJudgeJumpsAndEnds(t *testing.T) {
	for _, c := range []struct{ puzzle, line, want string }{
		{"square oo.o any; cut b1-c1", "a1-c1", "the way from a1 to c1 is cut"},
		{"square oo.o any; cut c1-d1", "a1-c1", "stuck"},
		{"square oo.o any; marked b1", "a1-c1", "the peg on b1 is marked, and may not be jumped over"},
		{"square oo.o any; marked a1", "a1-c1 d1-b1", "the peg on c1 is marked, and may not be jumped over"},
		{"square oo.o. any; marked a1", "a1-c1 c1-e1", "won"},
		{"square oo.o. any; marked a1>a1", "a1-c1 c1-e1", "near-miss"},
		{"square oo..oo c1 d1; marked a1>d1 f1>c1", "a1-c1 f1-d1", "stuck"},
		{"square oo..oo c1 d1; marked a1>c1 f1>d1", "a1-c1 f1-d1", "won"},
		{"square oo.o stuck 2", "a1-c1", "playing"},
		{"square oo.o stuck 2; marked a1", "a1-c1", "won"},
		{"drawn oo... any; " + bent + "; ring 1 2 3 4 5", "2-5", "won"},
		{"drawn oo... any; " + bent + "; line 1 2 3 4 5", "2-5", "2 to 5 is not a straight line over one hole"},
	} {
		p := spelled(c.puzzle)
		end, err := p.After(jumps(c.line))
		got := p.Outcome(end).String()
		if err != nil {
			got = errors.Unwrap(err).Error()
		}
		if got != c.want {
			t.Errorf("%s after %s: %s", c.puzzle, c.line, got)
		}
	}
}

func TestFlawsAreNamed(t *testing.T) {
	for text, want := range map[string]model.Flaw{
		"square ooo. any; cut a1-c1":                  model.NotNeighbours,
		"square oo/oo any; cut a1-b2":                 model.NotNeighbours,
		"square ooo. any; marked d1":                  model.MarkWithoutPeg,
		"square ooo. any; marked a1 a1>b1":            model.MarkedTwice,
		"square ooo. any; marked a1>d1 b1>d1":         model.SharedHome,
		"square ooooo any; marked a1 b1 c1 d1 e1":     model.TooManyMarks,
		"drawn o any":                                 model.HoleCount,
		"drawn oo any; hole 1 1; hole 1 1":            model.SamePlace,
		"drawn oo any; hole 1 1; hole NaN 1":          model.Nowhere,
		"drawn ooooo any; " + bent + "; line 1 2":     model.ShortRun,
		"drawn ooooo any; " + bent + "; line 1 2 6":   model.NoSuchHole,
		"drawn ooooo any; " + bent + "; line 1 2 3 1": model.RepeatedHole,
		"drawn ooooo any; " + bent + "; ring 1 2 3 4": model.TwoMiddles,
	} {
		_, err := model.ParseSpelling(text)
		if flaw, ok := errors.AsType[*model.FlawError](err); !ok || flaw.Flaw != want {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestNamesAndNumbersTurnWithTheBoard(t *testing.T) {
	p := spelled("triangular .##/oo#/ooo a1 c3; marked a2>c3")
	p.Display = model.Display{Numbers: true}.Turned(-270)
	l := p.Labels()
	if got := fmt.Sprint(l.Jump(jump("a3-a1")), ", ", l.Finish(p.Finish), ", ", l.Mark(p.Start.Marks()[0])); got != "4-1, 1 6, 2>6" {
		t.Error(got)
	}
	corner := must(p.Board.ParseHole("6"))
	seen := p.Place(corner)
	if seen.Distance(model.Point{X: -math.Sqrt(3), Y: 1}) > 1e-9 {
		t.Errorf("%v is shown at %v", corner, seen)
	}
	p.Display = p.Display.Flipped()
	if mirrored := p.Place(corner); mirrored != (model.Point{X: -seen.X, Y: seen.Y}) {
		t.Errorf("%v is flipped to %v", seen, mirrored)
	}
}

func TestEveryStarIsABoardWithStraightLines(t *testing.T) {
	for points := shape.FewestPoints; shape.MostDepth(points) >= shape.LeastDepth; points += 1 + points/12 {
		for depth := shape.LeastDepth; depth <= shape.MostDepth(points); depth++ {
			star, _ := shape.Star(points, depth)
			b := must(model.NewDrawnBoard(star))
			for _, path := range b.Paths() {
				from, over, to := b.Place(path.From), b.Place(path.Over), b.Place(path.To)
				if from.Distance(over)+over.Distance(to)-from.Distance(to) > 0.001 {
					t.Fatalf("the star of %d and %d bends at %v", points, depth, path)
				}
			}
			if b.Holes().Len() != points*depth || len(b.Paths()) != 4*points*(depth-1) {
				t.Errorf("the star of %d and %d has %d paths", points, depth, len(b.Paths()))
			}
		}
	}
}

func TestAWheelHasRoundRings(t *testing.T) {
	wheel, _ := shape.Wheel(6, 2, true)
	b := must(model.NewDrawnBoard(wheel))
	round := 0
	for _, stroke := range b.Strokes() {
		if len(stroke.Points) > 2 {
			round++
		}
	}
	if len(b.Paths()) != 42 || len(b.Strokes()) != 24 || round != 12 {
		t.Errorf("%d paths and %d strokes, of which %d are round", len(b.Paths()), len(b.Strokes()), round)
	}
	if _, ok := shape.Wheel(7, 1, true); ok {
		t.Error("a wheel whose spokes carry no jump")
	}
}
