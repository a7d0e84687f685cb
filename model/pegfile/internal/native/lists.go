package native

import (
	"regexp"
	"strings"

	"pegsolitaire/model/pegfile/internal/plaintext"
)

// maxRemarkLines is the most lines that one remark may run over.
const maxRemarkLines = 50

var (
	// moveCount matches the value in the prose "Moves: 18" and "Moves: 18 at best".
	moveCount = regexp.MustCompile(`^\s*\d+[^\d{]*$`)
	// opensList tells "other: d2-d4" from the prose "Other: see page 2".
	opensList = regexp.MustCompile(`^[^\pL\d]*(?:$|[a-zA-Z]\d|\d+(?:[^\pL\d]+| to )[a-zA-Z]?\d)`)
	// hashed matches a line that numbers its move as "#2".
	hashed = regexp.MustCompile(`^\s*#\d`)
)

// List holds the lines of one move list, without their keys.
type List []plaintext.Line

// Lists holds the move lists of a text. Every "moves" key adds to one list, and each "other" key begins a new one.
type Lists struct {
	Moves  List
	Others []List
}

// SplitLists parts the move lists from the other lines. Unless the dialect is strict, a key with no list after it may be prose.
func SplitLists(lines []plaintext.Line, d Dialect) (lists Lists, rest []plaintext.Line) {
	var open *List
	for i := 0; i < len(lines); i++ {
		l := lines[i]
		key, value := d.Key(l.Text)
		switch {
		case key == Moves && (d.strict || !moveCount.MatchString(value)):
			open = &lists.Moves
		case key == Other && (d.strict || opensList.MatchString(value)):
			lists.Others = append(lists.Others, nil)
			open = &lists.Others[len(lists.Others)-1]
		case key != "" && key != Moves && key != Other:
			open = nil
			fallthrough
		case open == nil || !open.goesOnWith(l.Text):
			rest = append(rest, l)
			continue
		default:
			value = l.Text
		}
		more := lines[i+1:][:remarkLines(value, lines[i+1:])]
		*open = append(append(*open, l.With(value)), more...)
		i += len(more)
	}
	return lists, rest
}

// goesOnWith reports whether a line with no known key belongs to the list above it.
func (list List) goesOnWith(text string) bool {
	if plaintext.IsComment(text) {
		return hashed.MatchString(text) && hashed.MatchString(list[0].Text)
	}
	body, _ := plaintext.CutComment(text)
	label, value, isLabelled := plaintext.CutKey(body)
	if isLabelled && (misspeltKey(label) != "" || !strings.ContainsAny(value, "-–→")) {
		return false
	}
	return strings.ContainsAny(body, "123456789") || strings.HasPrefix(strings.TrimSpace(body), "{")
}

// remarkLines counts the further lines that a remark needs, if one is open at the end of a text and closes soon.
func remarkLines(text string, below []plaintext.Line) int {
	if !strings.Contains(text, "{") {
		return 0
	}
	var braces plaintext.Braces
	braces.Cut(text)
	for n, l := range below[:min(len(below), maxRemarkLines)] {
		if !braces.IsOpen() {
			return n
		}
		braces.Cut(l.Text)
		if !braces.IsOpen() {
			return n + 1
		}
	}
	return 0
}
