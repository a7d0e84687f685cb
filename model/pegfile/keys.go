package pegfile

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"pegsolitaire/model"
)

const formatVersion = 1

const (
	keyFormat     = "format"
	keyName       = "name"
	keyAbout      = "about"
	keyLattice    = "lattice"
	keyFinish     = "finish"
	keyGroup      = "group"
	keyDifficulty = "difficulty"
	keyMoves      = "moves"
)

var knownKeys = []string{keyFormat, keyName, keyAbout, keyLattice, keyFinish, keyGroup, keyDifficulty, keyMoves}

// Limits in bytes.
const (
	maxKeyLength   = 32
	maxValueLength = 1 << 16
)

// keySet holds the "key: value" lines of a text.
type keySet struct {
	values map[string]line
	moves  []line
}

func (k keySet) present() bool { return len(k.values) > 0 || len(k.moves) > 0 }

// cutKey splits a "key: value" line. The key keeps its letter case.
func cutKey(text string) (key, value string, found bool) {
	text = strings.TrimLeft(text, blanks)
	for i, r := range text {
		if i > 0 && (r == ':' || r == '：') {
			return strings.TrimRight(text[:i], blanks), text[i+len(string(r)):], true
		}
		if i > maxKeyLength || !unicode.IsLetter(r) && (i == 0 || !strings.ContainsRune(" \t-_", r)) {
			break
		}
	}
	return "", "", false
}

func knownKey(key string) string {
	for _, known := range knownKeys {
		if len(key) == len(known) && strings.EqualFold(key, known) {
			return known
		}
	}
	return ""
}

// splitKeys parts the keys from the rest of the lines, whose storage it reuses.
// Outside a .peg file an unknown key is prose, unless it looks like a typo.
func splitKeys(lines []line, strict bool) (keySet, []line, *Error) {
	if err := checkVersion(lines, strict); err != nil {
		return keySet{}, nil, err
	}
	keys := keySet{values: map[string]line{}}
	rest := lines[:0]
	inMoves := false
	for _, l := range lines {
		written, value, found := cutKey(l.text)
		key := knownKey(written)
		switch {
		case key == keyMoves && (strict || !isMoveCount(value)):
			inMoves = true
			keys.moves = append(keys.moves, line{l.number, value})
		case key != "" && key != keyMoves:
			inMoves = false
			if err := keys.set(key, line{l.number, value}); err != nil {
				return keySet{}, nil, err
			}
		case inMoves && continuesMoves(l.text) && (!found || strings.ContainsAny(value, "-–→")) && misspeltKey(written) == "":
			keys.moves = append(keys.moves, l)
		case found && (strict || misspeltKey(written) != ""):
			return keySet{}, nil, unknownKey(l.number, written)
		default:
			rest = append(rest, l)
		}
		if len(keys.moves) > maxStops {
			return keySet{}, nil, refuse(l.number, "there are more moves than any game has")
		}
	}
	return keys, rest, nil
}

// isMoveCount spots the prose "Moves: 18" and "Moves: 18 at best".
func isMoveCount(value string) bool {
	value = strings.TrimSpace(value)
	n := leadingDigits(value)
	return n > 0 && !strings.ContainsAny(value[n:], "0123456789")
}

// continuesMoves tells a further line of moves from a picture below them.
func continuesMoves(text string) bool {
	return strings.ContainsAny(text, "123456789") && !isComment(text)
}

func (k keySet) set(key string, value line) *Error {
	if len(value.text) > maxValueLength {
		return refuse(value.number, "the value of %q is too long", key)
	}
	switch key {
	case keyFormat, keyLattice, keyFinish:
		value.text = bareValue(value.text)
	}
	value.text = model.PlainText(value.text)
	if first, twice := k.values[key]; twice && first.text != value.text {
		return refuse(value.number, "%q is given twice: first on line %d", key, first.number)
	}
	k.values[key] = value
	return nil
}

// bareValue drops the quotes and comment from a value that is not free text.
func bareValue(value string) string {
	value, _, _ = strings.Cut(value, "#")
	value, _, _ = strings.Cut(value, "//")
	return strings.Trim(value, blanks+`"',;`)
}

// checkVersion comes before all else, since a newer format may have other keys.
func checkVersion(lines []line, strict bool) *Error {
	for _, l := range lines {
		key, value, _ := cutKey(l.text)
		if knownKey(key) != keyFormat {
			continue
		}
		value = bareValue(value)
		version, err := strconv.ParseFloat(value, 64)
		switch {
		case version > formatVersion && (err == nil || errors.Is(err, strconv.ErrRange)):
			return refuse(l.number, "the file is in format %s and this program reads format %d: upgrade the program to open it",
				clip(value, maxQuote), formatVersion)
		case version != formatVersion && strict:
			return refuse(l.number, "%s is not a format number: use %d", quote(value), formatVersion)
		}
	}
	return nil
}

func unknownKey(lineNumber int, key string) *Error {
	if meant := misspeltKey(key); meant != "" {
		return refuse(lineNumber, "%s is not a key: did you mean %q?", quote(key), meant)
	}
	return refuse(lineNumber, "%s is not a key: the keys are %s", quote(key), strings.Join(knownKeys, ", "))
}

// misspeltKey returns the key that changes the game and is one slip from key.
func misspeltKey(key string) string {
	if len(key) < len(keyMoves) || len(key) > len(keyLattice)+1 {
		return ""
	}
	key = strings.ToLower(key)
	for _, known := range []string{keyFinish, keyLattice} {
		if oneSlipApart(key, known) {
			return known
		}
	}
	return ""
}

// oneSlipApart allows one letter added, lost or changed, or two swapped.
func oneSlipApart(a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(a) <= 1 && len(b) <= 1 || len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
}

// lattice returns the player's lattice, else the file's, else nil.
func (k keySet) lattice(opts Options) (*model.Lattice, *Error) {
	if opts.Lattice != nil {
		if *opts.Lattice > model.Triangular {
			return nil, refuse(0, "the chosen lattice is unknown")
		}
		return opts.Lattice, nil
	}
	value, given := k.values[keyLattice]
	if !given {
		return nil, nil
	}
	lattice, err := model.ParseLattice(clip(value.text, maxQuote))
	if err != nil {
		return nil, refuse(value.number, "%v", err)
	}
	return &lattice, nil
}

// document completes a puzzle with what the keys say.
func (k keySet) document(p model.Puzzle) (Document, *Error) {
	if name, given := k.values[keyName]; given {
		p.Name = name.text
	}
	p.About = k.values[keyAbout].text
	if finish, given := k.values[keyFinish]; given {
		var err error
		if p.Finish, err = p.Board.ParseFinish(finish.text); err != nil {
			return Document{}, refuse(finish.number, "finish: %v", err)
		}
	}
	doc := Document{Puzzle: p, Group: k.values[keyGroup].text, Difficulty: k.values[keyDifficulty].text}
	first := slices.IndexFunc(k.moves, func(l line) bool {
		text := strings.ToLower(bareValue(l.text))
		return text != "" && text != "-" && text != "none"
	})
	if first < 0 {
		return doc, nil
	}
	var err *Error
	if doc.Jumps, err = readMoves(k.moves, p); errors.Is(err.cause(), ErrNoMoves) {
		return Document{}, refuse(k.moves[first].number, "%s is not a jump such as d2-d4", quote(k.moves[first].text))
	}
	return doc, err
}

// withoutBoard narrows a saved game to its moves, and leaves a plain list as it is.
func withoutBoard(lines []line) []line {
	rest := lines[:0]
	for _, l := range lines {
		switch key, value, _ := cutKey(l.text); knownKey(key) {
		case "":
			rest = append(rest, l)
		case keyMoves:
			rest = append(rest, line{l.number, value})
		}
	}
	return rest
}
