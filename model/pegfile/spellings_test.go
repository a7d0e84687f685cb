package pegfile_test

import (
	"encoding/binary"
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

// style is one way to write the cells of a grid.
type style struct {
	wall, peg, empty string
	typo             string // stands where the grid has a question mark
	between          string
	rowFormat        string // takes the row's number from 1 and its cells
	before, after    string
}

func (s style) draw(grid string) string {
	text := s.before
	for y, row := range strings.Split(grid, "/") {
		var cells []string
		for _, r := range row {
			cells = append(cells, map[rune]string{'#': s.wall, 'o': s.peg, '.': s.empty, '?': s.typo}[r])
		}
		format := s.rowFormat
		if format == "" {
			format = "%[2]s\n"
		}
		text += fmt.Sprintf(format, y+1, strings.Join(cells, s.between))
	}
	return text + s.after
}

var styles = map[string]style{
	"digits":               {wall: "2", peg: "1", empty: "0"},
	"spaced minus one":     {wall: "-1", peg: "1", empty: "0", between: " "},
	"aligned minus one":    {wall: "-1", peg: " 1", empty: " 0", between: " "},
	"packed minus one":     {wall: "-1", peg: " 1", empty: " 0"},
	"typographic minus":    {wall: "−1", peg: "1", empty: "0", between: ", "},
	"decimals":             {wall: "-1,0", peg: "1,0", empty: "0,0", between: ";"},
	"floats":               {wall: "-1.0", peg: "1.0", empty: "0.0", between: ","},
	"spaced floats":        {wall: "-1.0", peg: "1.0", empty: "0.0", between: " "},
	"exponents":            {wall: "-1.000e+00", peg: "1.000e+00", empty: "0.000e+00", between: " "},
	"numbered title":       {wall: "2", peg: "1", empty: "0", before: "Level 10\n"},
	"blank CSV cells":      {peg: "x", empty: ".", between: ","},
	"quoted CSV":           {wall: `""`, peg: `"1"`, empty: `"0"`, between: ",", before: "sep=,\n"},
	"CSV with axes":        {peg: "1", empty: "0", between: ";", rowFormat: "%d;%s\n", before: "sep=;\n;A;B;C;D;E;F;G\n"},
	"CSV with a header":    {peg: "1", empty: "0", between: ",", before: "col1,col2,col3,col4,col5,col6,col7\n"},
	"CSV of truth values":  {peg: "TRUE", empty: "FALSE", between: ","},
	"words":                {wall: "wall", peg: "peg", empty: "hole", between: " "},
	"tabs":                 {peg: "o", empty: ".", between: "\t"},
	"tabs with axes":       {peg: "o", empty: ".", between: "\t", rowFormat: "%d\t%s\n", before: "\ta\tb\tc\td\te\tf\tg\n"},
	"bars":                 {wall: " ", peg: "X", empty: "_", between: "|", rowFormat: "|%[2]s|\n"},
	"no-break spaces":      {wall: "\u00a0", peg: "O", empty: "-", between: "\u2009"},
	"wide spacing":         {wall: " ", peg: "*", empty: ".", between: "   "},
	"double spacing":       {wall: " ", peg: "o", empty: ".", between: " ", rowFormat: "%[2]s\n\n"},
	"old Mac line ends":    {wall: " ", peg: "o", empty: ".", between: " ", rowFormat: "%[2]s\r"},
	"full width":           {wall: "\u3000", peg: "ｏ", empty: "．"},
	"wide space and discs": {wall: "\u3000", peg: "●", empty: "○"},
	"emoji":                {wall: "⬛", peg: "🔴", empty: "⚪️"},
	"emoji and two spaces": {wall: "  ", peg: "🔵", empty: "⚪"},
	"emoji and one space":  {wall: " ", peg: "🔵", empty: "🕳️"},
	"joined emoji":         {wall: "🌊", peg: "👩🏽‍🚀", empty: "⚪", between: " "},
	"keycaps":              {wall: "2️⃣", peg: "1️⃣", empty: "0️⃣"},
	"Cyrillic":             {wall: "ж", peg: "ф", empty: "."},
	"capitals":             {wall: "O", peg: "P", empty: "H"},
	"blank holes":          {wall: "#", peg: "o", empty: " "},
	"bracketed cells":      {wall: "   ", peg: "[x]", empty: "[ ]"},
	"terminal colours":     {wall: " ", peg: "\x1b[1;31mo\x1b[0m", empty: ".", between: " "},
	"axes on all sides": {
		wall: " ", peg: "o", empty: ".", between: " ", rowFormat: "%d | %s | %[1]d\n",
		before: "    a b c d e f g\n  +---------------+\n", after: "  +---------------+\n    a b c d e f g\n",
	},
	"labels with colons": {wall: "2", peg: "1", empty: "0", between: " ", rowFormat: "Row %d: %s\n"},
	"touching labels":    {wall: " ", peg: "o", empty: ".", rowFormat: "%d%s\n", before: " abcdefg\n"},
	"Markdown table": {
		wall: " ", peg: "●", empty: "○", between: " | ", rowFormat: "| **%d** | %s |\n",
		before: "# Mine\n\n|   | a | b | c | d | e | f | g |\n|---|:-:|---|---|---|---|---|---|\n",
	},
	"ruled table": {
		wall: " ", peg: "O", empty: "-", between: " | ", rowFormat: "| %[2]s |\n+---+---+---+---+---+---+---+\n",
		before: "+---+---+---+---+---+---+---+\n",
	},
	"box frame": {
		wall: " ", peg: "●", empty: "○", between: " ", rowFormat: "║ %[2]s ║\n", before: "╔═══════════════╗\n",
		after: "╚═══════════════╝\n",
	},
	"frame of stars":       {wall: " ", peg: "o", empty: ".", rowFormat: "*%[2]s*\n", before: "*********\n", after: "*********\n"},
	"underlined title":     {wall: " ", peg: "O", empty: "-", between: " ", before: "Level 1\n-------\n"},
	"short title and size": {wall: "2", peg: "1", empty: "0", before: "No 1\n7x7\n"},
	"size alone":           {wall: "2", peg: "1", empty: "0", between: " ", before: "7\n"},
	"quoted reply": {
		wall: " ", peg: "x", empty: ".", between: " ", rowFormat: "> %[2]s\n", before: "Ann wrote:\n", after: "\nIt can't be won :)\n",
	},
	"shell comment":       {wall: " ", peg: "x", empty: ".", between: " ", rowFormat: "# %[2]s\n", before: "# The start:\n#\n"},
	"block comment":       {wall: " ", peg: "*", empty: ".", between: " ", rowFormat: " * %[2]s\n", before: "/*\n", after: " */\n"},
	"remarks":             {wall: "#", peg: "o", empty: ".", rowFormat: "%[2]s  // row %[1]d\n"},
	"legend":              {wall: " ", peg: "o", empty: "x", between: " ", after: "\no = peg, x = empty hole\n"},
	"legend turned round": {wall: "0", peg: "2", empty: "1", before: "Peg: 2\nEmpty: 1\nNo hole: 0\n"},
	"legend against pair": {wall: "2", peg: "0", empty: "1", before: "# 2 wall, 0 peg, 1 empty\n"},
	"one line":            {wall: "#", peg: "o", empty: ".", rowFormat: "%[2]s/"},
	"Python lists": {
		wall: "None", peg: "True", empty: "False", between: ", ", rowFormat: "    [%[2]s],  # row %[1]d\n",
		before: "DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]\nboard = [\n", after: "]\n",
	},
	"Python strings":     {wall: " ", peg: "o", empty: ".", rowFormat: "    list('%[2]s'),\n", before: "board = [\n", after: "]\n"},
	"Python long string": {wall: " ", peg: "o", empty: ".", between: " ", before: "BOARD = \"\"\"\\\n", after: "\"\"\"\n"},
	"NumPy print":        {wall: "-1.", peg: " 1.", empty: " 0.", between: " ", rowFormat: " [%[2]s]\n", before: "[", after: "]"},
	"Java": {
		wall: "' '", peg: "'X'", empty: "'.'", between: ", ", rowFormat: "  new char[]{%[2]s},\n",
		before: "static final char[][] BOARD = new char[][] {\n", after: "};\n",
	},
	"C": {
		wall: "2", peg: "1", empty: "0", between: ",", rowFormat: "  {%[2]s}, /* %[1]d */\n",
		before: "#include <stdio.h>\nint board[7][7] = {\n", after: "};\nint main(void) { return 0; }\n",
	},
	"flat C": {
		wall: "2", peg: "1", empty: "0", between: ", ", rowFormat: "  %[2]s,\n", before: "int board[49] = {\n", after: "};\n",
	},
	"flat on one line": {wall: "2", peg: "1", empty: "0", between: ",", rowFormat: "%[2]s,", before: "[", after: "]"},
	"joined C strings": {wall: " ", peg: "o", empty: ".", rowFormat: "  \"%[2]s\\n\"\n", before: "const char *board =\n", after: ";\n"},
	"Rust": {
		wall: "Cell::Invalid", peg: "Cell::Peg", empty: "Cell::Empty", between: ", ", rowFormat: "  vec![%[2]s],\n",
		before: "let board: Vec<Vec<Cell>> = vec![\n", after: "];\n",
	},
	"Rust options": {
		wall: "None", peg: "Some(true)", empty: "Some(false)", between: ", ", rowFormat: "  [%[2]s],\n",
		before: "const B: [[Option<bool>; 7]; 7] = [\n", after: "];\n",
	},
	"MATLAB":        {wall: "-1", peg: "1", empty: "0", between: " ", rowFormat: "%[2]s; ", before: "B = [", after: "];"},
	"YAML":          {wall: "2", peg: "1", empty: "0", between: ", ", rowFormat: "  - [%[2]s]\n", before: "board:\n"},
	"printed lists": {wall: "' '", peg: "'o'", empty: "'.'", between: ", ", rowFormat: "[%[2]s]\n"},
	"pretty JSON": {
		wall: "null", peg: "1", empty: "0", between: ",\n   ", rowFormat: "  [\n   %[2]s\n  ],\n",
		before: "{\n \"size\": [7, 7],\n \"grid\": [\n", after: " ]\n}\n",
	},
	"escaped JSON": {wall: " ", peg: `\u25cf`, empty: `\u25cb`, rowFormat: `"%[2]s",`, before: `{"rows":[`, after: "]}"},
	"JSON string":  {wall: " ", peg: "o", empty: ".", rowFormat: `%[2]s\n`, before: `{"board":"`, after: `"}`},
}

func TestSpellings(t *testing.T) {
	grids := []string{
		englishGrid,
		"##.oo##/#ooooo#/ooooooo/ooooooo/ooooooo/#ooooo#/##ooo##",
		"##...##/##ooo##/ooooooo/o.ooo.o/ooooooo/##ooo##/##ooo##",
	}
	for name, s := range styles {
		t.Run(name, func(t *testing.T) {
			for i, grid := range grids {
				// With no clear pair of symbols, only a lone vacancy shows which is the peg.
				if i > 1 && (name == "Cyrillic" || name == "joined emoji") {
					_, err := pegfile.Parse([]byte(s.draw(grid)), "pasted", pegfile.Options{})
					if refusal(t, err).Setting != "symbols" {
						t.Errorf("got %v", err)
					}
					continue
				}
				expect(t, s.draw(grid), pegfile.Options{}, "square "+grid+" any")
			}
		})
	}
}

func expect(t *testing.T, text string, opts pegfile.Options, want string) pegfile.Document {
	t.Helper()
	doc, err := pegfile.Parse([]byte(text), "pasted", opts)
	if got := describe(doc.Puzzle, doc.Jumps); err != nil || got != want {
		t.Errorf("\n%s\ngot  %s, %v\nwant %s", text, got, err, want)
	}
	return doc
}

func TestShapes(t *testing.T) {
	const (
		fifteen = "triangular " + triangleGrid + " any"
		hexagon = "triangular ooo##/oooo#/oo.oo/#oooo/##ooo any"
	)
	for name, c := range map[string]struct{ text, want string }{
		"unspaced triangle":      {".\nxx\nxxx\nxxxx\nxxxxx", fifteen},
		"flush-right triangle":   {"    .\n   xx\n  xxx\n xxxx\nxxxxx", fifteen},
		"padded triangle":        {"0 2 2 2 2\n1 1 2 2 2\n1 1 1 2 2\n1 1 1 1 2\n1 1 1 1 1", fifteen},
		"chequered triangle":     {"----0----\n---1-1---\n--1-1-1--\n-1-1-1-1-\n1-1-1-1-1", fifteen},
		"spreadsheet triangle":   {",,,,0,,,,\n,,,1,,1,,,\n,,1,,1,,1,,\n,1,,1,,1,,1,\n1,,1,,1,,1,,1", fifteen},
		"jagged array":           {"[[0],[1,1],[1,1,1],[1,1,1,1],[1,1,1,1,1]]", fifteen},
		"centred with commas":    {"      0\n    1, 1\n   1, 1, 1\n 1, 1, 1, 1\n1, 1, 1, 1, 1", fifteen},
		"labelled triangle":      {"1     .\n2    x x\n3   x x x\n4  x x x x\n5 x x x x x", fifteen},
		"double-spaced triangle": {"Cracker\n\n    .\n\n   x x\n\n  x x x\n\n x x x x\n\nx x x x x", fifteen},
		"emoji triangle":         {"    ⚪\n   🔴🔴\n  🔴🔴🔴\n 🔴🔴🔴🔴\n🔴🔴🔴🔴🔴", fifteen},
		"sloping sides":          {"    / . \\\n   / x x \\\n  / x x x \\\n / x x x x \\\n/ x x x x x \\\n-------------", fifteen},
		"sized triangle":         {"5\n0\n1 1\n1 1 1\n1 1 1 1\n1 1 1 1 1", fifteen},
		"inverted triangle":      {"1 1 1 1\n1 0 1\n1 1\n1", "triangular oooo/#o.o/##oo/###o any"},
		"flush-left hexagon":     {"o o o\no o o o\no o . o o\no o o o\no o o", hexagon},
		"axial hexagon":          {"##ooo\n#oooo\noo.oo\noooo#\nooo##", hexagon},
		"rhombus":                {"  o o o\n o . o\no o o", "triangular ooo/o.o/ooo any"},
		"loosely centred lists":  {"    [0]\n   [1, 1]\n  [1, 1, 1]\n [1, 1, 1, 1]\n[1, 1, 1, 1, 1]", fifteen},
		"winding frame":          {"    +---+\n+---+ o +---+\n| o o . o o |\n+---+ o +---+\n    +---+", "square ##o##/oo.oo/##o## any"},
		"a word alone in a row":  {",FALSE,\nTRUE,TRUE,TRUE\n,TRUE,", "square #.#/ooo/#o# any"},
		"talk all round":         {"#\n# Look at this too...\n#\nMoves: 2 at best\nxx.x\nxxxx\n\nBye.", "square oo.o/oooo any"},
		"rectangle":              {"0111\n1111\n1111", "square .ooo/oooo/oooo any"},
		"rectangle of hashes":    {"####\n#.##\n####", "square oooo/o.oo/oooo any"},
		"pattern on a rectangle": {".....\n..o..\n.ooo.\n..o..\n.....", "square ...../..o../.ooo./..o../..... any"},
		"pyramid":                {"    o\n  o o o\no o . o o", "square ##o##/#ooo#/oo.oo any"},
		"one row":                {"o o . o", "square oo.o any"},
		"all pegs":               {"  x\nxxxxx\n  x", "square ##o##/ooooo/##o## any"},
		"all pegs in hashes":     {"##x##\nxxxxx\n##x##", "square ##o##/ooooo/##o## any"},
		"inner wall":             {"oooo\no#oo\noo.o", "square oooo/o#oo/oo.o any"},
		"jagged cross":           {"[[1],[1,0,1],[1]]", "square #o#/o.o/#o# any"},
		"wide blanks in a list":  {"b = [\u3000 o \u3000; o . o; \u3000 o \u3000]", "square #o#/o.o/#o# any"},
		"joined holes":           {"o---o---o\n|   |   |\no---.---o\n|   |   |\no---o---o", "square ooo/o.o/ooo any"},
		"mixed case":             {"  XxX\nxxX.Xxx\n  xXX", "square ##ooo##/ooo.ooo/##ooo## any"},
		"two cases, two symbols": {"  OOO\nOOOoOOO\n  OOO", "square ##ooo##/ooo.ooo/##ooo## any"},
		"tabs as indentation":    {"\to o o\no o o . o o o\n\to o o", "square ##ooo##/ooo.ooo/##ooo## any"},
		"a stray blank line":     {"  ooo\n\nooo.ooo\n  ooo", "square ##ooo##/ooo.ooo/##ooo## any"},
		"side legend":            {"  xxx       x = empty\nxxxoxxx     o = peg\n  xxx", "square ##...##/...o.../##...## any"},
		"keys":                   {"Finish: b2\nlattice: diagonal\nxxx\nx.x\nxxx", "diagonal ooo/o.o/ooo b2"},
		"moves below":            {"xx.\nxxx\n\n1. a1-c1", "square oo./ooo any a1-c1"},
		"object": {
			`{"name":"A","lattice":"diagonal","grid":"oo./ooo/ooo","finish":"a1","jumps":["a3-c1"],"pegs":7}`,
			"diagonal oo./ooo/ooo a1 a3-c1",
		},
		"ten unpadded labels": {
			"1 x.\n2 xx\n3 xx\n4 xx\n5 xx\n6 xx\n7 xx\n8 xx\n9 xx\n10 xx", "square o." + strings.Repeat("/oo", 9) + " any",
		},
		"link to a game": {"https://example.org/js/pegs.html#3x2:OPPPPH", "square #oo/oo. any"},
	} {
		t.Run(name, func(t *testing.T) { expect(t, c.text, pegfile.Options{}, c.want) })
	}
}

func TestEncodings(t *testing.T) {
	const text = "Échiquier\r\n  · o\r\no o o\r\no o o\r\n"
	wide := func(order binary.AppendByteOrder, text string) string {
		var data []byte
		for _, unit := range utf16.Encode([]rune(text)) {
			data = order.AppendUint16(data, unit)
		}
		return string(data)
	}
	for name, data := range map[string]string{
		"UTF-8 with a mark":    "\ufeff" + text,
		"UTF-8 after a while":  strings.Repeat("\n", 5000) + text,
		"UTF-16LE with a mark": wide(binary.LittleEndian, "\ufeff"+text),
		"UTF-16BE with a mark": wide(binary.BigEndian, "\ufeff"+text),
	} {
		t.Run(name, func(t *testing.T) {
			if doc := expect(t, data, pegfile.Options{}, "square #.o/ooo/ooo any"); doc.Puzzle.Name != "Échiquier" {
				t.Errorf("the name is %q", doc.Puzzle.Name)
			}
		})
	}
	utf32, _ := binary.Append(nil, binary.LittleEndian, []rune("\ufeff"+text))
	for data, line := range map[string]int{
		strings.Replace(text, "·", "\xb7", 1):            2,
		"\ufeff" + strings.Replace(text, "É", "\xc9", 1): 1,
		wide(binary.LittleEndian, four):                  0,
		string(utf32):                                    0,
	} {
		_, err := pegfile.Parse([]byte(data), "pasted", pegfile.Options{})
		if !errors.Is(err, pegfile.ErrNotText) || refusal(t, err).Line != line || !strings.Contains(err.Error(), "save the text as UTF-8") {
			t.Errorf("%q: got %v", data, err)
		}
	}
}

func TestChoicesSettleAmbiguity(t *testing.T) {
	square, triangular := model.Square, model.Triangular
	means := func(symbol string, m pegfile.Meaning) pegfile.Options {
		return pegfile.Options{Meanings: map[string]pegfile.Meaning{symbol: m}}
	}
	for name, c := range map[string]struct {
		text, setting string
		choice        pegfile.Options
		want          string
	}{
		"the peg":           {"oxo\nxox", "symbols", means("x", pegfile.Peg), "square .o./o.o any"},
		"the empty hole":    {"oxo\nxox", "symbols", means("X", pegfile.Empty), "square o.o/.o. any"},
		"a third symbol":    {"ooo\no?o\noo.", "symbols", means("?", pegfile.NoHole), "square ooo/o#o/oo. any"},
		"a blank as a hole": {" x\nx x\nx x\nxxx\n x", "symbols", means("", pegfile.Empty), "square #o#/o.o/o.o/ooo/#o# any"},
		"a blank as a gap":  {"xxx\nx x\nxxx", "symbols", means("", pegfile.NoHole), "square ooo/o#o/ooo any"},
		"all empty":         {"...\n...", "symbols", means(".", pegfile.Empty), "square .../... any"},
		"zero twice over": {
			"00100\n01110\n11011\n01110\n00100", "symbols", means("0", pegfile.Empty), "square ..o../.ooo./oo.oo/.ooo./..o.. any",
		},
		"zeros as padding": {"1000\n1100\n1110\n1111", "symbols", means("0", pegfile.NoHole), "triangular o###/oo##/ooo#/oooo any"},
		"steps": {
			"o.\nooo\noooo\nooooo", "lattice", pegfile.Options{Lattice: &triangular}, "triangular o.###/ooo##/oooo#/ooooo any",
		},
		"lost indentation": {"o\noo.\no", "lattice", pegfile.Options{Lattice: &square}, "square o##/oo./o## any"},
		"a trimmed paste": {
			"o\n ooo\noo.oo\n ooo\n  o", "lattice", pegfile.Options{Lattice: &square}, "square o####/#ooo#/oo.oo/#ooo#/##o## any",
		},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := pegfile.Parse([]byte(c.text), "pasted", pegfile.Options{})
			if fault := refusal(t, err); fault.Setting != c.setting || fault.Reading == nil {
				t.Errorf("got %v with setting %q and reading %v", err, fault.Setting, fault.Reading)
			}
			expect(t, c.text, c.choice, c.want)
		})
	}
}

// The window sends a whole reading back, with or without changes.
func TestReadingCanBeChosenAgain(t *testing.T) {
	for name, s := range styles {
		t.Run(name, func(t *testing.T) {
			want := "square " + englishGrid + " any"
			reading := expect(t, s.draw(englishGrid), pegfile.Options{}, want).Reading
			if reading == nil {
				t.Fatal("there is no reading")
			}
			opts := pegfile.Options{Meanings: map[string]pegfile.Meaning{}, Lattice: &reading.Lattice}
			counts := map[pegfile.Meaning]int{}
			for _, symbol := range reading.Symbols {
				opts.Meanings[symbol.Text] = symbol.Meaning
				counts[symbol.Meaning] += symbol.Count
			}
			if counts[pegfile.Peg] != 32 || counts[pegfile.Empty] != 1 {
				t.Errorf("the symbols are %v", reading.Symbols)
			}
			expect(t, s.draw(englishGrid), opts, want)
		})
	}
}
