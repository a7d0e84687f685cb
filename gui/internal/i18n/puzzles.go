package i18n

import (
	"regexp"
	"strconv"
)

// variable matches what differs between the texts of a systematic shelf: a date, a hole or a number.
var variable = regexp.MustCompile(`\d{4}-\d\d-\d\d|\b[a-z]?\d+\b`)

// Pattern returns a text with %v for each date, hole and number, and those values.
func Pattern(text string) (pattern string, values []any) {
	pattern = variable.ReplaceAllStringFunc(text, func(value string) string {
		// A longer number is a seed, which is not to be grouped.
		if n, err := strconv.Atoi(value); err == nil && n < 1000 {
			values = append(values, n)
		} else {
			values = append(values, value)
		}
		return "%v"
	})
	return pattern, values
}

// Puzzle translates a name or description that the program gave to a puzzle or a shelf, by itself or by its pattern.
func Puzzle(text string) string {
	l := current.Load()
	if whole, found := l.Puzzles[text]; found {
		return whole.other
	} else if l.Puzzles == nil {
		return text
	}
	pattern, values := Pattern(text)
	if format := l.pick(l.Puzzles[pattern], values); format != "" {
		return l.fill(format, values)
	}
	return text
}
