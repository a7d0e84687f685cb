package teach

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/solver/teach/internal/sheet"
)

// WriteSheet writes a plan from p.Start as one HTML page that needs no other
// file, to be printed in black and white. It writes nothing if a jump is illegal.
// The remarks are by the index of their jump in the whole plan.
func WriteSheet(w io.Writer, p model.Puzzle, steps []Step, remarks map[int]string, words Words) error {
	page := sheet.Page{Title: cmp.Or(model.PlainText(p.Name), words.T("Peg solitaire")), Language: words.Language(), Puzzle: p}
	start := sheet.Panel{Heading: words.T("The start"), Pegs: p.Start}
	pegs := p.Start
	played := 0
	for i, s := range steps {
		after, err := p.From(pegs).After(s.Jumps)
		if err != nil {
			return fmt.Errorf("step %d, %w", i+1, err)
		}
		if len(s.Jumps) == 0 {
			return fmt.Errorf("step %d has no jumps", i+1)
		}
		panel := sheet.Panel{Number: i + 1, Heading: words.Step(p, s), Advice: words.Advice(p, s), Pegs: pegs, Jumps: s.Jumps}
		panel.Chant = words.chant(s)
		for range s.Jumps {
			panel.Remarks = append(panel.Remarks, model.PlainText(remarks[played]))
			played++
		}
		if s.Shape != Move {
			panel.Blocks = []sheet.Block{blockOf(s, 0)}
			panel.Helpers = model.SetOf(s.Helper)
			start.Blocks = append(start.Blocks, blockOf(s, i+1))
		}
		page.Steps = append(page.Steps, panel)
		pegs = after
	}
	page.Lead = words.N(len(steps), "A plan in %d step.", "A plan in %d steps.")
	page.Key = []string{words.T("A dark disc is a peg. Make the jumps in the order of their numbers.")}
	if slices.ContainsFunc(steps, func(s Step) bool { return s.Shape != Move }) {
		page.Key = append(page.Key, words.T("The outlined block ends up empty, and every other hole ends as it began. "+
			"The helper has a ring, and a square marks the starting corner."))
		if !p.Labels().Numbers() {
			start.Advice = words.T("Each block has the number of the step that clears it.")
		}
	}
	page.Key = append(page.Key, words.Legend(p)...)
	page.Start = start
	page.End = sheet.Panel{Heading: words.T("The end"), Pegs: pegs}
	return sheet.Write(w, page)
}
