package files

import (
	"context"
	"io"
	"slices"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/library"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
	"pegsolitaire/solver"
	"pegsolitaire/solver/teach/handout"
)

// paper is a page that is made of some puzzles.
type paper int

const (
	worksheet paper = iota
	coinWorksheet
	answers
)

type destination int

const (
	toFile destination = iota
	toBrowser
)

// Shelf is the gallery's shelf that has the selection: one of the library's, or else some puzzles with a title.
type Shelf struct {
	Library *library.Shelf
	Title   string
	Puzzles []model.Puzzle
}

// choice is some puzzles that can go on paper.
type choice struct {
	label, title string
	count        int
	// hasGame is set if the puzzle on the board is among them.
	hasGame bool
	// read may be slow, and may be called from any goroutine.
	read func(context.Context) handout.Set
}

func (f *Files) hasPuzzles() bool {
	_, selected := f.links.Selected()
	return selected || f.links.Playing()
}

// choices returns the gallery's shelf and its selected puzzle, or else the puzzle on the board.
func (f *Files) choices() []choice {
	s := f.session
	if p, selected := f.links.Selected(); selected {
		return []choice{f.shelfChoice(f.links.Shelf()), f.single(p, pegfile.Line{})}
	}
	p := f.named(s.Original())
	known := s.Excerpt()
	if r := s.SolutionAtHand(); r != nil {
		known = r.Excerpt()
	}
	return []choice{f.single(p, known.Lines()[0])}
}

func (f *Files) single(p model.Puzzle, line pegfile.Line) choice {
	return choice{
		label: i18n.T("This puzzle"), title: p.Name, count: 1, hasGame: f.isGame(p),
		read: func(context.Context) handout.Set { return handout.Single(p, line) },
	}
}

func (f *Files) isGame(p model.Puzzle) bool {
	return store.PuzzleKey(p) == store.PuzzleKey(f.session.Original())
}

func (f *Files) shelfChoice(shelf Shelf) choice {
	c := choice{title: shelf.Title, count: len(shelf.Puzzles), hasGame: slices.ContainsFunc(shelf.Puzzles, f.isGame)}
	c.read = func(context.Context) handout.Set {
		set := handout.Set{Title: shelf.Title}
		for i, p := range shelf.Puzzles {
			set.Tasks = append(set.Tasks, handout.Task{Number: i + 1, Puzzle: p})
		}
		return set
	}
	if own := shelf.Library; own != nil {
		key := store.PuzzleKey(f.session.Original())
		c.title = words.Shelf(own)
		c.count = own.Tally(nil).Playable
		c.hasGame = slices.ContainsFunc(own.Puzzles, func(p library.Summary) bool { return p.Key == key })
		c.read = func(ctx context.Context) handout.Set { return setOf(ctx, own) }
	}
	c.label = i18n.N(c.count, "The whole set: %d puzzle", "The whole set: %d puzzles")
	return c
}

// setOf reads a shelf's puzzles. One that cannot be read leaves a gap in the numbers.
func setOf(ctx context.Context, shelf *library.Shelf) handout.Set {
	set := handout.Set{Title: words.Shelf(shelf)}
	if shelf.IsPack() {
		set.About = shelf.About
	}
	lines := shelf.Lines()
	for at := 0; at < len(shelf.Puzzles) && ctx.Err() == nil; at++ {
		e := shelf.Entry(at)
		if e.Err == nil {
			e.Puzzle.Name, _ = words.Puzzle(e.Puzzle, e.Origin.CatalogID())
			set.Tasks = append(set.Tasks, handout.Task{Number: at + 1, Puzzle: e.Puzzle, Line: lines[at]})
		}
	}
	return set
}

// askPaper asks which puzzles go on which page, and then prints or exports that.
func (f *Files) askPaper(page paper, to destination) {
	k := f.host.Kit()
	choices := f.choices()
	chosen := choices[0]
	name := k.Paragraph(chosen.title)
	body := controls.Column(controls.Margin, name)
	if len(choices) > 1 {
		body.Add(k.Options([]string{choices[0].label, choices[1].label}, 0, func(i int) {
			chosen = choices[i]
			name.SetText(chosen.title)
		}).Container)
	}
	pages := []string{i18n.T("Worksheet"), i18n.T("Large, for coins"), i18n.T("Answers")}
	body.Add(k.Options(pages, int(page), func(i int) { page = paper(i) }).Container)
	var d *shell.Dialog
	accept := shell.Offer{Label: i18n.T("Export…"), Run: func() {
		d.Dismiss()
		ending := [...]string{"-worksheet.html", "-coins.html", "-answers.html"}[page]
		f.exportSlow(i18n.T("Save the page"), store.FileStem(chosen.title)+ending, f.paperWork(chosen, page))
	}}
	if to == toBrowser {
		accept = shell.Offer{Label: i18n.T("Print"), Run: func() {
			d.Dismiss()
			f.await(f.paperWork(chosen, page), f.showPage)
		}}
	}
	d = f.host.Show(i18n.T("Worksheet"), 520, body, accept, shell.Offer{Label: i18n.T("Cancel")})
}

func (f *Files) paperWork(c choice, page paper) slowWork {
	var work slowWork
	if page != answers {
		size := [...]handout.Size{worksheet: handout.ForPencil, coinWorksheet: handout.ForCoins}[page]
		work.make = func(j *job.Job, out io.Writer, _ func(int)) error {
			return handout.WriteWorksheet(out, c.read(j.Context()), size, words.Teach)
		}
		return work
	}
	work.steps = c.count
	var limits solver.Limits
	work.prepare = func() {
		if c.hasGame {
			f.session.Score.Help()
		}
		limits = f.jobs.Limits(job.FirstTimeout, job.SmallMemory, 0)
	}
	work.make = func(j *job.Job, out io.Writer, progress func(int)) error {
		return handout.Solve(j.Context(), c.read(j.Context()), limits, progress).Write(out, words.Teach)
	}
	return work
}
