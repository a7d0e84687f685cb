package pegfile_test

import (
	"fmt"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

func samples(f *testing.F) [][]byte {
	f.Helper()
	paths, err := filepath.Glob("testdata/*/*.*")
	if err != nil {
		f.Fatal(err)
	}
	var texts [][]byte
	for _, path := range paths {
		texts = append(texts, mustRead(f, path))
	}
	return texts
}

func checkRefusal(t *testing.T, err error) {
	t.Helper()
	if fault := refusal(t, err); fault.Cause == "" || fault.Words(checkedSprintf(t)) != fault.Cause ||
		strings.ContainsFunc(fault.Error(), unicode.IsControl) ||
		(fault.Setting == "") != (fault.Reading == nil) {
		t.Errorf("a poor refusal: %#v", fault)
	}
}

// checkedSprintf fails a test if a format is not listed, or has other verbs than its facts.
func checkedSprintf(t *testing.T) func(string, ...any) string {
	return func(format string, values ...any) string {
		if !slices.Contains(pegfile.FaultFormats(), format) || strings.Count(format, "%") != len(values) {
			t.Errorf("%q was asked for with %v", format, values)
		}
		return fmt.Sprintf(format, values...)
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range samples(f) {
		f.Add(text, false, "", uint8(0))
		f.Add(text, true, "o", uint8(pegfile.Empty))
	}
	f.Add(mustRead(f, "testdata/format2.peg"), true, "", uint8(0))
	for _, name := range slices.Sorted(maps.Keys(styles)) {
		f.Add([]byte(styles[name].draw("#o#/o.o/ooo/#o#")), false, "", uint8(0))
	}
	f.Fuzz(func(t *testing.T, data []byte, isPegFile bool, symbol string, choice uint8) {
		name := "fuzzed"
		opts := pegfile.Options{}
		if isPegFile {
			name += ".peg"
		}
		if meaning := pegfile.Meaning(choice % 6); meaning != pegfile.Undecided {
			opts.Meanings = map[string]pegfile.Meaning{symbol: meaning}
		}
		if lattice := model.Lattice(choice >> 6); lattice > 0 {
			lattice--
			opts.Lattice = &lattice
		}
		doc, err := pegfile.Parse(data, name, opts)
		if kind := pegfile.Classify(data, name); err == nil && choice == 0 && kind != pegfile.Board {
			t.Errorf("a board is kind %d", kind)
		}
		if err != nil {
			checkRefusal(t, err)
			return
		}
		doc.Reading, doc.Ignored = nil, nil
		if again, err := pegfile.Parse(pegfile.Format(doc), "again.peg", pegfile.Options{}); err != nil ||
			!reflect.DeepEqual(again, uncommented(doc)) {
			t.Errorf("%s\ndoes not read back: %v", pegfile.Format(doc), err)
		}
		doc.Puzzle.Name = "Revised"
		doc.Puzzle.Start.Set = doc.Puzzle.Start.Without(model.Hole{Col: int(choice % 4), Row: int(choice / 4 % 4)})
		revised := pegfile.Revise(data, doc)
		if again, err := pegfile.Parse(revised, "again.peg", pegfile.Options{}); err != nil || again.Puzzle != doc.Puzzle {
			t.Errorf("%s\nis a poor revision: %v", revised, err)
		}
	})
}

func FuzzParseMoves(f *testing.F) {
	for _, text := range samples(f) {
		f.Add(text)
	}
	puzzles := []model.Puzzle{english(f), triangle(f)}
	for _, path := range []string{"testdata/variants/star.peg", "testdata/variants/stuck.peg"} {
		doc, err := pegfile.Parse(mustRead(f, path), path, pegfile.Options{})
		if err != nil {
			f.Fatal(err)
		}
		puzzles = append(puzzles, doc.Puzzle)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, from := range puzzles {
			jumps, err := pegfile.ParseMoves(data, "fuzzed", from)
			if err != nil {
				checkRefusal(t, err)
			} else if _, err := from.After(jumps); err != nil || len(jumps) == 0 {
				t.Errorf("accepted %v: %v", jumps, err)
			}
		}
	})
}

// BenchmarkNative reads a .peg file, as start-up does for each built-in puzzle.
func BenchmarkNative(b *testing.B) {
	data := pegfile.Format(pegfile.Document{Puzzle: english(b), Group: "Classic boards", Difficulty: "hard"})
	for b.Loop() {
		if _, err := pegfile.Parse(data, "english.peg", pegfile.Options{}); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkWorstInputs reads inputs of the largest size, each hostile to some stage.
func BenchmarkWorstInputs(b *testing.B) {
	const board = "  ooo\nooo.ooo\n  ooo\n"
	from := english(b)
	for _, c := range []struct{ name, start, repeated string }{
		{"newlines", "", "\n"},
		{"one row", "", "o"},
		{"short rows", "", "o\n"},
		{"long rows", "", strings.Repeat("1 ", 500) + "\n"},
		{"wide emoji", "", strings.Repeat("🔴", 250) + "\n"},
		{"many blocks", "", strings.Repeat(strings.Repeat("o.", 500)+"\n", 150) + "text\n"},
		{"rules", "", strings.Repeat("+--", 300) + "\n" + strings.Repeat("|o ", 300) + "\n"},
		{"short prose", board, "abc\n"},
		{"prose with marks", board, "a-(abc\n"},
		{"remarks", "", "o ( x abc\n"},
		{"quoted", "", "\"ab\" xyz\n"},
		{"comments", board, "#x\n"},
		{"keys", "", "name:\n"},
		{"colons", "", "a:\n"},
		{"brackets", "", "["},
		{"pairs of brackets", "", "[]"},
		{"array", "[", "[1,1,0],"},
		{"open quotes", "[", "\\' "},
		{"accents", "o", "\u0301"},
		{"Latin-1", "", "\xe9\n"},
		{"UTF-16", "\xff\xfe", "\xcf\x25\n\x00"},
		{"escapes", "", "\x1b["},
		{"moves", board + "moves:", " b2-d2"},
		{"open remarks", board, "other: b2-d2 {" + strings.Repeat("x", 90) + "\n"},
		{"other lines", board, "other: b2-d2 {" + strings.Repeat("x", 90) + "}\n"},
		{"lone holes", "", "end a1\n"},
		{"move numbers", "", "1.\n"},
		{"numbers", "", "1 "},
		{"long name", board + "name:", "é "},
		{"long finish", board + "finish:", " d2"},
		{"saved game", "SAVEFILE:\n", "MOVE\n"},
		{"largest picture", strings.Repeat(strings.Repeat("o.#", 21)+"\n", 63), "\n"},
		{"most of a table", strings.Repeat(strings.Repeat("🔴\t⚪ ", 16)+"\n+--+\n", 99), "The end."},
		{"captions", "A1\nB2\nC3\nD4\n" + strings.Repeat(strings.Repeat("o.", 450)+"\n", 35), "\n"},
		{"strings", "[", `"` + strings.Repeat("o.", 200) + `",`},
		{"arrays of strings", "", `["` + strings.Repeat("o.", 400) + `","` + strings.Repeat("o.", 400) + `"]`},
		{"most prose", board, "The quick (brown) fox - 1 lazy dog.\n"},
		{"most remarks", "", "o o o o o o o o o o o o o o ( x abc\n"},
		{"most quoted", "", "\"ababababababababababababababab\" xyz\n"},
		{"most lone holes", "", "a b c d e f g h i j k l m n end a1 é\n"},
		{"most numbers", "", "and so on é é é é é é é é é é 12\n"},
		{"most symbols", "", "●○◆◇■□▲△★☆◎◉•\n"},
		{"most words", "", "peg peg peg peg peg peg peg a b c d\n"},
		{"most axes", "", "a b c d e f g h i j k l m n o p q r\n"},
	} {
		if strings.HasPrefix(c.name, "most") {
			// As many lines as are read, and as long as they can then be.
			c.repeated = strings.Repeat(strings.TrimSuffix(c.repeated, "\n")+" ", 105/len(c.repeated)+1) + "\n"
		}
		data := []byte(c.start + strings.Repeat(c.repeated, (pegfile.MaxSize-len(c.start))/len(c.repeated)))
		for reader, read := range map[string]func(){
			"board": func() { _, _ = pegfile.Parse(data, "worst", pegfile.Options{}) },
			"peg":   func() { _, _ = pegfile.Parse(data, "worst.peg", pegfile.Options{}) },
			"moves": func() { _, _ = pegfile.ParseMoves(data, "worst", from) },
		} {
			b.Run(c.name+"/"+reader, func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					read()
				}
			})
		}
	}
}
