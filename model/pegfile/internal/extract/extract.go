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
	"pegsolitaire/model/pegfile/internal/plaintext"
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
	Members  []plaintext.Line        // values that belong under keys of the .peg format, each as "key:value"
	Links    Links                   // the lines drawn between its rows
	Rules    []string                // the marks of the rules just above and below it
	Title    plaintext.Line          // the line of Rest that gives Name
	Name     string                  // "" if there is no title
	Rest     []plaintext.Line        // every other line, and the remarks on the picture's own
	Notes    []plaintext.Line        // the part of Rest that is near the picture
}

var statedWidth = regexp.MustCompile(`(?i)\b(?:width|w|size|cols|columns)["']?\s*[=:]?\s*(\d\d?)\b`)

// Find returns the one picture of a text.
func Find(lines []plaintext.Line) (Finding, *fault.Fault) {
	width, widthLine := 0, 0
	for _, l := range slices.Backward(lines[:min(len(lines), sourceReach)]) {
		if match := statedWidth.FindStringSubmatch(fault.Clip(l.Text, plaintext.MaxLength)); match != nil {
			width, _ = plaintext.Number(match[1])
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
func (f *Finding) leave(rest []plaintext.Line, reach int) {
	slices.SortStableFunc(rest, func(a, b plaintext.Line) int { return a.Number - b.Number })
	first := indexOf(rest, f.Picture[0].Line)
	last := indexOf(rest, f.Picture[len(f.Picture)-1].Line+1)
	f.Rest = rest
	f.Notes = rest[max(0, first-reach):min(len(rest), last+reach, first+grid.MaxRows)]
}

// indexOf returns where the line with a number is, or would be.
func indexOf(lines []plaintext.Line, number int) int {
	at, _ := slices.BinarySearchFunc(lines, number, func(l plaintext.Line, n int) int { return l.Number - n })
	return at
}

// titleIn returns the first line above a picture if it reads as a name.
func titleIn(lines []plaintext.Line) (title plaintext.Line, name string) {
	for _, l := range lines[:min(len(lines), sourceReach)] {
		if len(l.Text) > plaintext.MaxLength || plaintext.IsFence(l.Text) || strings.HasPrefix(l.Text, "sep=") {
			continue
		}
		text := strings.Trim(l.Text, plaintext.Separators+`#/*"=-_>`)
		if key, value, _ := plaintext.CutKey(text); strings.EqualFold(key, "title") {
			text = value
		}
		text = model.PlainText(text)
		if !strings.ContainsFunc(text, unicode.IsLetter) || plaintext.IsAxis(text, 3) || sizeIn(text) != nil {
			continue
		}
		if plaintext.GlyphCount(text) > maxTitle || strings.ContainsAny(text, "=:;?{[|") || strings.HasSuffix(text, ".") {
			break
		}
		return l, text
	}
	return plaintext.Line{}, ""
}

// sizeIn reads a line of one to three numbers, such as "9 9" or "7x7".
func sizeIn(text string) (size []int) {
	parts := func(r rune) bool { return plaintext.IsPunctuation(r) || strings.ContainsRune("xX×", r) }
	for field := range strings.FieldsFuncSeq(fault.Clip(text, maxTitle), parts) {
		value, length := plaintext.Number(field)
		if length != len(field) || length > 2 || len(size) == 3 {
			return nil
		}
		size = append(size, value)
	}
	return size
}

func fields(text string) []string { return strings.FieldsFunc(text, plaintext.IsPunctuation) }

func spaces(n int) string { return strings.Repeat(" ", n) }
