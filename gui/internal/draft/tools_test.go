package draft

import (
	"math/rand/v2"
	"testing"

	"pegsolitaire/model"
)

func spelled(tb testing.TB, spelling string) model.Puzzle {
	tb.Helper()
	p, err := model.ParseSpelling(spelling)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

func rigWith(t *testing.T, spelling string) *rig {
	r := newRig(t)
	p := spelled(t, spelling)
	r.Edit(&p)
	return r
}

func (r *rig) want(spelling string) {
	r.tb.Helper()
	p, err := r.Puzzle()
	if err != nil || p.Spelling() != spelling {
		r.tb.Fatalf("%s (%v), want %s", p.Spelling(), err, spelling)
	}
}

func (r *rig) use(tool Tool, taps ...model.Point) {
	r.SetTool(tool, false, false)
	for _, at := range taps {
		r.TapAt(at)
	}
}

func at(x, y float64) model.Point { return model.Point{X: x, Y: y} }

func TestLinksAreCutByAClickByTwoHolesAndByADrag(t *testing.T) {
	r := rigWith(t, "square oo.o/oooo any")
	r.SetDisplay(model.Display{Turn: 90})
	r.use(CutTool, at(0, 0.5), at(0, 3), at(-1, 3))
	r.want("square oo.o/oooo any; cut a1-b1 d1-d2")
	for _, y := range []float64{0, 0.5, 1, 2} {
		r.DragAt(at(-1, y))
	}
	r.EndStroke()
	r.TapAt(at(0, 0.5))
	r.want("square oo.o/oooo any; cut d1-d2 a2-b2 b2-c2")
	r.use(HoleTool, at(-1, 3))
	r.want("square oo.o/ooo# any; cut a2-b2 b2-c2")
}

func TestMarkedPegsSwapAndLoseWhatHasGone(t *testing.T) {
	r := rigWith(t, "square ooooo. any")
	r.use(MarkTool, at(0, 0), at(1, 0), at(2, 0), at(3, 0), at(4, 0))
	if r.Refusal != TooManyMarks {
		t.Error(r.Refusal)
	}
	r.use(HomeTool, at(0, 0), at(3, 0), at(3, 0), at(0, 0))
	r.use(PegTool, at(1, 0))
	r.SetStuck(3)
	r.want("square o.ooo. stuck 3; marked d1>a1 a1>d1 c1")
	r.use(HoleTool, at(0, 0))
	r.use(FinishTool, at(5, 0))
	r.want("square .ooo. e1; marked b1 c1")
}

func TestADrawnBoardIsMadeByHandAndAFlawIsKept(t *testing.T) {
	r := newRig(t)
	r.EditBlank(model.Drawn)
	square := []model.Point{at(0, 0), at(2, 0), at(2, 2), at(0.1, 1.9)}
	r.use(HoleTool, square...)
	r.use(LineTool, append(square, square[0])...)
	r.check(r.EditBoard(r.add("cross", "Other")))
	r.reopen()
	r.Undo()
	_, err := r.Puzzle()
	if _, flawed := FlawedRun(err); !flawed {
		t.Fatalf("a ring of four gave %v", err)
	}
	r.use(EraseTool, at(2.4, 1))
	r.use(LineTool, square...)
	r.use(HoleTool, square[0])
	r.DragAt(at(2, 2))
	r.DragAt(at(1.5, 1.25))
	r.EndStroke()
	r.want("drawn ... any; hole 2 0; hole 1.5 1.25; hole 0 2; line 1 2 3")
}

func TestTheDrawingTurnsFlipsAndSlidesWithAllThatIsOnIt(t *testing.T) {
	r := rigWith(t, "square oo./o## c1; cut a1-a2; marked a1>c1")
	r.TurnDrawing()
	r.want("square oo/#o/#. b3; cut a1-b1; marked b1>b3")
	r.FlipDrawing()
	r.Slide(1, 0)
	r.want("square oo/o#/.# a3; cut a1-b1; marked a1>a3")

	r = rigWith(t, "triangular o/o./... a3")
	r.SetPegsOnly(true)
	r.Slide(1, 0)
	if r.Refusal != OffTheBoard {
		t.Error(r.Refusal)
	}
	r.FlipDrawing()
	r.want("triangular o##/.o#/... c3")
	r.SetPegsOnly(false)
	r.TurnDrawing()
	r.TurnDrawing()
	r.want("triangular .##/..#/.oo a3")
}

func TestALatticeThatBecomesDrawnKeepsItsJumps(t *testing.T) {
	r := newRig(t)
	p := builtIn("triangle15").Puzzle
	r.Edit(&p)
	r.SetLattice(model.Drawn)
	got, err := r.Puzzle()
	if err != nil || len(got.Board.Paths()) != len(p.Board.Paths()) || len(got.Board.Jumps(got.Start)) != len(p.Board.Jumps(p.Start)) {
		t.Errorf("%s, %v", got.Spelling(), err)
	}
}

func TestWhateverIsDoneIsStoredAndUndone(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	point := func() model.Point { return at(random.Float64()*5-2, random.Float64()*5-2) }
	for lattice := range model.Drawn + 1 {
		const start = "square ooo/o.o/ooo any"
		r := rigWith(t, start)
		r.Close() // no verdicts are needed
		r.SetLattice(lattice)
		for range 30 {
			r.SetTool(Tool(random.IntN(int(EraseTool)+1)), false, false)
			for range 3 {
				r.MoveCursor(random.IntN(3)-1, random.IntN(3)-1)
				r.Press()
				if r.FreeHand() {
					r.DragAt(point())
					r.DragAt(point())
					r.EndStroke()
					r.TapAt(point())
				}
			}
			[]func(){r.TurnDrawing, r.FlipDrawing, r.Undo, r.EndLine}[random.IntN(4)]()
			if again := sheetFrom(r.Sheet.stored()); again.stored() != r.Sheet.stored() {
				t.Fatalf("%+v came back as %+v", r.Sheet.stored(), again.stored())
			}
		}
		r.reopen()
		for r.CanUndo() {
			r.Undo()
		}
		r.want(start)
	}
}
