package catalog

import "os"

// Resolve is Find for an argument that may also be a file's path. A file comes before an id,
// so that a new puzzle never changes what a script reads.
func Resolve(argument string) (Entry, bool) {
	if info, err := os.Stat(argument); err == nil && !info.IsDir() {
		return Entry{}, false
	}
	return Find(argument)
}
