package printout

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/adrg/xdg"
	"github.com/pkg/browser"
)

// System returns a printer for the system's browser. That is given a path
// and not a URL, because Windows does not decode one that is not ASCII.
func System() *Printer {
	folder := os.TempDir() // on Windows and macOS it is the player's own
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" {
		folder = confinedFolder(xdg.Home, xdg.UserDirs.Download)
	}
	return New(folder, browser.OpenURL)
}

// confinedFolder returns one that a sandboxed browser can read. A Flatpak sees the downloads
// folder. A snap sees all of home that is not hidden, and has a /tmp of its own.
func confinedFolder(home, downloads string) string {
	realHome, err := filepath.EvalSymlinks(home)
	if err != nil {
		return os.TempDir()
	}
	realDownloads, err := filepath.EvalSymlinks(downloads)
	if err != nil {
		return home
	}
	// The way out of home begins with a dot, as a hidden folder does.
	way, err := filepath.Rel(realHome, realDownloads)
	if err != nil || strings.HasPrefix(way, ".") {
		return home
	}
	return downloads
}
