package moves

import (
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// Comments returns the comments in the lines that the list was read from, each by the index of the last jump on its line.
func (list *List) Comments(lines []plaintext.Line) (comments map[int]string) {
	lastOnLine := map[int]int{}
	for i, end := range list.Ends {
		lastOnLine[end.Line] = i
	}
	var braces plaintext.Braces
	for _, l := range lines {
		_, comment := braces.Cut(l.Text)
		text := model.PlainText(strings.TrimLeft(comment, "#/"))
		jump, beside := lastOnLine[l.Number]
		if !beside || text == "" {
			continue
		}
		if comments == nil {
			comments = map[int]string{}
		}
		comments[jump] = text
	}
	return comments
}
