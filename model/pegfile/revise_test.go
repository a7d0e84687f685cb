package pegfile_test

import (
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

const quotedHeading = "The file held this before"

func parsePeg(t rapid.TB, text string) pegfile.Document {
	t.Helper()
	doc, err := pegfile.Parse([]byte(text), "saved.peg", pegfile.Options{})
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return doc
}

func TestFormatTwoStaysReadable(t *testing.T) {
	data := mustRead(t, "testdata/format2.peg")
	doc := parsePeg(t, string(data))
	remarks := map[int]string{0: "The usual start: #1 // by far", 2: `a {brace} and a \`}
	if !maps.Equal(doc.Remarks, remarks) || fmt.Sprint(doc.Others) != "[d2-d4 b3-d3 {the mirror image} f4-d4]" {
		t.Errorf("read as %v and %v", doc.Remarks, doc.Others)
	}
	if !bytes.Equal(pegfile.Format(doc), data) {
		t.Errorf("written as\n%s", pegfile.Format(doc))
	}
	expectMoves(t, string(data), english(t), "d2-d4 f3-d3 e1-e3")
}

func TestRemarksAsPeopleTypeThem(t *testing.T) {
	for list, want := range map[string]string{
		"a3-a1{good}c3-a3":                              "a3-a1 {good} c3-a3",
		"4-1 {not 6-1} 6-4 {one} {two}":                 "a3-a1 {not 6-1} c3-a3 {one two}",
		"a3-a1 {over\nname: two lines} c3-a3 // {no}":   "a3-a1 {over name: two lines} c3-a3",
		"a3-a1\n  {below {and} nested}\n  c3-a3 {}":     `a3-a1 {below \{and\} nested} c3-a3`,
		"a3 NE {up} c3 W":                               "a3-a1 {up} c3-a3",
		"{0,2}-{0,0} {2,2}-{0,2}":                       "a3-a1 c3-a3",
		"{try c3-a1} a3-a1":                             "a3-a1",
		"a3-a1 c5-a3 a4-a2 a1-a3 {half way} -c5 {done}": "",
	} {
		doc, err := pegfile.Parse([]byte(fifteen+"other: "+list), "a.peg", pegfile.Options{})
		if got := strings.Trim(fmt.Sprint(doc.Others), "[]"); got != want || (err == nil) != (want != "") {
			t.Errorf("%q: got %s, %v", list, got, err)
		}
	}
	_, err := pegfile.Parse([]byte(fifteen+"moves: a3-a1\n c3-a3 {or a1-c3"), "a.peg", pegfile.Options{})
	if fault := refusal(t, err); fault.Line != 7 || !strings.Contains(fault.Cause, "no closing") {
		t.Errorf("an open remark: %v", err)
	}
}

func TestReviseTouchesOnlyWhatDiffers(t *testing.T) {
	const row = "o o . o . o\n"
	for name, c := range map[string]struct{ before, content, after string }{
		"a name": {
			"// Mine\r\nNAME :  Old\r\n\r\noo.\r\n", "name: New\noo.",
			"// Mine\r\nNAME :  New\r\n\r\noo.\r\n",
		},
		"new keys": {
			"// Mine\noo.", "name: New\nlattice: diagonal\nfinish: c1\noo.",
			"// Mine\nname: New\nlattice: diagonal\nfinish: c1\noo.",
		},
		"a finish": {
			"about: Gone\nFinish: \"c1\"  # far\noo.\n", "oo.",
			"Finish: any  # far\noo.\n",
		},
		"a peg": {
			"#OO# // top\n// middle\nO.OO // end\n", "#o.#\noooo",
			"#O.# // top\n// middle\nOOOO // end\n",
		},
		"a row": {
			"lattice: square\n #o# // top\n o.o // end\n", "#o#\nooo\no.o",
			"lattice: square\n #o# // top\n ooo\n o.o // end\n",
		},
		"more jumps": {
			row + "moves: A1 to C1 // first\n", row + "moves: a1-c1 c1-e1",
			row + "moves: A1 to C1 // first\n       c1-e1\n",
		},
		"more numbers": {
			row + "moves: 1-3\n", row + "moves: a1-c1 c1-e1",
			row + "moves: 1-3\n       3-5\n",
		},
		"fewer jumps": {
			row + "moves: a1-c1\n// then\n c1-e1 # why not\n", row + "moves: a1-c1",
			row + "moves: a1-c1\n// then\n# why not\n",
		},
		"words beside a jump": {
			row + "moves: a1-c1\n c1-e1 at last\n", row + "moves: a1-c1",
			row + "moves: a1-c1\n// c1-e1 at last\n",
		},
		"a line put aside": {
			"format: 1\n" + row + "moves: 1. A1→C1\n", row + "other: a1-c1",
			"format: 2\n" + row + "other: 1. A1→C1\n",
		},
		"a line taken up": {
			"format: 2\n" + row + "other: 1-3-5\n", row + "moves: a1-c1 c1-e1",
			"format: 1\n" + row + "moves: 1-3-5\n",
		},
		"a remark": {
			row + "moves: a1-c1 // one\n C1 to E1\n", row + "moves: a1-c1 {good} c1-e1",
			"format: 2\n" + row + "moves: a1-c1 {good} // one\n C1 to E1\n",
		},
		"a first jump": {
			"moves: none // yet\n" + row, row + "moves: a1-c1",
			"moves: a1-c1 // yet\n" + row,
		},
		"an unreadable text": {
			"o x\n", "oo.",
			"format: 1\nlattice: square\nfinish: any\n\no o .\n\n// " + quotedHeading + ":\n// o x\n",
		},
		"nothing": {"", "oo.", "format: 1\nlattice: square\nfinish: any\n\no o .\n"},
	} {
		if got := string(pegfile.Revise([]byte(c.before), parsePeg(t, c.content))); got != c.after {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, c.after)
		}
	}
}

func TestReviseKeepsJumpsThatAreNoLongerLegal(t *testing.T) {
	const original = "o o . o .\nmoves: a1-c1 c1-e1 {neat}\n"
	doc := parsePeg(t, original)
	doc.Puzzle.Start.Set = doc.Puzzle.Start.Without(model.Hole{Col: 3})
	revised := pegfile.Revise([]byte(original), doc)
	if string(revised) != "o o . . .\nmoves: a1-c1\n// Not legal: c1-e1 {neat}\n" || !bytes.Equal(pegfile.Revise(revised, doc), revised) {
		t.Errorf("got\n%s", revised)
	}
}

var remarkTexts = rapid.Map(rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{
	"}", "{", `\`, `\}`, "a // b", "# c", "moves: a1-c1", "d2-d4", `\u200b`, "a\u200bb\u00ad", "｛x｝", "//",
})), model.PlainText)

// drawLine plays on from the first jumps of another line.
func drawLine(t *rapid.T, p model.Puzzle, like pegfile.Line) (line pegfile.Line) {
	shared := oneOf(t, "shared", 0, 1, 3, 99, 99)
	pegs := p.Start
	for i := range min(shared, len(like.Jumps)) + oneOf(t, "more", 0, 1, 2, 12) {
		legal := p.Board.Jumps(pegs)
		if len(legal) == 0 || p.WonAt(pegs) {
			break
		}
		jump := oneOf(t, "jump", legal...)
		remark := ""
		if i < min(shared, len(like.Jumps)) && slices.Contains(legal, like.Jumps[i]) {
			jump, remark = like.Jumps[i], like.Remarks[i]
		}
		if rapid.IntRange(0, 9).Draw(t, "remarked") == 9 {
			remark = remarkTexts.Draw(t, "remark")
		}
		if remark != "" && line.Remarks == nil {
			line.Remarks = map[int]string{}
		}
		if remark != "" {
			line.Remarks[i] = remark
		}
		pegs, _ = p.Play(pegs, jump)
		line.Jumps = append(line.Jumps, jump)
	}
	return line
}

// withLines gives a document lines of play that are like those of another.
func withLines(t *rapid.T, doc, like pegfile.Document) pegfile.Document {
	models := append([]pegfile.Line{{Jumps: like.Jumps, Remarks: like.Remarks}}, like.Others...)
	main := drawLine(t, doc.Puzzle, oneOf(t, "model", models...))
	doc.Jumps = main.Jumps
	doc.Remarks = main.Remarks
	doc.Others = nil
	for range rapid.IntRange(0, 3).Draw(t, "others") {
		if other := drawLine(t, doc.Puzzle, oneOf(t, "model", models...)); other.Jumps != nil {
			doc.Others = append(doc.Others, other)
		}
	}
	return doc
}

var (
	jumpText     = regexp.MustCompile(`([a-z]\d+)-([a-z]\d+)`)
	takesComment = regexp.MustCompile(`^(?:format|lattice|finish|moves|other|[ o.]*[o.]$| +[a-z])`)
)

// personalise respells a text as a player might, and returns the notes that it added.
func personalise(t *rapid.T, text string) (changed string, notes []string) {
	note := func(format string) string {
		notes = append(notes, fmt.Sprintf(format, len(notes)))
		return notes[len(notes)-1]
	}
	var lines []string
	for line := range strings.SplitSeq(strings.TrimSuffix(text, "\n"), "\n") {
		if rapid.IntRange(0, 4).Draw(t, "above") == 0 {
			lines = append(lines, note(oneOf(t, "comment", "// note %d: d2-d4 {", "# words %d;")))
		}
		commented := takesComment.MatchString(line) && rapid.Bool().Draw(t, "beside")
		isList := strings.HasPrefix(line, "moves:") || strings.HasPrefix(line, "other:")
		if isList && !strings.Contains(line, "{") {
			line = jumpText.ReplaceAllString(line, oneOf(t, "spelling", "$1-$2", "$1 to $2,", "${1}x$2", "$1-$2\n"))
			line = strings.TrimSuffix(line, "\n")
		}
		if commented {
			line += note(oneOf(t, "comment", " // beside %d}", " # beside %d;"))
		}
		if isList && rapid.IntRange(0, 5).Draw(t, "prose") == 0 {
			line += "\n" + note("Now 2%d pegs are left.")
		}
		lines = append(lines, line)
	}
	return strings.ReplaceAll(strings.Join(lines, "\n")+oneOf(t, "last", "", "\n"), "\n", oneOf(t, "end", "\n", "\r\n")), notes
}

// content leaves out of a document what Revise need not keep.
func content(doc pegfile.Document) pegfile.Document {
	doc.Ignored = nil
	doc.Others = slices.SortedFunc(slices.Values(doc.Others), func(a, b pegfile.Line) int {
		return strings.Compare(a.String(), b.String())
	})
	return uncommented(doc)
}

// uncommented leaves out the comments, which Format does not write.
func uncommented(doc pegfile.Document) pegfile.Document {
	doc.Comments = nil
	doc.Others = slices.Clone(doc.Others)
	for i := range doc.Others {
		doc.Others[i].Comments = nil
	}
	return doc
}

func TestReviseSaysTheDocumentAndKeepsEveryComment(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		old := drawDocument(t)
		old = withLines(t, old, old)
		original, notes := personalise(t, string(pegfile.Format(old)))
		if got := parsePeg(t, original); !reflect.DeepEqual(content(got), content(old)) {
			t.Fatalf("%s\nreads as\n%s", original, pegfile.Format(got))
		}
		if got := pegfile.Revise([]byte(original), content(old)); string(got) != original {
			t.Fatalf("%s\nwas changed for nothing to\n%s", original, got)
		}
		want := old
		switch oneOf(t, "change", "lines", "lines", "peg", "all") {
		case "peg":
			want.Puzzle.Start.Set = want.Puzzle.Start.Without(oneOf(t, "hole", slices.Collect(old.Puzzle.Board.Holes().All())...))
		case "all":
			want = drawDocument(t)
		}
		want = withLines(t, want, old)
		revised := string(pegfile.Revise([]byte(original), want))
		isLost := func(note string) bool { return !strings.Contains(revised, strings.TrimSpace(note)) }
		mixedEnds := strings.Contains(original, "\r") && strings.Count(revised, "\r\n") != strings.Count(revised, "\n")
		if !reflect.DeepEqual(content(parsePeg(t, revised)), content(want)) || slices.ContainsFunc(notes, isLost) ||
			mixedEnds || strings.Contains(revised, quotedHeading) {
			t.Fatalf("%s\nbecame\n%s\nand should say\n%s", original, revised, pegfile.Format(want))
		}
	})
}

// BenchmarkRevise saves a game with thousands of other lines, after one more was tried.
func BenchmarkRevise(b *testing.B) {
	doc := pegfile.Document{Puzzle: english(b)}
	random := rand.New(rand.NewPCG(1, 1)) //nolint:gosec // The games need only differ.
	for range 3000 {
		var line pegfile.Line
		pegs := doc.Puzzle.Start
		for legal := doc.Puzzle.Board.Jumps(pegs); len(legal) > 0; legal = doc.Puzzle.Board.Jumps(pegs) {
			jump := legal[random.IntN(len(legal))]
			pegs, _ = doc.Puzzle.Play(pegs, jump)
			line.Jumps = append(line.Jumps, jump)
		}
		doc.Others = append(doc.Others, line)
	}
	before := doc
	before.Others = doc.Others[1:]
	original := pegfile.Format(before)
	for b.Loop() {
		if revised := pegfile.Revise(original, doc); !bytes.Contains(revised, original) {
			b.Fatal("more than the new line was written")
		}
	}
}
