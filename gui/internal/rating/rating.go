// Package rating finds out, in the background, how hard the player's own puzzles are. It does not import Fyne.
package rating

import (
	"cmp"
	"slices"
	"time"

	"pegsolitaire/gui/internal/job"
	"pegsolitaire/model"
	"pegsolitaire/model/pack"
	"pegsolitaire/solver"
	"pegsolitaire/solver/generate"
)

const (
	timeout = 2 * time.Second
	// pause lets the player scroll past puzzles without any work being done on them.
	pause = 150 * time.Millisecond
)

// Rating is how hard a puzzle is. Only one that is Solved has a score.
type Rating struct {
	Verdict solver.Verdict
	Score   generate.Score
}

// compare puts the easier first, and those with no score last.
func (r Rating) compare(other Rating) int {
	rank := func(r Rating) int { return slices.Index([]solver.Verdict{solver.Unknown, solver.Solved}, r.Verdict) }
	return cmp.Or(rank(other)-rank(r), cmp.Compare(r.Score, other.Score))
}

// Book keeps the ratings that have been found. Use it on the goroutine that owns its runner.
type Book struct {
	jobs    *job.Runner
	task    *job.Task
	known   map[string]Rating // by spelling
	sought  []model.Puzzle
	unpause func()
}

// New returns an empty book.
func New(jobs *job.Runner) *Book {
	return &Book{jobs: jobs, task: jobs.Task(), known: map[string]Rating{}, unpause: func() {}}
}

// Of returns a puzzle's rating, if it has been found.
func (b *Book) Of(p model.Puzzle) (Rating, bool) {
	r, known := b.known[p.Spelling()]
	return r, known
}

// EasiestFirst returns a pack's parts in the order of the ratings that have been found. Equals keep their order.
func (b *Book) EasiestFirst(parts []pack.Part) []pack.Part {
	ratings := make([]Rating, len(parts))
	order := make([]int, len(parts))
	for i, part := range parts {
		ratings[i], _ = b.Of(part.Document.Puzzle)
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, k int) int { return ratings[i].compare(ratings[k]) })
	sorted := make([]pack.Part, len(parts))
	for i, from := range order {
		sorted[i] = parts[from]
	}
	return sorted
}

// Seek rates some puzzles in place of those that were being sought, and calls heard after each, with how many are left.
func (b *Book) Seek(puzzles []model.Puzzle, heard func(left int)) {
	b.Stop()
	b.sought = slices.DeleteFunc(slices.Clone(puzzles), func(p model.Puzzle) bool {
		_, known := b.Of(p)
		return known
	})
	sought := b.sought
	if len(sought) == 0 {
		heard(0)
		return
	}
	limits := b.jobs.Limits(timeout, job.SmallMemory, 0)
	limits.Workers = 1
	b.task.Go(func(j *job.Job) {
		for i, p := range sought {
			r := Rating{Verdict: solver.New(p).Solve(j.Context(), p.Start, limits).Verdict}
			if j.Context().Err() != nil {
				return
			}
			if r.Verdict == solver.Solved {
				r.Score = generate.ScoreOf(p)
			}
			j.Tell(func() {
				b.known[p.Spelling()] = r
				heard(len(sought) - i - 1)
			})
		}
	})
}

// SeekSoon is Seek after a pause, for the puzzles in view. It does nothing if all of them are being sought already.
func (b *Book) SeekSoon(puzzles []model.Puzzle) {
	isNew := func(p model.Puzzle) bool { return !slices.Contains(b.sought, p) }
	if len(puzzles) > 0 && !slices.ContainsFunc(puzzles, isNew) {
		return
	}
	b.Stop()
	b.sought = puzzles
	if len(puzzles) > 0 {
		b.unpause = b.jobs.Later(pause, func() { b.Seek(puzzles, func(int) {}) })
	}
}

// Stop ends the seeking.
func (b *Book) Stop() {
	b.unpause()
	b.task.Drop()
	b.sought = nil
}
