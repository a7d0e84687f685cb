package course

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"pegsolitaire/gui/internal/session/coach"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/solver"
	"pegsolitaire/solver/teach"
)

var chain = regexp.MustCompile(`[a-z]?\d+(–[a-z]?\d+)+`)

// namedJumps returns the jumps that a text names, in order.
func namedJumps(t *testing.T, p model.Puzzle, text string) (jumps []model.Jump) {
	t.Helper()
	for _, run := range chain.FindAllString(text, -1) {
		var holes []model.Hole
		for name := range strings.SplitSeq(run, "–") {
			h, err := p.Board.ParseHole(name)
			if err != nil {
				t.Fatal(err)
			}
			holes = append(holes, h)
		}
		for i := range holes[1:] {
			jumps = append(jumps, model.Jump{From: holes[i], To: holes[i+1]})
		}
	}
	return jumps
}

// adviceWins plays the jumps that a text names, and returns how many there were.
func adviceWins(t *testing.T, p model.Puzzle, text string) int {
	t.Helper()
	jumps := namedJumps(t, p, text)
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
		if l.Rounds == nil {
			adviceWins(t, p, l.Text)
			continue
		}
		plan := l.findPlan(t.Context(), solver.Limits{})
		first, end := l.Span(plan)
		if first >= end || l.Shape != "" && plan.Steps[first].Shape != l.Shape || !p.WonBy(coach.JumpsOf(plan.Steps)) {
			t.Fatalf("%s does not fit its plan: %v", l.ID, plan)
		}
		named := namedJumps(t, p, l.Text)
		shown := coach.JumpsOf(plan.Steps[first:end])
		if !slices.Equal(named, shown[:len(named)]) {
			t.Errorf("%s names %v, but its arrows show %v", l.ID, named, shown)
		}
	}
}

func TestEveryStartOfACourseWithAMeetingLeadsToOnePlan(t *testing.T) {
	starts := 0
	for _, s := range Syllabuses() {
		var rest []model.Jump
		for _, l := range s.Lessons {
			if s.Meeting == nil || !l.Whole {
				continue
			}
			plan := l.findPlan(t.Context(), solver.Limits{})
			jumps := coach.JumpsOf(plan.Steps[plan.Opening:])
			if plan.Opening == 0 || rest != nil && !slices.Equal(jumps, rest) {
				t.Errorf("%s goes %v", l.ID, plan)
			}
			rest = jumps
			starts++
		}
	}
	if starts != 4 {
		t.Errorf("%d starts are taught", starts)
	}
}

func TestTheLessonsOfEarlierReleasesKeepTheirIDs(t *testing.T) {
	const released = "jump finish stray three six ell english-threes english-top english-right english-bottom english-last " +
		"english-blocks english-memory english-alone slant triangle french-centre french"
	for id := range strings.FieldsSeq(released) {
		if !slices.ContainsFunc(Lessons(), func(l *Lesson) bool { return l.ID == id }) {
			t.Errorf("%s is gone", id)
		}
	}
}
