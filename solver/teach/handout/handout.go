// Package handout writes pages for people who have no program: a worksheet, its answer key, and a replay.
// Each is one HTML file that needs no other. Names and remarks are always text in it, never markup.
package handout

import (
	"cmp"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
	"pegsolitaire/solver/teach"
	"pegsolitaire/solver/teach/internal/diagram"
)

// Set is the puzzles of a worksheet.
type Set struct {
	Title, About string
	Tasks        []Task
}

// Task is one puzzle of a set.
type Task struct {
	// Number is its place in its pack or on its shelf. It is 0 for a puzzle on its own.
	Number int
	Puzzle model.Puzzle
	// Line is the answer, with its remarks, if it wins. Otherwise the key has one sought.
	Line pegfile.Line
}

// Single returns the set of one puzzle.
func Single(p model.Puzzle, line pegfile.Line) Set {
	return Set{Title: p.Name, Tasks: []Task{{Puzzle: p, Line: line}}}
}

// head is what every page begins with.
type head struct{ Language, Title string }

func headOf(title string, words teach.Words) head {
	return head{words.Language(), cmp.Or(model.PlainText(title), words.T("Peg solitaire"))}
}

// card is a puzzle as a page shows it.
type card struct {
	Number     int
	Name, Goal string
	Board      *diagram.Diagram
	// Large is set for a board that needs the page's whole width.
	Large bool
}

func cardOf(t Task, words teach.Words) card {
	p := t.Puzzle
	name := model.PlainText(p.Name)
	board := diagram.Of(p, cmp.Or(name, words.T("The start"))).NameHoles().RingFinish()
	width, height := board.Size()
	const largestInAColumn = 15
	return card{t.Number, name, goal(p, words), board, max(width, height) > largestInAColumn}
}

// goal says what to leave, and all that is special about the puzzle's rules.
func goal(p model.Puzzle, words teach.Words) string {
	sentences := []string{words.Leave(p)}
	for _, mark := range p.Start.Marks() {
		if mark.Bound && teach.Target(p).Pegs() > 1 {
			sentences = append(sentences, words.T("The peg on %v must end on %v.", p.Labels().Hole(mark.At), p.Labels().Hole(mark.Home)))
		}
	}
	return strings.Join(append(sentences, words.Legend(p)...), " ")
}

// jump is one entry of a list of jumps.
type jump struct{ Name, Remark string }

func listOf(p model.Puzzle, line pegfile.Line) (list []jump) {
	notes := line.Notes()
	for i, j := range line.Jumps {
		list = append(list, jump{p.Labels().Jump(j), notes[i]})
	}
	return list
}
