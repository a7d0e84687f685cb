package pegfile

import (
	"maps"
	"slices"
	"strings"
)

// maxSymbols is the most kinds of cell that a picture may hold. With more it is some other text.
const maxSymbols = 8

// symbolTable works out what the symbols of a picture mean.
type symbolTable struct {
	cells    picture
	blanks   picture  // the blank cells that could be holes
	texts    []string // in order of first appearance
	counts   map[string]int
	meanings map[string]Meaning
	chosen   bool // the player or a legend named a symbol
}

// readSymbols returns a table along with an error when some meanings are left
// undecided, and no table when the picture cannot be a board.
func readSymbols(pic picture, notes []line, choices map[string]Meaning) (*symbolTable, *Error) {
	t := newSymbolTable(pic)
	if len(t.texts) > maxSymbols {
		return nil, noPicture()
	}
	err := t.settle(notes, choices)
	if err == nil {
		return t, nil
	}
	// Upper and lower case are two symbols only if the picture needs both.
	if folded := newSymbolTable(foldCase(pic)); len(folded.texts) < len(t.texts) && folded.settle(notes, choices) == nil {
		return folded, nil
	}
	if len(pic) < 2*len(t.texts) {
		return nil, noPicture()
	}
	return t, err
}

func newSymbolTable(pic picture) *symbolTable {
	t := &symbolTable{cells: pic, blanks: pic.blankCells(), counts: map[string]int{}, meanings: map[string]Meaning{}}
	for _, c := range pic {
		if t.counts[c.symbol]++; t.counts[c.symbol] == 1 {
			t.texts = append(t.texts, c.symbol)
		}
	}
	t.counts[""] = len(t.blanks)
	return t
}

func foldCase(pic picture) picture {
	folded := slices.Clone(pic)
	spellings := map[string]string{}
	for i, c := range folded {
		lower := strings.ToLower(c.symbol)
		if spellings[lower] == "" {
			spellings[lower] = c.symbol
		}
		folded[i].symbol = spellings[lower]
	}
	return folded
}

func (t *symbolTable) settle(notes []line, choices map[string]Meaning) *Error {
	if t.counts[finishSymbol] > 0 {
		t.meanings[finishSymbol] = EmptyFinish
	}
	legend := readLegend(notes, t.texts)
	maps.Copy(t.meanings, legend)
	t.chosen = len(legend) > 0
	if err := t.choose(choices, legend); err != nil {
		return err
	}
	if err := t.findWalls(); err != nil {
		return err
	}
	if err := t.settleBlanks(); err != nil {
		return err
	}
	return t.settlePegs()
}

func (t *symbolTable) choose(choices, legend map[string]Meaning) *Error {
	for _, choice := range slices.Sorted(maps.Keys(choices)) {
		meaning, text := choices[choice], symbolText(choice)
		if meaning == Undecided || meaning > EmptyFinish {
			continue
		}
		if t.counts[choice] > 0 {
			text = choice
		} else if i := slices.IndexFunc(t.texts, func(s string) bool { return strings.EqualFold(s, text) }); i >= 0 {
			text = t.texts[i]
		}
		if t.counts[text] == 0 && text != "" && meaning != NoHole {
			return refuse(t.cells[0].line, "the picture has no %s", quote(choice))
		}
		// A legend that the player contradicts is not to be trusted.
		if was, listed := legend[text]; listed && was != meaning {
			maps.DeleteFunc(t.meanings, func(s string, _ Meaning) bool { return legend[s] != Undecided && choices[s] == Undecided })
		}
		t.meanings[text], t.chosen = meaning, true
	}
	return nil
}

// open returns the symbols that have no meaning yet, the blank aside.
func (t *symbolTable) open() []string {
	return slices.DeleteFunc(slices.Clone(t.texts), func(s string) bool { return t.meanings[s] != Undecided })
}

// unfilled returns which of Peg and Empty no symbol has.
func (t *symbolTable) unfilled() []Meaning {
	roles := []Meaning{Peg, Empty}
	for text, meaning := range t.meanings {
		if t.counts[text] > 0 {
			roles = slices.DeleteFunc(roles, func(m Meaning) bool { return m == meaning })
		}
	}
	return roles
}

// board returns the cells that are holes or may yet be.
func (t *symbolTable) board() picture {
	return slices.DeleteFunc(slices.Clone(t.cells), func(c cell) bool { return t.meanings[c.symbol] == NoHole })
}

// settleBlanks decides whether blanks are empty holes, which they can be only
// in a picture with no other symbol for one.
func (t *symbolTable) settleBlanks() *Error {
	board := t.board()
	blanksOutline := countCorners(t.cells, t.blanks) > 0 || len(board) == len(t.cells) ||
		countCorners(board, t.blanks) == 4
	// Pegs that lie apart from each other can hardly be a whole board.
	if blanksOutline && (board.connected() || len(t.texts) > 1) {
		t.blanks = t.blanks.enclosedBy(board)
	}
	if t.meanings[""] != Undecided {
		return nil
	}
	roles := t.unfilled()
	switch {
	case len(t.blanks) == 0, len(t.open()) >= len(roles), t.counts[finishSymbol] > 0, !slices.Contains(roles, Empty):
		t.meanings[""] = NoHole
	case !blanksOutline || len(roles) == 1:
		t.meanings[""] = Empty
	default:
		return refuse(t.blanks[0].line, "the blank inside the board could be an empty hole or no hole")
	}
	return nil
}

func (t *symbolTable) settlePegs() *Error {
	open, roles := t.open(), t.unfilled()
	switch {
	case len(open) == 0:
		return nil
	case len(open) > len(roles):
		rarest := slices.MinFunc(open, func(a, b string) int { return t.counts[a] - t.counts[b] })
		return refuse(t.lineOf(rarest), "%s is one symbol too many: it could be a peg, an empty hole or no hole", quote(rarest))
	case len(roles) == 1:
		t.meanings[open[0]] = roles[0]
		return nil
	case len(open) == 2:
		return t.settlePair(open[0], open[1])
	case wordMeaning(open[0]) == Empty:
		t.meanings[open[0]] = Empty
	case looksEmpty(open[0]) && t.counts[finishSymbol] == 0:
		return refuse(t.lineOf(open[0]), "every hole is %s, which could be a peg or an empty hole", quote(open[0]))
	default:
		t.meanings[open[0]] = Peg
	}
	return nil
}

func (t *symbolTable) settlePair(a, b string) *Error {
	holes := t.counts[a] + t.counts[b] + t.counts[finishSymbol]
	fillsBoard := func(s string) bool { return 4*t.counts[s] >= 3*holes }
	for _, isPeg := range []func(peg, empty string) bool{
		func(peg, empty string) bool { return pegOfPair(peg, empty) == certain },
		// One peg on an empty board is no puzzle, so there a likely pair gives way.
		func(peg, empty string) bool {
			return pegOfPair(peg, empty) == likely && (t.counts[peg] > 1 || !fillsBoard(empty))
		},
		// A few letters in a field of dots could as well be the last pegs.
		func(peg, empty string) bool {
			return fillsBoard(peg) && (t.counts[empty] == 1 || !slices.Contains(faintSymbols, peg))
		},
	} {
		if isPeg(b, a) {
			a, b = b, a
		}
		if !isPeg(a, b) {
			continue
		}
		if looksLikeWall(b) && len(t.board()) == len(t.cells) && t.counts[""] == 0 {
			return refuse(t.lineOf(b), "%s could be an empty hole or no hole", quote(b))
		}
		t.meanings[a], t.meanings[b] = Peg, Empty
		return nil
	}
	return refuse(t.cells[0].line, "either %s or %s could be the peg", quote(a), quote(b))
}

func (t *symbolTable) lineOf(symbol string) int {
	return t.cells[slices.IndexFunc(t.cells, func(c cell) bool { return c.symbol == symbol })].line
}

// holes counts undecided symbols as holes, so that a lattice can be offered with the question.
func (t *symbolTable) holes() holeMap {
	meanings := maps.Clone(t.meanings)
	for _, text := range t.open() {
		meanings[text] = Empty
	}
	if m := meanings[""]; m == NoHole || m == Undecided {
		return t.cells.holes(meanings)
	}
	return t.cells.with(t.blanks).holes(meanings)
}

func (t *symbolTable) reading() *Reading {
	reading := &Reading{}
	for _, text := range append(slices.Clone(t.texts), "") {
		symbol := Symbol{Text: text, Count: t.counts[text], Meaning: t.meanings[text]}
		if text == "" && symbol.Meaning != NoHole {
			symbol.Count = len(t.blanks)
		}
		if symbol.Count > 0 {
			reading.Symbols = append(reading.Symbols, symbol)
		}
	}
	return reading
}
