package gui

import (
	"go/build"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestNoScreenImportsAnotherAndNoModelImportsFyne(t *testing.T) {
	models := []string{
		"art", "course", "cursor", "daily", "draft", "filetype", "job", "library", "prefs",
		"printout", "scene", "session", "sound", "store", "tabletop", "why",
	}
	for _, dir := range slices.Concat(must(filepath.Glob("internal/*")), must(filepath.Glob("internal/screen/*"))) {
		if filepath.Base(dir) == "screen" {
			continue
		}
		for _, path := range must(build.ImportDir(dir, 0)).Imports {
			inner, ours := strings.CutPrefix(path, "pegsolitaire/gui/internal/")
			drawn := strings.HasPrefix(path, "fyne.io") || ours && !slices.Contains(models, inner)
			if strings.HasPrefix(inner, "screen/") || drawn && slices.Contains(models, filepath.Base(dir)) {
				t.Errorf("%s imports %s", dir, path)
			}
		}
	}
}
