package native

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// The format's version, and the most bytes after a key's colon.
const (
	Version  = 1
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
)

var knownKeys = []string{Format, Name, About, Lattice, Finish, Group, Difficulty, Moves}

// moveCount matches the value in the prose "Moves: 18" and "Moves: 18 at best".
var moveCount = regexp.MustCompile(`^\s*\d+\D*$`)

// Keys holds the "key: value" lines of a text.
type Keys struct {
	Values map[string]plaintext.Line
	Moves  []plaintext.Line
}

// Key returns the known key that a line begins with, or "", and the rest of the line.
func Key(text string) (key, value string) {
	written, value, _ := plaintext.CutKey(text)
	if key = strings.ToLower(written); !slices.Contains(knownKeys, key) {
		return "", text
	}
	return key, value
}

// SplitKeys parts the keys from the other lines. Unless it is strict, an
// unknown key is prose if it does not look like a typo.
func SplitKeys(lines []plaintext.Line, strict bool) (keys Keys, rest []plaintext.Line, err *fault.Fault) {
	err = checkVersion(lines, strict)
	keys.Values = map[string]plaintext.Line{}
	inMoves := false
	for i := 0; err == nil && i < len(lines); i++ {
		l := lines[i]
		written, value, found := plaintext.CutKey(l.Text)
		switch key := strings.ToLower(written); {
		case slices.Contains(knownKeys, key) && (key != Moves || strict || !moveCount.MatchString(value)):
			inMoves, err = key == Moves, keys.Set(key, l.With(value))
		case found && misspeltKey(written) != "":
			err = fault.MisspeltKey.At(l.Number, fault.Quote(written), fault.Quote(misspeltKey(written)))
		case inMoves && strings.ContainsAny(l.Text, "123456789") && (!plaintext.IsComment(l.Text) || hashed.MatchString(keys.Moves[0].Text) && hashed.MatchString(l.Text)) &&
			(!found || strings.ContainsAny(value, "-–→")):
			err = keys.Set(Moves, l)
		case found && strict:
			err = fault.UnknownKey.At(l.Number, fault.Quote(written))
		default:
			rest = append(rest, l)
		}
	}
	return keys, rest, err
}

// hashed matches a line that numbers its move as "#2".
var hashed = regexp.MustCompile(`^\s*#\d`)

// Set gives a key its value, or adds a line to the moves.
func (k *Keys) Set(key string, value plaintext.Line) *fault.Fault {
	switch {
	case key == Moves:
		k.Moves = append(k.Moves, value)
		return nil
	case len(value.Text) > MaxValue:
		return fault.LongValue.At(value.Number, fault.Quote(key))
	case key == Format, key == Lattice, key == Finish:
		value.Text = Bare(value.Text)
	}
	value.Text = model.PlainText(value.Text)
	if first, twice := k.Values[key]; twice && first.Text != value.Text {
		return fault.GivenTwice.At(value.Number, fault.Quote(key), first.Number)
	}
	k.Values[key] = value
	return nil
}

// Bare drops the quotes and comment from a value that is not free text.
func Bare(value string) string {
	value, _, _ = strings.Cut(value, "#")
	value, _, _ = strings.Cut(value, "//")
	return strings.Trim(value, plaintext.Blanks+`"',;`)
}

// checkVersion comes before all else, since a newer format may have other keys.
func checkVersion(lines []plaintext.Line, strict bool) *fault.Fault {
	for _, l := range lines {
		key, value := Key(l.Text)
		if key != Format {
			continue
		}
		switch version, _ := strconv.ParseFloat(Bare(value), 64); { // 0 for no number, and infinite for a huge one
		case version > Version:
			return fault.NewerFormat.At(l.Number, fault.Clip(Bare(value), 24), Version)
		case version != Version && strict:
			return fault.NotAFormat.At(l.Number, fault.Quote(Bare(value)), Version)
		}
	}
	return nil
}

// misspeltKey returns the key that changes the game and is one slip from the
// written one: a letter added, lost or changed, or two swapped.
func misspeltKey(written string) string {
	for _, key := range []string{Finish, Lattice} {
		a, b := strings.ToLower(written), key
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
	} else if chosen != nil || !given {
		return chosen, nil
	}
	lattice, err := model.ParseLattice(value.Text)
	if err != nil {
		return nil, fault.NotALattice.At(value.Number, fault.Quote(value.Text))
	}
	return &lattice, nil
}

// ReadFinish reads the value of the key for the finish.
func ReadFinish(value plaintext.Line, board model.Board) (model.Finish, *fault.Fault) {
	finish, err := board.ParseFinish(value.Text)
	if err == nil {
		return finish, nil
	}
	for name := range strings.FieldsFuncSeq(value.Text, func(r rune) bool { return strings.ContainsRune(" ,;", r) }) {
		if hole, err := model.ParseHole(name); err == nil && !board.Holes().Has(hole) {
			return finish, fault.FinishAstray.At(value.Number, hole.String())
		}
	}
	return finish, fault.NotAFinish.At(value.Number, fault.Quote(value.Text))
}
