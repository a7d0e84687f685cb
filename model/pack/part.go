package pack

import (
	"errors"
	"iter"
	"strings"
	"unicode"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

const (
	fence = "```"
	// maxIgnored bounds the report on the text round a fence.
	maxIgnored = 1000
)

// hasWord looks for what no row of a picture holds, even with a slip in it:
// a run of letters in which two are not drawn for pegs.
func hasWord(text string) bool {
	others := 0
	return strings.ContainsFunc(text, func(r rune) bool {
		if !unicode.IsLetter(r) {
			others = 0
		} else if !strings.ContainsRune("oOxX", r) {
			others++
		}
		return others == 2
	})
}

// decode gives every line the same end.
func decode(data []byte, name string) (string, error) {
	text, err := pegfile.Text(data, name)
	for _, end := range []string{"\r\r\n", "\r\n", "\r"} {
		text = strings.ReplaceAll(text, end, "\n")
	}
	return text, err
}

// part is what stands between two rules, from its first line that is not blank.
type part struct {
	line int
	text string
}

// lines yields each line with its number in the whole file.
func (p part) lines() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := p.line
		for line := range strings.SplitSeq(p.text, "\n") {
			if !yield(number, line) {
				return
			}
			number++
		}
	}
}

// split cuts a text at its rules, and stops once it has too many parts for a pack.
// A part of comments alone is none.
func split(text string) (parts []part, outside []pegfile.IgnoredLine) {
	whole, outside := unfenced(text)
	var first, from, at int
	filled := false
	for number, line := range whole.lines() {
		switch bare := trimmed(line); {
		case isRule(bare):
			if filled {
				parts = append(parts, part{first, whole.text[from:at]})
			}
			first = 0
			filled = false
			if len(parts) > MaxPuzzles+1 {
				return parts, outside
			}
		case bare != "":
			if first == 0 {
				first, from = number, at
			}
			filled = filled || !isRemark(bare)
		}
		at += len(line) + 1
	}
	if filled {
		parts = append(parts, part{first, whole.text[from:]})
	}
	return parts, outside
}

// unfenced takes a pack out of a chat message: what lies round its only Markdown
// fence is passed over. The fences of a message with several are blanked.
func unfenced(text string) (inside part, outside []pegfile.IgnoredLine) {
	whole := part{1, text}
	if !strings.Contains(text, fence) {
		return whole, nil
	}
	isFence := func(line string) bool { return strings.HasPrefix(trimmed(line), fence) }
	fences, passed := 0, 0
	for _, line := range whole.lines() {
		if isFence(line) {
			fences++
		}
	}
	var kept strings.Builder
	for number, line := range whole.lines() {
		switch {
		case isFence(line):
			passed++
		case fences != 2 || passed == 1:
			kept.WriteString(line)
		case trimmed(line) != "" && len(outside) < maxIgnored:
			outside = append(outside, pegfile.IgnoredLine{Line: number, Text: model.PlainText(line)})
		}
		kept.WriteByte('\n')
	}
	return part{1, kept.String()}, outside
}

func trimmed(line string) string {
	isUnseen := func(r rune) bool { return unicode.IsSpace(r) || r >= '\u00ad' && unicode.Is(unicode.Cf, r) }
	return strings.TrimFunc(line, isUnseen)
}

// isRule holds for three dashes or more, and for the long dash that a word processor makes of them.
func isRule(bare string) bool {
	return len(bare) >= len("---") && strings.TrimLeftFunc(bare, func(r rune) bool { return r == '-' || r == '–' || r == '—' }) == ""
}

// isRemark holds for a blank line or a comment.
func isRemark(line string) bool {
	line = trimmed(line)
	// A row may begin with the # of no hole, and end in a comment.
	row, _, _ := strings.Cut(line, "//")
	return row == "" || row[0] == '#' && hasWord(row)
}

func keyOf(line string) string {
	if key, _, found := strings.Cut(line, ":"); found {
		return strings.ToLower(trimmed(key))
	}
	return ""
}

// hasPicture holds for a drawn board, and for a spoilt picture too, so that a bad first puzzle is not taken for the heading.
func (p part) hasPicture() bool {
	for _, line := range p.lines() {
		row, _, _ := strings.Cut(line, "//")
		row, _, _ = strings.Cut(row, " # ")
		isRow := !isRemark(line) && keyOf(row) == "" && !hasWord(row) && strings.Trim(row, " \t=*_~") != ""
		if isRow || keyOf(row) == "hole" {
			return true
		}
	}
	return false
}

// read holds a part to the .peg format, and counts its lines in the whole file.
func (p part) read(name string) (pegfile.Document, error) {
	if doc, ok := p.tidy(); ok {
		return doc, nil
	}
	doc, err := pegfile.Parse([]byte(p.text), ".peg", pegfile.Options{LinesAbove: p.line - 1})
	if refused, is := errors.AsType[*pegfile.Error](err); is {
		refused.File = name
		refused.Line = max(p.line, refused.Line)
	}
	return doc, err
}
