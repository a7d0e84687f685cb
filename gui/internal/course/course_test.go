package course

import (
	"regexp"
	"strings"
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/solver"
	"pegsolitaire/solver/teach"
)

var chain = regexp.MustCompile(`[a-z]\d+(–[a-z]\d+)+`)

// adviceWins plays the jumps that a text names, in order, and returns how many there were.
func adviceWins(t *testing.T, p model.Puzzle, text string) int {
	t.Helper()
	var jumps []model.Jump
	for _, run := range chain.FindAllString(text, -1) {
		holes := strings.Split(run, "–")
		for i := range holes[1:] {
			var j model.Jump
			if err := j.UnmarshalText([]byte(holes[i] + "-" + holes[i+1])); err != nil {
				t.Fatal(err)
			}
			jumps = append(jumps, j)
		}
	}
	pegs, err := p.After(jumps)
	if err != nil || solver.New(p).Solve(t.Context(), pegs, solver.Limits{}).Verdict != solver.Solved {
		t.Errorf("following %q does not win %s: %v", text, p.Name, err)
	}
	return len(jumps)
}

func TestEachLessonPuzzleNamesJumpsThatWin(t *testing.T) {
	for _, e := range catalog.All() {
		if e.Group == "lessons" && adviceWins(t, e.Puzzle, e.Puzzle.About) == 0 {
			t.Errorf("%s names no jump", e.ID)
		}
	}
}

func TestEachLessonIsShortAndTrue(t *testing.T) {
	ids := map[string]bool{}
	for _, l := range Lessons() {
		p, _ := l.Puzzle()
		if sentences := strings.Count(l.Text, "."); ids[l.ID] || p.Name == "" || sentences < 2 || sentences > 3 {
			t.Fatalf("%s is repeated, has no puzzle, or has %d sentences", l.ID, sentences)
		}
		ids[l.ID] = true
		if l.Lost {
			if reasons := teach.Why(t.Context(), p, solver.Limits{}); len(reasons) != 1 || reasons[0].Colours == [3]model.Set{} {
				t.Errorf("%s is not lost by three colours", l.ID)
			}
			continue
		}
		steps, _ := teach.Plan(t.Context(), p, solver.Limits{})
		first, end := l.Span(len(steps))
		if first >= end || l.Shape != "" && steps[first].Shape != l.Shape {
			t.Fatalf("%s does not fit its plan: %v", l.ID, steps)
		}
		for _, step := range steps[:first] {
			p.Start, _ = p.After(step.Jumps)
		}
		adviceWins(t, p, l.Text)
		named := strings.Join(chain.FindAllString(l.Text, -1), " ")
		if l.Rounds != nil && named != "" && !strings.HasPrefix(named, strings.ReplaceAll(steps[first].Jumps[0].String(), "-", "–")) {
			t.Errorf("%s names %s, but its arrow shows %v", l.ID, named, steps[first].Jumps[0])
		}
	}
}
