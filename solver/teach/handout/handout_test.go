package handout_test

import (
	"context"
	"encoding/json"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/model/pack"
	"pegsolitaire/model/pegfile"
	"pegsolitaire/solver"
	"pegsolitaire/solver/teach"
	"pegsolitaire/solver/teach/handout"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func everyKind() (set handout.Set) {
	for _, part := range must(pack.Parse(must(os.ReadFile("testdata/kinds.pegs")), "kinds.pegs")).Puzzles {
		doc := must(part.Document, part.Err)
		set.Tasks = append(set.Tasks, handout.Task{Number: part.Number, Puzzle: doc.Puzzle, Line: doc.Lines()[0]})
	}
	return set
}

func written(t *testing.T, write func(io.Writer) error) string {
	t.Helper()
	var page strings.Builder
	if err := write(&page); err != nil {
		t.Fatal(err)
	}
	wantCounts(t, page.String(), map[string]int{"NaN": 0, "Inf": 0, "ZgotmplZ": 0, "://": 0, "%!": 0})
	return page.String()
}

func wantCounts(t *testing.T, page string, counts map[string]int) {
	t.Helper()
	for text, want := range counts {
		if got := strings.Count(page, text); got != want {
			t.Errorf("the page has %q %d times, want %d", text, got, want)
		}
	}
}

func worksheet(t *testing.T, set handout.Set, size handout.Size) string {
	return written(t, func(w io.Writer) error { return handout.WriteWorksheet(w, set, size, teach.English) })
}

func key(ctx context.Context, t *testing.T, set handout.Set, limits solver.Limits) string {
	return written(t, func(w io.Writer) error { return handout.Solve(ctx, set, limits, func(int) {}).Write(w, teach.English) })
}

func replay(t *testing.T, p model.Puzzle, line pegfile.Line) string {
	return written(t, func(w io.Writer) error { return handout.WriteReplay(w, p, line, teach.English) })
}

func english() model.Puzzle {
	entry, _ := catalog.Find("english")
	return entry.Puzzle
}

func TestAWorksheetShowsEveryKindOfBoardAndNoAnswer(t *testing.T) {
	wantCounts(t, worksheet(t, everyKind(), handout.ForPencil), map[string]int{
		"<svg": 6, "<bdi>Wheel<": 1, "on the ringed hole 17.": 1, "exactly 4 pegs": 1,
		`class="marked"`: 1, `class="home"`: 1, `class="cuts"`: 1, `class="finish"`: 1, `class="holes numbered"`: 2,
		"a1-c1": 0, "the only jump": 0, "cannot be won": 0, `class="shafts" d=""`: 6,
	})
}

func TestCoinsGetTheLargestBoardThatFits(t *testing.T) {
	for grid, want := range map[string]string{"oo.": "width: 100mm", "oo" + strings.Repeat(".", 20): "too large for coins"} {
		page := worksheet(t, handout.Single(must(model.ParseGrid(model.Square, grid, "any")), pegfile.Line{}), handout.ForCoins)
		wantCounts(t, page, map[string]int{want: 1})
	}
}

func TestEveryAnswerInAKeyWins(t *testing.T) {
	set := everyKind()
	first := set.Tasks[0].Puzzle
	set.Tasks[0].Line = pegfile.Line{Jumps: first.Board.Jumps(first.Start)[:1], Remarks: map[int]string{0: "astray"}}
	page := key(t.Context(), t, set, solver.Limits{})
	wantCounts(t, page, map[string]int{"Solved in": 4, "This cannot be won": 2, "the only jump · so far": 1, "astray": 0, "<span>5-17<": 1})
	for i, section := range strings.Split(page, "<section")[1:5] {
		var list string
		for _, jump := range regexp.MustCompile(`<span>(.*?)<`).FindAllStringSubmatch(section, -1) {
			list += jump[1] + " "
		}
		if p := set.Tasks[i].Puzzle; !p.WonBy(must(pegfile.ParseMoves([]byte(list), "key", p))) {
			t.Errorf("%s does not win %s", list, p.Name)
		}
	}
}

func TestAKeySaysWhatIsNotKnown(t *testing.T) {
	limited := key(t.Context(), t, handout.Single(english(), pegfile.Line{}), solver.Limits{Positions: 1, Workers: 1})
	wantCounts(t, limited, map[string]int{"Not known": 1, "cannot be won": 0})
	stopped, stop := context.WithCancel(t.Context())
	stop()
	wantCounts(t, key(stopped, t, everyKind(), solver.Limits{}), map[string]int{"Not known": 5, "Solved in": 1})
}

func TestTheEnglishReplayIsSmallAndHoldsTheModelsPositions(t *testing.T) {
	p := english()
	jumps := solver.New(p).Solve(t.Context(), p.Start, solver.Limits{}).Jumps
	page := replay(t, p, pegfile.Line{Jumps: jumps})
	var frames []struct{ Holes string }
	err := json.Unmarshal([]byte(regexp.MustCompile(`const positions = (.*);`).FindStringSubmatch(page)[1]), &frames)
	if err != nil || len(page) >= 100<<10 || len(frames) != 32 {
		t.Fatal(err, len(page), len(frames))
	}
	for i, pegs := range p.Positions(jumps) {
		for h := range p.Board.Holes().All() {
			if (frames[i].Holes[p.Board.Number(h)-1] == 'p') != pegs.Has(h) {
				t.Fatalf("after %d jumps, %v is wrong in %s", i, h, frames[i].Holes)
			}
		}
	}
	if handout.WriteReplay(io.Discard, p, pegfile.Line{Jumps: jumps[1:]}, teach.English) == nil {
		t.Error("an illegal line was written")
	}
}

func TestRowsAreReadAsTheyAreSeen(t *testing.T) {
	p := must(model.ParseGrid(model.Square, "oo./...", "any"))
	p.Display = model.Display{Turn: 90, Numbers: true}
	text := regexp.MustCompile(`<.*?>`).ReplaceAllString(replay(t, p, pegfile.Line{Jumps: p.Board.Jumps(p.Start)}), "")
	wantCounts(t, text, map[string]int{"Row 1: 4 Empty, 1 Peg.": 1, "Row 3: 6 Empty, 3 Empty.": 1, "Jump from 1 over 2 to 3.": 1})
}

func TestNamesAndRemarksStayTextOnEveryPage(t *testing.T) {
	const markup = `</script><img src=x>"`
	p := must(model.ParseGrid(model.Square, "oo.", "any"))
	p.Name = markup
	line := pegfile.Line{Jumps: p.Board.Jumps(p.Start), Remarks: map[int]string{0: markup}}
	set := handout.Set{Title: markup, About: markup, Tasks: []handout.Task{{Number: 1, Puzzle: p, Line: line}}}
	plan := written(t, func(w io.Writer) error {
		return teach.WriteSheet(w, p, teach.Cut(p, line.Jumps), line.Remarks, teach.English)
	})
	for page, shown := range map[string]int{
		worksheet(t, set, handout.ForPencil): 5, key(t.Context(), t, set, solver.Limits{}): 5, replay(t, p, line): 4, plan: 3,
	} {
		wantCounts(t, page, map[string]int{"<img": 0, "&lt;/script&gt;&lt;img src=x&gt;&#34;": shown})
	}
}
