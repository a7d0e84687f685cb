package gui

import (
	"net"
	"os"
	"path/filepath"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
)

// prepareDesktop sets up the environment that GLFW and z3 are found in. It reports false if there is no display.
func prepareDesktop(appID string) bool {
	switch runtime.GOOS {
	case "windows":
		return true
	case "darwin":
		// Finder starts programs without Homebrew on the PATH.
		_ = os.Setenv("PATH", os.Getenv("PATH")+":/opt/homebrew/bin:/usr/local/bin")
		return true
	}
	_ = os.Setenv("RESOURCE_NAME", appID) // the X11 window's name, by which a desktop finds its launcher
	if waylandAnswers() {
		return true
	}
	// GLFW believes a stale WAYLAND_DISPLAY, and panics.
	_ = os.Setenv("FYNE_PLATFORM", "x11")
	return os.Getenv("DISPLAY") != ""
}

func waylandAnswers() bool {
	socket := os.Getenv("WAYLAND_DISPLAY")
	if socket == "" {
		return false
	}
	if !filepath.IsAbs(socket) {
		socket = filepath.Join(os.Getenv("XDG_RUNTIME_DIR"), socket)
	}
	connection, err := net.Dial("unix", socket)
	if err != nil {
		return false
	}
	_ = connection.Close() // nothing was written
	return true
}

// startFolder returns where file dialogs first open: the working folder, unless a desktop chose that and not the player.
func startFolder() string {
	current, _ := os.Getwd()
	home, _ := os.UserHomeDir()
	program, _ := os.Executable()
	if current != filepath.Dir(current) && current != filepath.Dir(program) && current != home {
		return current
	}
	if info, err := os.Stat(filepath.Join(home, "Documents")); err == nil && info.IsDir() {
		return filepath.Join(home, "Documents")
	}
	return home
}

// x11Handle returns a window's, or 0 on any other desktop.
func x11Handle(w fyne.Window) (handle uintptr) {
	if native, is := w.(driver.NativeWindow); is {
		native.RunNative(func(context any) {
			if x11, is := context.(driver.X11WindowContext); is {
				handle = x11.WindowHandle
			}
		})
	}
	return handle
}
