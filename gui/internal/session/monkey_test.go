package session

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"pegsolitaire/gui/internal/session/coach"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/model/pegfile"
	"pegsolitaire/solver"
	"pegsolitaire/solver/teach"
)

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

func (r *rig) jumpAtRandom(random *rand.Rand) {
	if jumps := r.Puzzle().Board.Jumps(r.Game.Pegs()); len(jumps) > 0 {
		r.Play(pick(random, jumps))
	}
}

func firstJump(p model.Puzzle) []model.Jump {
	if p.Outcome(p.Start) != model.Playing {
		return nil
	}
	return p.Board.Jumps(p.Start)[:1]
}

// sessionCommands returns every command of the session, with the common ones repeated.
func (r *rig) sessionCommands(random *rand.Rand) []func() {
	anyHole := func() model.Hole { return pick(random, slices.Collect(r.Puzzle().Board.Holes().All())) }
	sign := func() int { return 1 - 2*random.IntN(2) }
	tap := func() { r.Tap(anyHole()) }
	jump := func() { r.Play(pick(random, append(r.View.Jumps(r.Puzzle().Board.Jumps(r.Shown())), model.Jump{}))) }
	ask := func() { r.Ask(Question(random.IntN(int(askPlan)))) }
	history := r.History()
	rare := []func(){
		r.ChooseStart, r.ChooseFinish, r.Reverse, r.ShowSolution, history.DeleteLine, history.RestoreLine,
		func() { r.FindPlan(func(plan *Replay) { r.View.Plan(plan) }) },
		func() { r.ShowLine(r.Game.Line()[r.Game.Played():]) },
		func() { r.Watch(nil, pegfile.Line{Jumps: firstJump(r.Original())}) },
		func() { r.Coach.Toggle(coach.Aid(random.IntN(2))) },
		func() { r.BoardRenamed(r.Origin.ID, "Renamed") },
		func() {
			steps := teach.Cut(r.Puzzle(), r.Game.Line())
			r.Rehearse(steps, random.IntN(len(steps)+1), len(steps), Arrows)
		},
	}
	if others := r.Game.OtherLines(); others != nil {
		rare = append(rare, func() { history.Follow(pick(random, others), random.IntN(9)) })
	}
	return []func(){
		tap, tap, jump, jump, jump, jump, jump, jump, ask, ask, r.Escape, r.Escape, r.Press, r.Undo, r.Redo, r.Restart, r.NextReason,
		func() { r.Lift(anyHole()) },
		func() { r.SetDisplay(model.Display{Numbers: sign() > 0, Flip: sign() > 0, Turn: 15 * random.IntN(24)}) },
		func() { r.MoveCursor(sign(), 0) },
		func() { r.MoveCursor(0, sign()) },
		func() { history.TurnLine(sign()) },
		func() { history.GoTo(random.IntN(20)) },
		pick(random, rare),
		pick(random, r.openingCommands(random)),
		func() { r.config.Prefs.Change(func(s *store.Settings) { s.Indicator, s.GoodJumps = false, false }) },
	}
}

var smallPuzzles = sync.OnceValue(func() []catalog.Entry {
	return slices.DeleteFunc(catalog.All(), func(e catalog.Entry) bool { return e.Puzzle.Board.Holes().Len() > 37 })
})

// openingCommands returns every command that opens or saves a game.
func (r *rig) openingCommands(random *rand.Rand) []func() {
	e := pick(random, smallPuzzles())
	origin := store.FromCatalog(e.ID)
	if random.IntN(2) == 0 {
		e = catalog.Entry{Puzzle: pick(random, variants())}
		origin = store.Origin{}
	}
	path := filepath.Join(r.dir, "monkey.peg")
	commands := []func(){
		func() { r.Resume(e.Puzzle, origin) },
		func() { r.Advance(e.Puzzle, origin) },
		func() { r.Start(e.Puzzle, store.Origin{Kind: store.MyBoard, ID: "board"}) },
		func() { r.Retry(e.Puzzle, origin) },
		func() { r.paste(r.Excerpt()) },
	}
	if r.CanRetreat() {
		commands = append(commands, r.Retreat)
	}
	if random.IntN(10) == 0 {
		if games := r.config.Store.Games(); games != nil {
			return []func(){func() { r.ResumeListed(games[0]) }}
		}
	}
	if !r.SavesApart() {
		commands = append(commands, func() { r.check(r.SaveAs(path)) })
	}
	if r.Document.File.Path != "" {
		commands = append(commands, func() { _ = r.Save() }, func() { _ = r.SaveBoth() }, func() { r.openFile(path) })
	}
	return commands
}

// modeCommands returns every command of the mode on show.
func (r *rig) modeCommands(random *rand.Rand) []func() {
	switch mode := r.Mode().(type) {
	case *Answer:
		return []func(){mode.AskLonger, mode.ShowBestEnding}
	case *Choice:
		return []func(){
			mode.TakeAnyway,
			func() { mode.TakeFinish(model.Finish{Stuck: random.IntN(4)}) },
			func() { mode.SuggestStuck(func(*solver.Salvage) {}) },
		}
	case *Replay:
		return []func(){
			mode.TogglePlaying, mode.PlayOn, mode.Close,
			func() { mode.Seek(random.IntN(40) - 2) },
			func() { mode.SeekStep(1 - 2*random.IntN(2)) },
			func() { mode.Practise(Guide(random.IntN(4))) },
		}
	}
	return nil
}

// act runs one command, or lets time or work go on.
func (r *rig) act(random *rand.Rand) {
	r.events = nil
	r.Late = random.IntN(2) == 0
	if random.IntN(3) == 0 {
		pick(random, []func(){r.Work, r.Drain, r.Settle, func() { r.Wait(time.Second) }, func() { r.SetAway(random.IntN(2) == 0) }})()
		return
	}
	before := r.Deliveries
	pick(random, append(r.sessionCommands(random), r.modeCommands(random)...))()
	// An answer that comes within the grace has an event of its own.
	if answers := r.Deliveries - before; len(r.events) < 1 || len(r.events) > 1+answers {
		r.tb.Fatalf("a command with %d answers ended in %v", answers, r.events)
	}
}

// fault says what is wrong with the session, if anything.
func (r *rig) fault() string {
	doc := r.Excerpt()
	pegs, err := doc.Puzzle.After(doc.Jumps)
	if r.InReverse() {
		pegs = r.View.Pegs(doc.Puzzle.Start)
	}
	showsOther := r.choice() != nil || r.Replay() != nil && r.Replay().SlipShown()
	if err != nil || !showsOther && pegs != r.Shown() {
		return fmt.Sprint("the game does not replay: ", err)
	}
	if _, attempts := r.Game.Attempt(); attempts != len(r.Score.Tries()) {
		return "an attempt has no try"
	}
	if len(r.Shown().Marks()) != len(r.Puzzle().Start.Marks()) {
		return "a marked peg has gone"
	}
	if replay := r.Replay(); replay != nil && replay.Puzzle.Display != r.Puzzle().Display {
		return "the replay lies otherwise than the game"
	}
	if a := r.answer(); a != nil {
		if hint, shown := a.Hint(); shown && !slices.Contains(r.Puzzle().Board.Jumps(r.Shown()), hint) {
			return fmt.Sprint("an illegal hint: ", hint)
		}
	}
	return ""
}

// monkey acts at random, checks the session after each action, and returns what was on show each time.
func monkey(t *testing.T, seed uint64, actions int) (trace []string) {
	r := newRig(t, "english")
	random := rand.New(rand.NewPCG(seed, seed))
	r.Budget = 5000
	for i := range actions {
		if i%250 == 0 {
			r.reopen()
		}
		r.act(random)
		if fault := r.fault(); fault != "" {
			t.Fatalf("after action %d, %s", i, fault)
		}
		trace = append(trace, fmt.Sprintf("%T %v %v %v %v", r.Mode(), r.events, r.Excerpt().Jumps, r.Coach.Outlook(), r.Score.Try()))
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
	r := newRig(b, "english")
	random := rand.New(rand.NewPCG(1, 1))
	puzzles := catalog.All()
	heapAfterPlay := func() float64 {
		for range 10_000 {
			switch n := random.IntN(20); {
			case n == 0:
				e := pick(random, puzzles)
				r.Resume(e.Puzzle, store.FromCatalog(e.ID))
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
	before := heapAfterPlay()
	after := 0.0
	for b.Loop() {
		after = heapAfterPlay()
	}
	b.ReportMetric(after-before, "KiB-grown")
}
