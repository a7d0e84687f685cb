// Package extract finds the picture in prose, in source code or in a game of
// Simon Tatham's Pegs, and hands on the lines that are left over.
package extract

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/grid"
	"pegsolitaire/model/pegfile/internal/plain"
)

const (
	// How many lines on each side of a picture may speak of it. Most of a program does not.
	proseReach, sourceReach = 100, 12
	// maxTitle is the longest line that is taken for a name.
	maxTitle = 60
)

// Finding is a picture and all that stands round it.
type Finding struct {
	Picture  grid.Picture
	Goal     grid.Picture            // the finish, if it is drawn beside the start
	Meanings map[string]grid.Meaning // those that the format fixes
	Members  []plain.Line            // values that belong under keys of the .peg format, each as "key:value"
	Title    plain.Line              // the line of Rest that gives Name
	Name     string                  // "" if there is no title
	Rest     []plain.Line            // every other line, and the remarks on the picture's own
	Notes    []plain.Line            // the part of Rest that is near the picture
}

var statedWidth = regexp.MustCompile(`(?i)\b(?:width|w|size|cols|columns)["']?\s*[=:]?\s*(\d\d?)\b`)

// Find returns the one picture of a text.
func Find(lines []plain.Line) (Finding, *fault.Fault) {
	width, widthLine := 0, 0
	for _, l := range slices.Backward(lines[:min(len(lines), sourceReach)]) {
		if match := statedWidth.FindStringSubmatch(fault.Clip(l.Text, plain.MaxLength)); match != nil {
			width, _ = plain.Number(match[1])
			widthLine = l.Number
		}
	}
	found, err := findInSource(lines, width)
	if err != nil || found.Picture != nil {
		return found, err
	}
	found, err = findInProse(lines)
	if width > 0 && (err != nil && err.Code == fault.NoPicture || len(found.Picture.Rows()) == 1 && len(found.Picture) > width) {
		return found, fault.FlatList.At(widthLine)
	}
	return found, err
}

// leave sets Rest and Notes.
func (f *Finding) leave(rest []plain.Line, reach int) {
	slices.SortStableFunc(rest, func(a, b plain.Line) int { return a.Number - b.Number })
	first, last := indexOf(rest, f.Picture[0].Line), indexOf(rest, f.Picture[len(f.Picture)-1].Line+1)
	f.Rest, f.Notes = rest, rest[max(0, first-reach):min(len(rest), last+reach, first+grid.MaxRows)]
}

// indexOf returns where the line with a number is, or would be.
func indexOf(lines []plain.Line, number int) int {
	at, _ := slices.BinarySearchFunc(lines, number, func(l plain.Line, n int) int { return l.Number - n })
	return at
}

// titleIn returns the first line above a picture if it reads as a name.
func titleIn(lines []plain.Line) (title plain.Line, name string) {
	for _, l := range lines[:min(len(lines), sourceReach)] {
		if len(l.Text) > plain.MaxLength || plain.IsFence(l.Text) || strings.HasPrefix(l.Text, "sep=") {
			continue
		}
		text := strings.Trim(l.Text, plain.Separators+`#/*"=-_>`)
		if key, value, _ := plain.CutKey(text); strings.EqualFold(key, "title") {
			text = value
		}
		text = model.PlainText(text)
		if !strings.ContainsFunc(text, unicode.IsLetter) || plain.IsAxis(text, 3) || sizeIn(text) != nil {
			continue
		}
		if plain.GlyphCount(text) > maxTitle || strings.ContainsAny(text, "=:;?{[|") || strings.HasSuffix(text, ".") {
			break
		}
		return l, text
	}
	return plain.Line{}, ""
}

// sizeIn reads a line of one to three numbers, such as "9 9" or "7x7".
func sizeIn(text string) (size []int) {
	for field := range strings.FieldsFuncSeq(fault.Clip(text, maxTitle), func(r rune) bool { return plain.IsPunctuation(r) || strings.ContainsRune("xX×", r) }) {
		value, length := plain.Number(field)
		if length != len(field) || length > 2 || len(size) == 3 {
			return nil
		}
		size = append(size, value)
	}
	return size
}

func fields(text string) []string { return strings.FieldsFunc(text, plain.IsPunctuation) }

func spaces(n int) string { return strings.Repeat(" ", n) }
