package catalog

import (
	_ "embed" // for the list
	"strings"
)

// famous has a line for each board that many people own: the id of a puzzle on it, and any names that it is sold under.
//
//go:embed famous.txt
var famous string

// Famous returns the id of one puzzle on each board that many people own.
func Famous() (ids []string) {
	for line := range strings.Lines(famous) {
		id, _, _ := strings.Cut(strings.TrimSpace(line), ":")
		ids = append(ids, id)
	}
	return ids
}

// SoldAs returns the names, between commas, under which a famous puzzle's board is sold. They belong to
// their makers, and serve only to let a search find the board that fits.
func SoldAs(id string) string {
	for line := range strings.Lines(famous) {
		if names, found := strings.CutPrefix(line, id+":"); found {
			return strings.TrimSpace(names)
		}
	}
	return ""
}
