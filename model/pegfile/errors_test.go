package pegfile_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"pegsolitaire/model/pegfile"
)

func TestBadBoards(t *testing.T) {
	const cross = "  ooo\nooo.ooo\n  ooo\n"
	for name, c := range map[string]struct {
		text  string
		line  int
		cause string
	}{
		"empty.peg":            {" \r\n\t", 0, "is empty"},
		"binary.peg":           {"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", 1, "binary"},
		"large.peg":            {strings.Repeat("\n", pegfile.MaxSize+1), 0, "1 MiB"},
		"newer.peg":            {"colour: red\nformat: 3\n" + cross, 2, "upgrade"},
		"newer":                {"format: 99999999999999999999\n" + cross, 1, "upgrade"},
		"version.peg":          {"format: one\n" + cross, 1, "not a format number"},
		"typo.peg":             {cross + "finsh: d2", 4, `did you mean "finish"`},
		"typo":                 {"name: x\nlatice: diagonal\n" + cross, 2, `did you mean "lattice"`},
		"key.peg":              {"author: me\n" + cross, 1, `"author" is not a key`},
		"late key.peg":         {cross + "moves: b2-d2\nend: d2", 5, `"end" is not a key`},
		"twice.peg":            {"finish: d2\nfinish: c1\n" + cross, 2, "given twice"},
		"lattice.peg":          {"lattice: round\n" + cross, 1, "not a lattice"},
		"finish.peg":           {"finish: a1\n" + cross, 1, "a1 is not a hole"},
		"symbol.peg":           {"##ooo##\n##oxo##", 2, `"x" is not part of a picture`},
		"keys only.peg":        {"name: x", 0, "no picture"},
		"slipped.peg":          {"o o o\no o o\no o o\n o o .", 4, "do not line up"},
		"touching.peg":         {"o o o o\no oo o\no o . o", 2, "do not line up"},
		"staggered.peg":        {"lattice: square\n o\no o", 2, "triangular"},
		"wide.peg":             {strings.Repeat("o", 27), 1, "27×1, and the limit is 26×26"},
		"tall.peg":             {strings.Repeat("o\n", 27), 1, "1×27"},
		"jump.peg":             {cross + "moves: b2-d2\n b2-d2", 5, "jump 2 (b2-d2) is illegal: there is no peg on b2"},
		"no jump.peg":          {cross + "moves: many", 4, `"many" is not a jump`},
		"prose":                {"Dear Ann,\nit took me 31 jumps.\n\nBob", 0, "no picture"},
		"two boards":           {cross + cross + "\n" + cross + cross, 8, "second picture"},
		"start and goal":       {"Start\n" + cross + "Goal\n  ...\n...o...\n  ...", 6, "second picture"},
		"two arrays":           {"a = [[1,1,0],[1,1,1]]\nb = [[0,0,1],[0,0,0]]", 2, "second picture"},
		"odd top row":          {"  o?o\nooo.ooo\n  ooo", 1, `"?" is one symbol too many`},
		"word in a row":        {"o o what o\no o . o\no o o o", 1, "neither a row"},
		"spreadsheet error":    {";#DIV/0!;1;1;\n1;1;0;1;1\n;1;1;1;", 1, "neither a row"},
		"word in the last row": {"1  o o o\n2  o . o\n3  o o o\n4  o o o\n5  o n/a o", 5, "neither a row"},
		"word between rows":    {";1;1;0;\nReport;;;;\n;;;;\n1;1;1;1;1\n;1;1;1;", 4, "second picture"},
		"spoilt string":        {`["ooo", "o.o", "ooo", "oops"]`, 1, "one symbol too many"},
		"tabs.peg":             {"oo\too\too\noo\to.\too", 1, "do not line up"},
		"short row":            {"2 1 1 2\n1 1 1 1\n1 0 1\n2 1 1 2", 3, "not as long"},
		"cut short":            {"7 7\n2211122\n2211122\n1110111\n2211122", 1, "rows in the picture is 4"},
		"open array":           {"[[1,1,0],\n[1,1,1],\n[1,1", 1, "not closed"},
		"random seed":          {"7x7random#123456789", 1, "random seed"},
		"short ID":             {"3x3:PPHPPP", 1, "cells in the game ID is 6"},
		"another game":         {"SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :3:Net", 2, "not of Pegs"},
		"unfinished save":      {"SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :4:Pegs", 0, "incomplete"},
		"wide spreadsheet":     {strings.Repeat(strings.Repeat("1,", 30)+"0\n", 3), 1, "31×3"},
	} {
		t.Run(name, func(t *testing.T) {
			doc, err := pegfile.Parse([]byte(c.text), name, pegfile.Options{})
			if err == nil {
				t.Fatalf("read as %s", describe(doc.Puzzle, doc.Jumps))
			}
			if fault := refusal(t, err); fault.File != name || fault.Line != c.line || !strings.Contains(fault.Cause, c.cause) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestMessagesAreSafe(t *testing.T) {
	fault := &pegfile.Error{File: "a.peg", Line: 7, Cause: "why"}
	if got := fault.Error(); got != "a.peg, line 7: why" {
		t.Errorf("got %q", got)
	}
	hostile := strings.Repeat("\x1b]0;x\a\u202e\n", 1000)
	fault = &pegfile.Error{File: hostile, Cause: hostile}
	if got := fault.Error(); len(got) > 600 || strings.ContainsFunc(got, func(r rune) bool { return !unicode.IsPrint(r) }) {
		t.Errorf("got %q", got)
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestLoad(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "board")
	if _, err := pegfile.Load(path); !errors.Is(err, fs.ErrNotExist) || refusal(t, err).File != path {
		t.Errorf("a missing file: %v", err)
	}
	if _, err := pegfile.Load(dir); !strings.Contains(refusal(t, err).Cause, "folder") {
		t.Errorf("a folder: %v", err)
	}
	if _, err := pegfile.LoadFrom(endless{}, "stream"); !strings.Contains(refusal(t, err).Cause, "1 MiB") {
		t.Errorf("an endless stream: %v", err)
	}
	if err := os.WriteFile(path, make([]byte, pegfile.MaxSize), 0o600); err != nil {
		t.Fatal(err)
	}
	if data, err := pegfile.Load(path); err != nil || len(data) != pegfile.MaxSize {
		t.Errorf("a file at the limit: %d bytes, %v", len(data), err)
	}
}
