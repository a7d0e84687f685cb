// Package symbols works out what the symbols of a picture mean, from the
// player's choices, a legend, the outline and the symbols' looks.
package symbols

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/grid"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// The symbols for the finish: empty, and with a peg on it.
const emptyFinish, pegFinish = "◎", "◉"

// Table holds a picture's symbols and their meanings. The blank cell is "".
type Table struct {
	Texts    []string // in order of first appearance, without the blank
	Counts   map[string]int
	Meanings map[string]grid.Meaning
	Legend   []plaintext.Line // the notes that gave a meaning

	cells       grid.Picture
	blanks      grid.Picture // the blank cells that could be holes
	chosen      bool         // the player or a legend named a symbol
	playerChose bool
	hint        entry // the only entry of a legend, if it is not explicit
}

// Read returns a table along with a fault when some meanings are left
// undecided, and no table when the picture cannot be a board.
func Read(pic grid.Picture, notes []plaintext.Line, choices map[string]grid.Meaning) (*Table, *fault.Fault) {
	if len(pic.Symbols()) > grid.MaxSymbols {
		return nil, fault.NoPicture.At(0)
	}
	t, err := settle(pic, notes, choices)
	if err == nil || err.Code == fault.UnreadLegend || err.Code == fault.TwoLegends {
		return t, err
	}
	// Upper and lower case are two symbols only if the picture needs both.
	folded := slices.Clone(pic)
	for i, c := range pic {
		folded[i].Symbol = t.spelling(c.Symbol)
	}
	caseless, stillOpen := settle(folded, notes, choices)
	if stillOpen == nil {
		return caseless, nil
	}
	if len(pic) < 2*len(t.Texts) {
		return nil, fault.NoPicture.At(0)
	}
	return t, err
}

// spelling returns the picture's first symbol that differs from text only in case, or else text.
func (t *Table) spelling(text string) string {
	if i := slices.IndexFunc(t.Texts, func(s string) bool { return strings.EqualFold(s, text) }); i >= 0 {
		return t.Texts[i]
	}
	return text
}

func settle(pic grid.Picture, notes []plaintext.Line, choices map[string]grid.Meaning) (*Table, *fault.Fault) {
	t := &Table{
		Texts:    pic.Symbols(),
		Counts:   map[string]int{},
		Meanings: map[string]grid.Meaning{},
		cells:    pic,
		blanks:   pic.BlankCells(),
	}
	for _, c := range slices.Concat(pic, t.blanks) {
		t.Counts[c.Symbol]++
	}
	t.markFinishes()
	err := t.choose(choices, notes)
	if err == nil {
		err = t.findWalls()
	}
	if err == nil {
		err = t.settleBlanks()
	}
	if err == nil {
		err = t.settlePegs()
		err = cmp.Or(t.checkWalls(), err)
	}
	if err == nil && !t.playerChose {
		err = t.checkHints()
	}
	if t.Meanings[""] != grid.NoHole {
		t.Counts[""] = len(t.blanks)
	}
	return t, err
}

// markFinishes takes ◉ for a peg on the finish only beside a plainer peg and an empty hole.
func (t *Table) markFinishes() {
	if t.Counts[emptyFinish] > 0 {
		t.Meanings[emptyFinish] = grid.EmptyFinish
	}
	for _, peg := range t.Texts {
		pairs := func(empty string) bool { return empty == emptyFinish || grid.PegOfPair(peg, empty) != grid.Unclear }
		solid := grid.PegOfPair(peg, "○") != grid.Unclear && !grid.LooksLikeWall(peg)
		if t.Counts[pegFinish] > 0 && peg != pegFinish && solid && slices.ContainsFunc(t.Texts, pairs) {
			t.Meanings[pegFinish] = grid.PegFinish
		}
	}
}

func (t *Table) choose(choices map[string]grid.Meaning, notes []plaintext.Line) *fault.Fault {
	legend, conflict := readLegend(notes, t.Texts)
	chosen := map[string]grid.Meaning{}
	for _, choice := range slices.Sorted(maps.Keys(choices)) {
		meaning := choices[choice]
		text := choice
		if t.Counts[text] == 0 {
			text = t.spelling(plaintext.Symbol(choice))
		}
		if meaning == grid.Undecided || meaning > grid.PegFinish {
			continue
		}
		if t.Counts[text] == 0 && text != "" && meaning != grid.NoHole {
			return fault.AbsentSymbol.At(t.cells[0].Line, fault.Quote(choice))
		}
		chosen[text] = meaning
		// A legend that the player contradicts is not to be trusted.
		if legend[text].meaning != grid.Undecided && legend[text].meaning != meaning {
			legend = nil
		}
	}
	t.playerChose = len(chosen) > 0
	if conflict != nil && !t.playerChose {
		return conflict
	}
	for _, e := range legend {
		if len(legend) == 1 && e.force < explicit {
			t.hint = e
			continue
		}
		t.Meanings[e.symbol] = e.meaning
		t.Legend = append(t.Legend, e.note)
	}
	maps.Copy(t.Meanings, chosen)
	t.chosen = t.playerChose || t.Legend != nil
	return nil
}

// checkHints asks when a lone "x: peg", which is too slight to decide anything, disagrees with the reading.
func (t *Table) checkHints() *fault.Fault {
	isCount := t.hint.force == 0 && plaintext.IsDigits(t.hint.symbol)
	if t.hint == (entry{}) || isCount || t.Meanings[t.hint.symbol] == t.hint.meaning {
		return nil
	}
	t.reopen()
	return fault.UnreadLegend.At(t.hint.note.Number, fault.Quote(t.hint.note.Text))
}

// meaning returns the symbols that have a meaning, the blank aside.
func (t *Table) meaning(m grid.Meaning) []string {
	return slices.DeleteFunc(slices.Clone(t.Texts), func(s string) bool { return t.Meanings[s] != m })
}

func (t *Table) open() []string { return t.meaning(grid.Undecided) }

// unfilled returns which of Peg and Empty no symbol has.
func (t *Table) unfilled() []grid.Meaning {
	return slices.DeleteFunc([]grid.Meaning{grid.Peg, grid.Empty}, func(m grid.Meaning) bool {
		return len(t.meaning(m)) > 0 || t.Meanings[""] == m && t.Counts[""] > 0
	})
}

// board returns the cells that are holes or may yet be.
func (t *Table) board() grid.Picture { return t.cells.Holes(t.Meanings).Picture }

// Holes counts undecided symbols as holes, so that a lattice can be offered with the question.
func (t *Table) Holes() grid.Holes {
	if m := t.Meanings[""]; m == grid.NoHole || m == grid.Undecided {
		return t.cells.Holes(t.Meanings)
	}
	return t.cells.With(t.blanks).Holes(t.Meanings)
}

func (t *Table) settlePegs() *fault.Fault {
	switch open, roles := t.open(), t.unfilled(); {
	case len(open) == 0:
	case len(open) > len(roles):
		return t.doubt(fault.SpareSymbol, t.rarest(open))
	case len(roles) == 1:
		t.Meanings[open[0]] = roles[0]
	case len(open) == 2:
		return t.settlePair(open[0], open[1])
	case grid.WordMeaning(open[0]) == grid.Empty:
		t.Meanings[open[0]] = grid.Empty
	case grid.LooksEmpty(open[0]) && t.Counts[emptyFinish] == 0:
		return t.doubt(fault.OneSymbol, open[0])
	default:
		t.Meanings[open[0]] = grid.Peg
	}
	return nil
}

func (t *Table) settlePair(a, b string) *fault.Fault {
	fillsBoard := func(s string) bool { return 4*t.Counts[s] >= 3*(t.Counts[a]+t.Counts[b]+t.Counts[emptyFinish]) }
	for _, isPeg := range []func(peg, empty string) bool{
		func(peg, empty string) bool { return grid.PegOfPair(peg, empty) == grid.Certain },
		// One peg on an empty board is no puzzle, so there a likely pair gives way.
		func(peg, empty string) bool {
			return grid.PegOfPair(peg, empty) == grid.Likely && (t.Counts[peg] > 1 || !fillsBoard(empty))
		},
		// A symbol that stands more than once could as well be a few pegs.
		func(peg, empty string) bool { return fillsBoard(peg) && t.Counts[empty] == 1 },
	} {
		if isPeg(b, a) {
			a, b = b, a
		} else if !isPeg(a, b) {
			continue
		}
		if grid.LooksLikeWall(b) && len(t.board()) == len(t.cells) && t.cells.Corners(t.cells.BlankCells()) == 0 {
			return t.doubt(fault.EmptyOrWall, b)
		}
		t.Meanings[a], t.Meanings[b] = grid.Peg, grid.Empty
		return nil
	}
	return fault.EitherPeg.At(t.cells[0].Line, fault.Quote(a), fault.Quote(b))
}

// rarest picks the likeliest stray. The only empty hole is as rare, but makes a clearer pair with the commonest symbol.
func (t *Table) rarest(symbols []string) string {
	byCount := func(a, b string) int { return t.Counts[a] - t.Counts[b] }
	commonest := slices.MaxFunc(t.Texts, byCount)
	return slices.MinFunc(symbols, func(a, b string) int {
		return cmp.Or(byCount(a, b), cmp.Compare(grid.PegOfPair(commonest, a), grid.PegOfPair(commonest, b)))
	})
}

// doubt makes a fault about a symbol, on the line where it first stands.
func (t *Table) doubt(code fault.Code, symbol string, more ...any) *fault.Fault {
	own, _ := t.cells.Part(symbol)
	return code.At(own[0].Line, append([]any{fault.Quote(symbol)}, more...)...)
}
