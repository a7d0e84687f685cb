package editor

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/boardview"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/scene"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
)

// solutionsPanel replays the drawing's solutions on the editor's own board, which leaves the game in play alone.
type solutionsPanel struct {
	host  shell.Host
	board *boardview.View
	all   fyne.CanvasObject

	puzzle        model.Puzzle
	solutions     [][]model.Jump
	shown, played int

	title                      *controls.Text
	list                       *controls.List
	earlier, later, back, next *controls.Button
}

func newSolutionsPanel(host shell.Host, board *boardview.View, leave func()) *solutionsPanel {
	k := host.Kit()
	s := &solutionsPanel{host: host, board: board}
	s.title = k.Text("", controls.Font{Size: controls.TitleSize, Bold: true, Lines: 1, Align: fyne.TextAlignCenter})
	s.earlier = k.Button(controls.Face{Icon: controls.Previous}, func() { s.step(0, -1) })
	s.later = k.Button(controls.Face{Icon: controls.Next}, func() { s.step(0, 1) })
	s.list = k.List(s.goTo)
	s.back = k.Push(i18n.T("Back"), func() { s.step(-1, 0) })
	s.next = k.Button(controls.Face{Label: i18n.T("Next"), Style: controls.Primary}, func() { s.step(1, 0) })
	s.all = controls.Column(controls.Gap,
		controls.Row(controls.Gap, s.earlier, controls.Stretch(s.title), s.later),
		controls.Stretch(controls.Inset(2, 2, s.list, k.Surface(controls.Stage, controls.Radius))),
		controls.Row(controls.Gap, k.Sized(84, 0, s.back), controls.Stretch(s.next)),
		k.Push(i18n.T("Return to the drawing"), leave))
	return s
}

func (s *solutionsPanel) open(p model.Puzzle, solutions [][]model.Jump) {
	s.puzzle, s.solutions = p, solutions
	s.shown, s.played = 0, 0
}

func (s *solutionsPanel) line() []model.Jump { return s.solutions[s.shown] }

// step goes along the jumps, or to the start of another solution.
func (s *solutionsPanel) step(jumps, solutions int) {
	if other := s.shown + solutions; solutions != 0 && other >= 0 && other < len(s.solutions) {
		s.shown = other
		s.played = 0
	}
	s.goTo(s.played + jumps)
}

func (s *solutionsPanel) goTo(played int) {
	played = max(0, min(played, len(s.line())))
	if played == s.played+1 && s.host.Kit().Animated {
		s.board.Fly(s.line()[s.played])
	}
	s.played = played
	s.host.Render()
}

func (s *solutionsPanel) scene() scene.Scene {
	line := s.line()
	sc := scene.Of(s.puzzle, s.puzzle.Positions(line)[s.played])
	if s.played < len(line) {
		sc.Arrow(line[s.played])
	}
	return sc
}

func (s *solutionsPanel) render() {
	line := s.line()
	s.title.SetText(i18n.T("Solution %d of %d", s.shown+1, len(s.solutions)))
	s.earlier.SetEnabled(s.shown > 0)
	s.later.SetEnabled(s.shown+1 < len(s.solutions))
	s.back.SetEnabled(s.played > 0)
	s.next.SetEnabled(s.played < len(line))
	s.list.Set(len(line), min(s.played, len(line)-1), func(row int) controls.Item {
		item := controls.Item{Lead: strconv.Itoa(row + 1), Text: words.Chain(s.puzzle.Labels(), line[row]), Dim: row > s.played}
		if s.shown > 0 && !slices.Contains(s.solutions[0], line[row]) {
			item.Trail = i18n.T("not in solution 1")
		}
		return item
	})
}
