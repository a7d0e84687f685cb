package native

import (
	"regexp"
	"slices"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// unmistakable matches the values that show a line to be a key of format 2 in any text.
var unmistakable = map[string]*regexp.Regexp{
	Labels: regexp.MustCompile(`(?i)^numbers$`),
	Cut:    regexp.MustCompile(`^[a-zA-Z]?\d+-[a-zA-Z]?\d+\b`),
	Marked: regexp.MustCompile(`^[a-zA-Z]\d+\b|^\d+>`),
	Hole:   regexp.MustCompile(`^\d+(?: +-?[\d.]+){2}$`),
}

// Dialect tells the keys of a text from its prose. Those of format 2 are everyday words, as in the legend
// "Empty: 0", so they are keys only in a text that is written to the format, or with a value that leaves no doubt.
type Dialect struct{ strict, formal bool }

// DialectOf looks a text over. A strict one is a .peg file.
func DialectOf(lines []plaintext.Line, strict bool) Dialect {
	d := Dialect{strict: strict}
	d.formal = strict || slices.ContainsFunc(lines, func(l plaintext.Line) bool {
		key, value := d.Key(l.Text)
		return key == Hole || key == Format && bare(value) == "2" || key == Lattice && strings.EqualFold(bare(value), model.Drawn.String())
	})
	return d
}

// Key is the package's Key, with those of format 2.
func (d Dialect) Key(text string) (key, value string) {
	written, value, _ := plaintext.CutKey(text)
	key = strings.ToLower(written)
	switch {
	case slices.Contains(knownKeys, key):
	case d.formal && slices.Contains(variantKeys, key):
	case unmistakable[key] != nil && len(value) <= MaxValue && unmistakable[key].MatchString(bare(value)):
	default:
		return "", text
	}
	return key, value
}
