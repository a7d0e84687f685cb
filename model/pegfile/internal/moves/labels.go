package moves

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"pegsolitaire/model/pegfile/internal/plaintext"
)

// order says which of a hole's two numbers comes first, or which one a label names.
type order int

const (
	rowFirst order = iota - 1
	unstated
	columnFirst
)

var (
	// labelWords are all that a label may hold besides the names of the axes. With any other word it is prose.
	labelWords = strings.Fields(`from to over start end src dst source target and then as is are in the a its each comes
		first second number numbers digit digits index format notation order coordinates coordinate coords
		move moves jump jumps hole holes position positions given written listed counted zero one based indexed note`)
	inBrackets = regexp.MustCompile(`[(\[][^()\[\]]*[)\]]`)
)

// axisOf reads the label that ends a text: "row", "fromCol", "x".
func axisOf(text string) order {
	text = strings.TrimRightFunc(text[max(0, len(text)-maxBroken):], func(r rune) bool { return !unicode.IsLetter(r) })
	word := strings.ToLower(text[len(strings.TrimRightFunc(text, unicode.IsLetter)):])
	for _, prefix := range []string{"from", "to", "over", "start", "end", "src", "dst", "source", "target", "old", "new"} {
		word = strings.TrimPrefix(word, prefix)
	}
	switch word {
	case "r", "y", "row":
		return rowFirst
	case "c", "x", "col", "column":
		return columnFirst
	}
	return unstated
}

// isLabelled reports whether the first two numbers are labelled as a row and a column.
func isLabelled(numbers []stop) bool {
	return len(numbers) > 1 && axisOf(numbers[0].before)*axisOf(numbers[1].before) < 0
}

// statedOrder looks for a label such as "(row, col)" or "row first": a whole line, a comment, or words in brackets.
func statedOrder(lines []plaintext.Line) order {
	for _, l := range lines {
		if len(l.Text) > plaintext.MaxLength {
			continue
		}
		body, comment := plaintext.CutComment(l.Text)
		for _, text := range append([]string{body, comment}, inBrackets.FindAllString(l.Text, 4)...) {
			if stated := orderOfLabel(text); stated != unstated {
				return stated
			}
		}
	}
	return unstated
}

func orderOfLabel(text string) order {
	var axes []order
	ranked := "" // the first of the words "first" and "second"
	for word := range plaintext.Words(text) {
		axis := axisOf(word)
		switch {
		case axis != unstated:
			axes = append(axes, axis)
		case !slices.Contains(labelWords, word), word == "and" && !plaintext.Mentions(text, []string{"row"}):
			return unstated
		case ranked == "" && (word == "first" || word == "second"):
			ranked = word
		}
	}
	switch {
	case len(axes) == 0, ranked == "" && (len(axes) == 1 || axes[0] == axes[1]):
		return unstated
	case ranked == "second":
		return -axes[0]
	}
	return axes[0]
}
