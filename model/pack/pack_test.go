package pack_test

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"pegsolitaire/model"
	"pegsolitaire/model/pack"
	"pegsolitaire/model/pegfile"
)

func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "300", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}

const sample = `name: Café set
about: Two to try.
---
name: One
finish: c1

o o .
---
name: Two

  o
 o o
. . .
`

func parse(t *testing.T, text string) pack.Pack {
	t.Helper()
	p, err := pack.Parse([]byte(text), "set.pegs")
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func summary(p pack.Pack) string {
	text := p.Name + "|" + p.About
	for _, each := range p.Puzzles {
		q := each.Document.Puzzle
		text += fmt.Sprintf("|%d %s %v %s %v %v", each.Number, q.Name, q.Board.Lattice(), q.Board.Grid(q.Start), q.Finish, each.Err)
	}
	return text
}

func TestAPackReadsTheSameHoweverItWasSaved(t *testing.T) {
	const want = "Café set|Two to try.|1 One square oo. c1 <nil>|2 Two triangular o##/oo#/... any <nil>"
	crlf := strings.ReplaceAll(sample, "\n", "\r\n")
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(sample)
	for name, text := range map[string]string{
		"clean": sample, "marked": "\ufeff" + sample, "CRLF": crlf, "CR": strings.ReplaceAll(sample, "\n", "\r"),
		"UTF-16LE": little, "UTF-16BE": big,
		"no last line end": strings.TrimSpace(sample), "clipboard": sample + "\x00",
		"blanks":     strings.ReplaceAll(sample, "---", "\n \t---\u00a0 \n\n"),
		"long rules": strings.ReplaceAll(sample, "---", "----------"), "long dashes": strings.ReplaceAll(sample, "---", "—"),
		"spare rules": "---\n" + strings.ReplaceAll(sample, "---", "---\n---") + "---\n// the end\n",
		"comments":    "// Made at home\n# by me\n" + sample,
		"chat":        "Try these!\n```\n" + sample + "```\nGood luck\n",
	} {
		if got := summary(parse(t, text)); got != want || !pack.Is([]byte(text), "") {
			t.Errorf("%s: a pack %v, read as %s", name, pack.Is([]byte(text), ""), got)
		}
	}
}

func TestABadPuzzleIsNamedAndTheRestLoad(t *testing.T) {
	p := parse(t, "o x .\n---\n\no o .\n---\nname: A\nname: B\no o .\n---\n\nname: No board\n---\nfinish: z9\no o .\n---\n. o o\n")
	for i, want := range []string{
		`set.pegs, puzzle 1, line 1: "x"`, "",
		`set.pegs, puzzle 3, line 7: "name" is given twice: first on line 6`,
		"set.pegs, puzzle 4, line 11: there is no picture", "set.pegs, puzzle 5, line 13: ", "",
	} {
		err := p.Puzzles[i].Err
		_, typed := errors.AsType[*pegfile.Error](err)
		if typed != (want != "") || err != nil && !strings.HasPrefix(err.Error(), want) {
			t.Errorf("puzzle %d: %v, want %s", i+1, err, want)
		}
	}
	if got := p.Puzzles[1]; got.Number != 2 || got.Line != 4 || got.Document.Puzzle.Start.Len() != 2 {
		t.Errorf("%+v", got)
	}
}

func TestLinesPassedOverAreListed(t *testing.T) {
	p := parse(t, "Hello\n```\nname: Set\nauthor: Me\nFor rainy days\n---\no o .\n```\n")
	want := []pegfile.IgnoredLine{{Line: 1, Text: "Hello"}, {Line: 4, Text: "author: Me"}, {Line: 5, Text: "For rainy days"}}
	if p.Name != "Set" || len(p.Puzzles) != 1 || !slices.Equal(p.Ignored, want) {
		t.Errorf("%+v", p)
	}
}

func TestRefusals(t *testing.T) {
	full := strings.Repeat("o o .\n---\n", pack.MaxPuzzles)
	if p := parse(t, "name: Full\n---\n"+full); len(p.Puzzles) != pack.MaxPuzzles {
		t.Errorf("%d puzzles", len(p.Puzzles))
	}
	for text, want := range map[string]string{
		"": "no puzzles", "name: Bare\n---\n": "no puzzles", "PK\x03\x04\x00\x00a": "binary file",
		"o o .\n---\nname: Caf\xe9\no o .": "line 3: this is a binary file, or text in an encoding that is not read",
		"format: 3\n---\no o .":            "line 1: ",
		full + "o o .":                     "line 10001: the pack has too many puzzles: the limit is 5000",
		strings.Repeat("\n", 8<<20+1):      "limit of 8 MiB",
	} {
		if _, err := pack.Parse([]byte(text), "set.pegs"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: %v, want %s", text, err, want)
		}
	}
}

func TestEveryRefusalCanBeTranslated(t *testing.T) {
	_, whole := pack.Parse([]byte("name: Bare\n---\n"), "set.pegs")
	part := parse(t, "o o .\n---\nname: A\nname: B\no o .\n").Puzzles[1].Err
	shout := func(format string, values ...any) string {
		if !slices.Contains(pegfile.FaultFormats(), format) {
			t.Errorf("%q is not listed", format)
		}
		return strings.ToUpper(fmt.Sprintf(format, values...))
	}
	for err, want := range map[error]string{whole: "THE PACK HAS NO PUZZLES", part: `"NAME" IS GIVEN TWICE: FIRST ON LINE 3`} {
		if refused, _ := errors.AsType[*pegfile.Error](err); refused.Words(shout) != want {
			t.Errorf("got %s, want %s", refused.Words(shout), want)
		}
	}
}

func TestIs(t *testing.T) {
	for text, want := range map[string]bool{
		"name: Set\n---\nname: One\no o .\n":                     true,
		"o o .\no o o\n---\n. o o\no o o\n":                      true,
		"  .\n o o\no o o\n\n---\n\no o o .\no o o o\no o o o\n": true,
		"name: A\no o .\n---\nname: B\no x .\n":                  true,
		"o o .\n":                                                false,
		"name: One\n---\no o .\no o o\n":                         false,
		"---\nname: One\n---\nfinish: c1\no o .\n":               false,
		"My board\n---\no o .\no o o\n---\nHave fun":             false,
		"-----\no o o\n-----\no . o\n-----\no o o\n":             false,
		"name: One\no o .\n. o o\n---\nmoves: a1-c1\n":           false,
	} {
		if got := pack.Is([]byte(text), "pasted"); got != want {
			t.Errorf("%q: %v", text, got)
		}
	}
	if !pack.Is([]byte("o o ."), "ONE.PEGS") {
		t.Error("the extension does not settle it")
	}
}

func TestLoad(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "set.pegs")
	for size, fits := range map[int]bool{8 << 20: true, 8<<20 + 1: false} {
		if err := os.WriteFile(path, make([]byte, size), 0o600); err != nil {
			t.Fatal(err)
		}
		if data, err := pack.Load(path); (err == nil) != fits || fits && len(data) != size {
			t.Errorf("%d bytes: %v", size, err)
		}
	}
	if _, err := pack.Load(path + "x"); !errors.Is(err, fs.ErrNotExist) {
		t.Error(err)
	}
	if _, err := pack.Load(dir); err == nil || !strings.Contains(err.Error(), "folder") {
		t.Error(err)
	}
}

var texts = rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{"---", "a\n---\nb", "```", "o o .", "x\nlattice: y", "// no",
	"name: x", "—"}))

func document(t *rapid.T) pegfile.Document {
	cells := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) model.Cell {
		hole := model.Hole{Col: rapid.IntRange(0, 6).Draw(t, "col"), Row: rapid.IntRange(0, 6).Draw(t, "row")}
		return model.Cell{Hole: hole, Peg: rapid.Bool().Draw(t, "peg"), Finish: rapid.Bool().Draw(t, "finish")}
	}), 1, 40).Draw(t, "cells")
	p, _ := model.NewPuzzle(model.Lattice(rapid.IntRange(0, 2).Draw(t, "lattice")), cells)
	p.Name = model.PlainText(texts.Draw(t, "name"))
	p.About = model.PlainText(texts.Draw(t, "about"))
	doc := pegfile.Document{Puzzle: p, Difficulty: model.PlainText(texts.Draw(t, "difficulty"))}
	if jumps := p.Board.Jumps(p.Start); len(jumps) > 0 && !p.WonAt(p.Start) && rapid.Bool().Draw(t, "played") {
		doc.Jumps = jumps[:1]
	}
	return doc
}

func TestParseReadsBackWhatFormatWrites(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := pack.Pack{Name: texts.Draw(t, "name"), About: texts.Draw(t, "about")}
		for _, doc := range rapid.SliceOfN(rapid.Custom(document), 1, 5).Draw(t, "puzzles") {
			want.Puzzles = append(want.Puzzles, pack.Puzzle{Document: doc})
		}
		text := pack.Format(want)
		got, err := pack.Parse(text, "")
		if err != nil || !pack.Is(text, "") || len(got.Puzzles) != len(want.Puzzles) || got.Name != model.PlainText(want.Name) ||
			got.About != model.PlainText(want.About) {
			t.Fatalf("%v, %+v from\n%s", err, got, text)
		}
		for i, each := range got.Puzzles {
			alone, _ := pegfile.Parse(pegfile.Format(want.Puzzles[i].Document), "x.peg", pegfile.Options{})
			if each.Err != nil || each.Document.Puzzle != want.Puzzles[i].Document.Puzzle || !reflect.DeepEqual(each.Document, alone) {
				t.Fatalf("puzzle %d: %+v from\n%s", i+1, each, text)
			}
		}
	})
}

// The short cut through tidy text must never differ from pegfile, whatever slip the text has.
func TestAPartReadsAsItWouldAlone(t *testing.T) {
	slips := []string{"", " ", "o", ".", "#", "\n", "\t", "x", "/", ":", ",", "\"", "é", "\xe9", "\u00a0", "\u200b", "\x1b[1m", "\x1a"}
	rapid.Check(t, func(t *rapid.T) {
		doc := document(t)
		clean := rapid.SampledFrom([]string{"", "// id: par 3, proved\n"}).Draw(t, "comment") + string(pegfile.Format(doc))
		for range 20 {
			at := rapid.IntRange(1, len(clean)-1).Draw(t, "at")
			text := clean[:at] + rapid.SampledFrom(slips).Draw(t, "slip") + clean[at+rapid.IntRange(0, 1).Draw(t, "lost"):]
			p, err := pack.Parse([]byte(text), "")
			if err != nil || len(p.Puzzles) != 1 || p.Puzzles[0].Line != 1 || strings.Contains(text, "```") {
				continue // the slip made a rule or a fence, or spoilt the only row
			}
			want, err := pegfile.Parse([]byte(text), "x.peg", pegfile.Options{})
			if got := p.Puzzles[0]; (got.Err == nil) != (err == nil) || !reflect.DeepEqual(got.Document, want) {
				t.Fatalf("%q\nreads as %+v\nand alone as %+v, %v", text, got, want, err)
			}
		}
	})
}

func BenchmarkParse(b *testing.B) {
	const english = "name: English\nfinish: d4\n\n" +
		"    o o o\n    o o o\no o o o o o o\no o o . o o o\no o o o o o o\n    o o o\n    o o o\n---\n"
	for name, puzzles := range map[string]int{"full": pack.MaxPuzzles, "refused": 10 * pack.MaxPuzzles} {
		data := bytes.Repeat([]byte(english), puzzles)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := pack.Parse(data, ""); (err != nil) != (name == "refused") {
					b.Fatal(err)
				}
			}
		})
	}
}
