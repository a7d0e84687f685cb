package native

import (
	"slices"
	"strconv"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// The format's newest version, and the most bytes after a key's colon.
const (
	Version  = 2
	MaxValue = 240 << 10
)

// The keys.
const (
	Format     = "format"
	Name       = "name"
	About      = "about"
	Lattice    = "lattice"
	Finish     = "finish"
	Group      = "group"
	Difficulty = "difficulty"
	Moves      = "moves"
	Other      = "other"
)

// The keys of format 2 for other boards and goals. Those from Cut on may repeat.
const (
	Labels = "labels"
	Turn   = "turn"
	Flip   = "flip"
	Cut    = "cut"
	Marked = "marked"
	Hole   = "hole"
	Line   = "line"
	Ring   = "ring"
	Empty  = "empty"
)

var (
	knownKeys     = []string{Format, Name, About, Lattice, Finish, Group, Difficulty, Moves, Other}
	repeatingKeys = []string{Cut, Marked, Hole, Line, Ring, Empty}
	variantKeys   = append([]string{Labels, Turn, Flip}, repeatingKeys...)
)

// Keys holds the "key: value" lines of a text.
type Keys struct {
	Lists
	Values  map[string]plaintext.Line
	Entries []Entry          // in the order of the text
	Lines   map[string][]int // the numbers of the lines that give each key
}

// IsFreeText holds for a key whose value is all the rest of its line, and so has no comment.
func IsFreeText(key string) bool {
	return key != Format && key != Lattice && key != Finish && !slices.Contains(variantKeys, key)
}

// Key returns the key that a line begins with, or "", and the rest of the line. It knows only those that count in any text.
func Key(text string) (key, value string) {
	written, value, _ := plaintext.CutKey(text)
	key = strings.ToLower(written)
	if !slices.Contains(knownKeys, key) {
		return "", text
	}
	return key, value
}

// SplitKeys parts the keys from the other lines. Unless it is strict, an
// unknown key is prose if it does not look like a typo.
func SplitKeys(lines []plaintext.Line, strict bool) (keys Keys, rest []plaintext.Line, err *fault.Fault) {
	err = checkVersion(lines, strict)
	dialect := DialectOf(lines, strict)
	keys.Lists, lines = SplitLists(lines, dialect)
	for i := 0; err == nil && i < len(lines); i++ {
		l := lines[i]
		written, value, found := plaintext.CutKey(l.Text)
		switch key, _ := dialect.Key(l.Text); {
		case key != "" && key != Moves && key != Other:
			err = keys.Set(key, l.With(value))
		case found && misspeltKey(written) != "":
			err = fault.MisspeltKey.At(l.Number, fault.Quote(written), fault.Quote(misspeltKey(written)))
		case found && strict:
			err = fault.UnknownKey.At(l.Number, fault.Quote(written), strings.Join(slices.Concat(knownKeys, variantKeys), ", "))
		default:
			rest = append(rest, l)
		}
	}
	return keys, rest, err
}

// Set gives a key its value, or adds a line to the moves.
func (k *Keys) Set(key string, value plaintext.Line) *fault.Fault {
	switch {
	case key == Moves:
		k.Moves = append(k.Moves, value)
		return nil
	case len(value.Text) > MaxValue:
		return fault.LongValue.At(value.Number, fault.Quote(key))
	case !IsFreeText(key):
		value.Text = bare(value.Text)
	}
	value.Text = model.PlainText(value.Text)
	if first, twice := k.Values[key]; twice && first.Text != value.Text {
		return fault.GivenTwice.At(value.Number, fault.Quote(key), first.Number)
	}
	if k.Values == nil {
		k.Values, k.Lines = map[string]plaintext.Line{}, map[string][]int{}
	}
	k.Lines[key] = append(k.Lines[key], value.Number)
	if slices.Contains(repeatingKeys, key) {
		k.Entries = append(k.Entries, Entry{key, value})
	} else {
		k.Values[key] = value
	}
	return nil
}

// CutValueComment parts a value that is not free text from its comment, which keeps the blanks before it.
func CutValueComment(text string) (value, comment string) {
	value, _, _ = strings.Cut(text, "#")
	value, _, _ = strings.Cut(value, "//")
	value = strings.TrimRight(value, plaintext.Blanks)
	return value, text[len(value):]
}

// bare drops the quotes and comment from a value that is not free text.
func bare(text string) string {
	value, _ := CutValueComment(text)
	return strings.Trim(value, plaintext.Blanks+`"',;`)
}

// checkVersion comes before all else, since a newer format may have other keys.
func checkVersion(lines []plaintext.Line, strict bool) *fault.Fault {
	for _, l := range lines {
		key, value := Key(l.Text)
		if key != Format {
			continue
		}
		version, _ := strconv.ParseFloat(bare(value), 64) // 0 for no number, and infinite for a huge one
		switch {
		case version > Version:
			return fault.NewerFormat.At(l.Number, fault.Clip(bare(value), 24), Version)
		case version != 1 && version != Version && strict:
			return fault.NotAFormat.At(l.Number, fault.Quote(bare(value)), 1)
		}
	}
	return nil
}

// misspeltKey returns the key that changes the game and is one slip from the
// written one: a letter added, lost or changed, or two swapped.
func misspeltKey(written string) string {
	for _, key := range []string{Finish, Lattice} {
		a := strings.ToLower(written)
		b := key
		for a != "" && b != "" && a[0] == b[0] {
			a, b = a[1:], b[1:]
		}
		for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
			a, b = a[:len(a)-1], b[:len(b)-1]
		}
		if len(a) <= 1 && len(b) <= 1 || len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0] {
			return key
		}
	}
	return ""
}

// Lattice returns the player's choice, else the text's, else nil.
func (k Keys) Lattice(chosen *model.Lattice) (*model.Lattice, *fault.Fault) {
	value, given := k.Values[Lattice]
	if chosen != nil && *chosen > model.Triangular {
		return nil, fault.NotALattice.At(0, strconv.Itoa(int(*chosen)))
	}
	if chosen != nil || !given {
		return chosen, nil
	}
	lattice, err := model.ParseLattice(value.Text)
	if err != nil {
		return nil, fault.NotALattice.At(value.Number, fault.Quote(value.Text))
	}
	return &lattice, nil
}

// ReadFinish reads the value of the key for the finish. It may give holes by number
// only where the puzzle shows numbers, since elsewhere "1" is more likely a count of pegs.
func ReadFinish(value plaintext.Line, p model.Puzzle) (model.Finish, *fault.Fault) {
	finish, err := p.Board.ParseFinish(value.Text)
	words := listed(value.Text)
	isNumber := func(word string) bool { return plaintext.IsDigit(word[0]) }
	isClear := finish.Stuck > 0 || p.Labels().Numbers() || !slices.ContainsFunc(words, isNumber)
	switch {
	case err == nil && isClear:
		return finish, nil
	case strings.HasPrefix(strings.ToLower(value.Text), "stuck"):
		return finish, fault.NotStuck.At(value.Number, fault.Quote(value.Text), p.Board.Holes().Len())
	}
	for _, name := range words {
		hole, notAName := model.ParseHole(name)
		_, notOnBoard := p.Board.ParseHole(name)
		switch {
		case notOnBoard == nil:
		case notAName == nil:
			return finish, fault.FinishAstray.At(value.Number, hole.String())
		case p.Labels().Numbers() && plaintext.IsInteger(name):
			return finish, fault.FinishAstray.At(value.Number, fault.Clip(name, fault.MaxQuote))
		}
	}
	return finish, fault.NotAFinish.At(value.Number, fault.Quote(value.Text))
}
