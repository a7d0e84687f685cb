package session

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/solver"
	"pegsolitaire/themes"
)

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

func (r *rig) jumpAtRandom(random *rand.Rand) {
	if jumps := r.Puzzle().Board.Jumps(r.Game.Pegs()); len(jumps) > 0 {
		r.Play(pick(random, jumps))
	}
}

func (r *rig) editAtRandom(random *rand.Rand) {
	if r.Editor == nil || !r.Editor.Open {
		r.OpenEditor()
	}
	e := r.Editor
	place := pick(random, slices.Collect(e.Sheet.All()))
	pick(random, []func(){
		func() { e.Tap(place) }, func() { e.Paint(place) }, e.EndStroke, e.Undo, e.Redo, e.Press, e.Close,
		func() { e.MoveCursor(random.IntN(3)-1, 0) }, func() { e.Fill(random.IntN(2) == 0) }, func() { r.Edit(nil, "") },
		func() { e.SetTool(Tool(random.IntN(3)), random.IntN(2) == 0, random.IntN(2) == 0) },
		func() { e.SetLattice(model.Lattice(random.IntN(3))) },
		func() {
			if p, err := e.Puzzle("Monkey"); err == nil {
				r.Resume(p, "")
			}
		},
	})()
}

func TestMonkey(t *testing.T) {
	r, random := newRig(t, "english"), rand.New(rand.NewPCG(6, 6))
	r.budget = 5000
	puzzles := slices.DeleteFunc(catalog.All(), func(e catalog.Entry) bool { return e.Group == "large" })
	tap := func() { r.Tap(pick(random, slices.Collect(r.Puzzle().Board.Holes().All()))) }
	jump, edit, escape := func() { r.jumpAtRandom(random) }, func() { r.editAtRandom(random) }, func() { r.Escape() }
	actions := []func(){
		tap, tap, jump, jump, jump, jump, jump, edit, edit, escape, escape,
		func() { r.MoveCursor(random.IntN(3)-1, 0) }, func() { r.MoveCursor(0, random.IntN(3)-1) }, func() { r.Press() },
		func() { r.Undo() }, func() { r.Redo() }, func() { r.Restart() }, func() { r.GoTo(random.IntN(20)) },
		func() { r.Ask(Question(random.IntN(4))) }, func() { r.ask(Question(random.IntN(4))) }, func() { r.Stop() },
		func() { r.AskLonger() }, func() { r.ShowSalvage() }, func() { r.drain() }, func() { r.wait(time.Second) },
		func() { r.Seek(random.IntN(40) - 2) }, func() { r.TogglePlaying() }, func() { r.PlayOn() },
		func() { r.SetAway(random.IntN(2) == 0) }, func() { r.ShowAnalysis(random.IntN(4) == 0) },
		func() {
			pick(random, []func(){
				r.ChooseStart, r.ChooseFinish, r.CountLonger, r.StopAnalysis, r.reopen,
				func() { r.Compare([]solver.Engine{{Method: solver.DFS}, {Method: solver.BFS}}) },
				func() { r.Open(r.Document(random.IntN(2) == 0)) },
			})()
		},
		func() { e := pick(random, puzzles); r.Resume(e.Puzzle, e.ID) },
		func() {
			r.Configure(func(s *store.Settings) {
				s.Theme, s.Indicator, s.GoodJumps = pick(random, themes.All()).ID, random.IntN(3) == 0, random.IntN(3) == 0
			})
		},
	}
	for i := range 10_000 {
		pick(random, actions)()
		doc := r.Document(false)
		pegs, err := doc.Puzzle.After(doc.Jumps)
		if _, attempts := r.Game.Attempt(); err != nil || r.Choice == nil && pegs != r.Shown() || attempts != len(r.tries) {
			t.Fatalf("after action %d the game does not replay: %v", i, err)
		}
		if hint, shown := r.Hint(); shown && !slices.Contains(doc.Puzzle.Board.Jumps(pegs), hint) {
			t.Fatalf("after action %d the hint %v is illegal", i, hint)
		}
	}
}

// BenchmarkMemoryOverLongPlay reports how much the heap grows over 10,000 actions, after as many to warm up.
func BenchmarkMemoryOverLongPlay(b *testing.B) {
	r, random, puzzles := newRig(b, "english"), rand.New(rand.NewPCG(1, 1)), catalog.All()
	heapAfterPlay := func() float64 {
		for range 10_000 {
			switch n := random.IntN(20); {
			case n == 0:
				e := pick(random, puzzles)
				r.Resume(e.Puzzle, e.ID)
			case n < 8:
				r.Undo()
			default:
				r.jumpAtRandom(random)
			}
			r.drain()
		}
		r.settle()
		runtime.GC()
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1024
	}
	before, after := heapAfterPlay(), 0.0
	for b.Loop() {
		after = heapAfterPlay()
	}
	b.ReportMetric(after-before, "KiB-grown")
}
