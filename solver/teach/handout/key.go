package handout

import (
	"context"
	_ "embed" // the template
	"io"

	"pegsolitaire/model/pegfile"
	"pegsolitaire/solver"
	"pegsolitaire/solver/teach"
	"pegsolitaire/solver/teach/internal/diagram"
)

// Key is the answers to a set. Only Solve makes one, so it holds nothing that was not checked.
type Key struct {
	title   string
	answers []answer
}

type answer struct {
	Task
	verdict solver.Verdict
}

// Solve answers each task within limits of its own, and tells progress how many are done.
// Once the context has ended, those that need a search are left as not known.
func Solve(ctx context.Context, set Set, limits solver.Limits, progress func(done int)) Key {
	key := Key{title: set.Title}
	for i, task := range set.Tasks {
		progress(i)
		key.answers = append(key.answers, solve(ctx, task, limits))
	}
	return key
}

func solve(ctx context.Context, t Task, limits solver.Limits) answer {
	p := t.Puzzle
	if p.WonBy(t.Line.Jumps) {
		return answer{t, solver.Solved}
	}
	r := solver.Result{Verdict: solver.Unknown}
	if ctx.Err() == nil {
		r = solver.New(p).Solve(ctx, p.Start, limits) // which replays what it finds
	}
	t.Line = pegfile.Line{Jumps: r.Jumps}
	return answer{t, r.Verdict}
}

// Unknown counts the puzzles that were not decided.
func (k Key) Unknown() (count int) {
	for _, a := range k.answers {
		if a.verdict == solver.Unknown {
			count++
		}
	}
	return count
}

//go:embed key.html
var keySource string

var keyLayout = diagram.Page(paperSource + keySource)

type worked struct {
	card
	Verdict string
	Jumps   []jump
}

// Write writes the key as a page.
func (k Key) Write(w io.Writer, words teach.Words) error {
	page := struct {
		head
		Lead    string
		Answers []worked
	}{head: headOf(k.title, words)}
	page.Lead = words.T("Each jump names the hole that a peg leaves and the hole where it lands. Other answers may win too.")
	page.Title = words.T("%s: %s", words.T("Answers"), page.Title)
	for _, a := range k.answers {
		entry := worked{card: cardOf(a.Task, words)}
		switch a.verdict {
		case solver.Solved:
			entry.Verdict = words.N(len(a.Line.Jumps), "Solved in %d jump", "Solved in %d jumps")
			entry.Jumps = listOf(a.Puzzle, a.Line)
		case solver.Impossible:
			entry.Verdict = words.T("This cannot be won")
		default:
			entry.Verdict = words.T("Not known: the search ended before it found out.")
		}
		page.Answers = append(page.Answers, entry)
	}
	return keyLayout().Execute(w, page)
}
