package catalog

import (
	_ "embed" // for the reserved ids
	"os"
	"slices"
	"strings"
)

// reserved lists the ids of version 1.0. It never grows.
//
//go:embed reserved.txt
var reserved string

// Resolve is Find for an argument that may also be a file's path. A file comes before any id
// that is not reserved, so that a new puzzle never changes what an old script reads.
func Resolve(argument string) (Entry, bool) {
	if info, err := os.Stat(argument); err == nil && !info.IsDir() && !slices.Contains(strings.Fields(reserved), strings.ToLower(argument)) {
		return Entry{}, false
	}
	return Find(argument)
}
