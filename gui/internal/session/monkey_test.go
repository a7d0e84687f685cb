package session

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"pegsolitaire/gui/internal/draft"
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

func (r *rig) editAtRandom(random *rand.Rand, e *draft.Editor) {
	if !e.Open {
		e.Reopen(r.Puzzle().From(r.Shown()))
	}
	place := pick(random, slices.Collect(e.Sheet.All()))
	pick(random, []func(){
		func() { e.Tap(place) }, func() { e.Paint(place) }, e.EndStroke, e.Undo, e.Redo, e.Press, e.Close,
		func() { e.MoveCursor(random.IntN(3)-1, 0) }, func() { e.Fill(random.IntN(2) == 0) }, func() { e.Edit(nil) },
		func() { e.SetTool(draft.Tool(random.IntN(3)), random.IntN(2) == 0, random.IntN(2) == 0) },
		func() { e.SetLattice(model.Lattice(random.IntN(3))) },
		func() {
			if p, err := e.Puzzle("Monkey"); err == nil {
				r.Resume(p, "")
			}
		},
	})()
}

// commands returns a table of the session's commands, with the common ones repeated.
func (r *rig) commands(random *rand.Rand) []func() {
	puzzles := slices.DeleteFunc(catalog.All(), func(e catalog.Entry) bool { return e.Puzzle.Board.Holes().Len() > 37 })
	tap := func() { r.Tap(pick(random, slices.Collect(r.Puzzle().Board.Holes().All()))) }
	jump := func() { r.Play(pick(random, append(r.View().Jumps(r.Puzzle().Board.Jumps(r.Shown())), model.Jump{}))) }
	ask := func() { r.Ask(Question(random.IntN(int(AskPlan)))) }
	return []func(){
		tap, tap, jump, jump, jump, jump, jump, jump, ask, ask, r.Escape, r.Escape,
		func() { r.MoveCursor(random.IntN(3)-1, 0) }, func() { r.MoveCursor(0, random.IntN(3)-1) }, r.Press,
		func() { r.TurnLine(1 - 2*random.IntN(2)) }, func() { pick(random, []func(){r.DeleteLine, r.RestoreLine})() },
		r.Undo, r.Redo, r.Restart, func() { r.GoTo(random.IntN(20)) }, r.Stop, r.AskLonger, r.ShowSalvage,
		func() { r.Seek(random.IntN(40) - 2) }, r.TogglePlaying, r.PlayOn,
		func() { r.Practise(Guide(random.IntN(4))) }, func() { r.SeekStep(1 - 2*random.IntN(2)) }, r.NextReason, r.ChooseAnyway,
		func() { r.ShowAnalysis(random.IntN(4) == 0) },
		func() {
			pick(random, []func(){
				r.ChooseStart, r.ChooseFinish, r.Reverse, r.CountLonger, r.StopAnalysis,
				func() { r.Compare([]solver.Engine{{Method: solver.DFS}, {Method: solver.BFS}}) },
				func() { r.Open(r.Document(random.IntN(2) == 0), store.File{}) },
			})()
		},
		func() { e := pick(random, puzzles); r.Resume(e.Puzzle, e.ID) },
		func() {
			r.config.Prefs.Change(func(s *store.Settings) {
				s.Theme, s.Indicator, s.GoodJumps = pick(random, themes.All()).ID, random.IntN(3) == 0, random.IntN(3) == 0
			})
		},
	}
}

// monkey acts at random, checks the session after each action, and returns what was on show each time.
func monkey(t *testing.T, seed uint64, actions int) (trace []string) {
	r, random := newRig(t, "english"), rand.New(rand.NewPCG(seed, seed))
	r.Budget = 5000
	var commands []func()
	var editor *draft.Editor
	for i := range actions {
		if i%250 == 0 {
			r.reopen()
			commands, editor = r.commands(random), draft.Resume(draft.Config{Store: r.config.Store, Jobs: r.Runner, Changed: func() {}})
		}
		if r.events = nil; random.IntN(3) == 0 {
			pick(random, []func(){
				r.Work, r.Drain, r.Settle, func() { r.Wait(time.Second) }, func() { r.SetAway(random.IntN(2) == 0) },
				func() { r.editAtRandom(random, editor) },
			})()
		} else if pick(random, commands)(); len(r.events) != 1 {
			t.Fatalf("action %d ended in %v", i, r.events)
		}
		doc := r.Document(false)
		if r.Forward != nil && doc.Puzzle.Start != r.View().Pegs(r.Shown()) && r.InPlay() {
			t.Fatalf("after action %d the reverse game is saved as another", i)
		}
		slipping := r.Replay() != nil && r.Replay().SlipShown()
		pegs, err := doc.Puzzle.After(doc.Jumps)
		if _, attempts := r.Game.Attempt(); err != nil || r.Choice() == nil && r.Forward == nil && !slipping && pegs != r.Shown() || attempts != len(r.tries) {
			t.Fatalf("after action %d the game does not replay: %v", i, err)
		}
		if hint, shown := r.Hint(); shown && !slices.Contains(doc.Puzzle.Board.Jumps(r.Shown()), hint) {
			t.Fatalf("after action %d the hint %v is illegal", i, hint)
		}
		trace = append(trace, fmt.Sprintf("%T %v %v %v %v", r.Mode(), r.events, doc.Jumps, r.Outlook(), r.Try()))
	}
	return trace
}

func TestMonkey(t *testing.T) {
	actions := 10_000
	if testing.Short() {
		actions = 2000
	}
	first := monkey(t, 6, actions)
	for i, again := range monkey(t, 6, actions/5) {
		if again != first[i] {
			t.Fatalf("from the same seed, action %d gave\n%s\nand then\n%s", i, first[i], again)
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
			r.Settle()
			r.events = nil
		}
		r.config.Store.Flush() // no player outruns the disk as this loop does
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
