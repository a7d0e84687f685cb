package gui

import (
	"go/build"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// drawnPackages lists the packages of gui/internal, with those inside them, that may import Fyne. All others are models.
var drawnPackages = []string{"boardview", "command", "controls", "files", "i18n", "myboards", "screen", "shell", "words"}

func TestNoScreenImportsAnotherAndNoModelImportsFyne(t *testing.T) {
	isDrawn := func(inner string) bool { return slices.Contains(drawnPackages, strings.Split(inner, "/")[0]) }
	err := filepath.WalkDir("internal", func(dir string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		own := strings.TrimPrefix(filepath.ToSlash(dir), "internal/")
		pkg, _ := build.ImportDir(dir, 0) // a folder with no code imports nothing
		for _, path := range pkg.Imports {
			inner, ours := strings.CutPrefix(path, "pegsolitaire/gui/internal/")
			needsFyne := strings.HasPrefix(path, "fyne.io") || ours && isDrawn(inner)
			if strings.HasPrefix(inner, "screen/") || needsFyne && !isDrawn(own) {
				t.Errorf("%s imports %s", dir, path)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
