// Package gui starts the peg solitaire window, and wires its parts together.
package gui

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/BurntSushi/toml"

	"pegsolitaire/gui/internal/chooser"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/printout"
	"pegsolitaire/gui/internal/sound"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/themes"
)

const (
	exitNoWindow = 1
	exitBadUsage = 2
)

// Run opens the window and returns the exit status when it closes. metadata is
// the text of FyneApp.toml, and args are the program's arguments.
func Run(metadata string, args []string) (status int) {
	log.SetOutput(new(fyneLog))
	meta := parseMetadata(metadata)
	locales := i18n.SystemLocales()
	i18n.Use(i18n.Choose(locales, i18n.HasFont))
	usage := i18n.T("Usage: pegsolitaire [PUZZLE]\n\n" +
		"PUZZLE is a catalogue id or a file. Without it, the last game is resumed.\n" +
		"For the command line, see pegsolve --help.")
	// macOS adds a process serial number at the first start of a downloaded application.
	args = slices.DeleteFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "-psn_") })
	puzzle := strings.Join(args, " ")
	switch {
	case puzzle == "--help" || puzzle == "-h":
		inform(os.Stdout, usage)
		return 0
	case puzzle == "--version":
		inform(os.Stdout, "pegsolitaire "+meta.Version)
		return 0
	case len(args) > 1 || strings.HasPrefix(puzzle, "-"):
		inform(os.Stderr, usage)
		return exitBadUsage
	}
	hasDisplay := prepareDesktop(meta.ID)
	if !hasDisplay {
		return noWindow(i18n.T("There is no display to open a window on: DISPLAY is not set, and WAYLAND_DISPLAY names none."))
	}
	// Taken now, since on macOS GLFW moves the working folder into the application.
	folder := startFolder()
	if _, builtIn := catalog.Resolve(puzzle); puzzle != "" && !builtIn {
		puzzle, _ = filepath.Abs(puzzle) // fails only if the working folder is gone
	}
	app.SetMetadata(meta)
	// GLFW panics at some faults of the display, and from a menu that would be seen by nobody.
	defer func() {
		fault := recover()
		if fault != nil {
			_, _ = fmt.Fprintf(os.Stderr, "%v\n%s", fault, debug.Stack())
			alert(i18n.T("Peg Solitaire cannot go on, because of this fault: %s", model.PlainText(fmt.Sprint(fault))))
			status = exitNoWindow
		}
	}()
	a := app.NewWithID(meta.ID)
	printer := printout.System()
	go printer.Sweep()
	p := newProgram(a, environment{
		post:        fyne.Do,
		now:         time.Now,
		printer:     printer,
		audio:       sound.System(),
		choose:      chooser.System,
		spawn:       func(work func()) { go work() },
		locales:     locales,
		letterPause: 600 * time.Millisecond,
		dataDir:     dataDir(),
		folder:      folder,
		freeMemory:  job.FreeMemory,
	})
	finish := sync.OnceFunc(p.close)
	defer finish() // Quit and SIGTERM bypass the window's own hooks
	guardExit(p.window.Native(), finish)
	if puzzle != "" {
		p.open(puzzle)
	} else {
		p.resume()
	}
	p.window.Native().ShowAndRun()
	return 0
}

// dataDir falls back on a temporary folder, so that play goes on without a home.
func dataDir() string {
	dir, err := store.DefaultDir()
	if err != nil {
		return filepath.Join(os.TempDir(), "pegsolitaire")
	}
	return dir
}

// guardExit ends the program if Fyne does not. As it shuts down, Fyne 2.8.1 can
// lose its own last event, and then waits for it for ever with the loop stopped.
func guardExit(window fyne.Window, finish func()) {
	const patience = 3 * time.Second
	ending, end := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	window.SetOnClosed(end)
	context.AfterFunc(ending, func() {
		time.Sleep(patience)
		finish()
		os.Exit(0)
	})
}

func parseMetadata(text string) fyne.AppMetadata {
	var file struct {
		Details struct {
			ID, Name, Version string
			Build             int
		}
		Migrations map[string]bool
	}
	if _, err := toml.Decode(text, &file); err != nil {
		panic(err) // the text is embedded, and a test reads it
	}
	d := file.Details
	return fyne.AppMetadata{
		ID: d.ID, Name: d.Name, Version: d.Version, Build: d.Build, Migrations: file.Migrations,
		Icon: fyne.NewStaticResource("icon.png", themes.Icon),
	}
}

func noWindow(why string) int {
	alert(why + "\n" + i18n.T("pegsolve solves puzzles without a window: try \"pegsolve solve english\"."))
	return exitNoWindow
}

// fyneLog watches Fyne's log, which is the only place where it says that the
// display or OpenGL has failed; left alone, it would go on to panic. An entry
// comes as a heading, a cause and a place, in three writes.
type fyneLog struct {
	fatal string
	quiet bool
}

func (l *fyneLog) Write(line []byte) (int, error) {
	has := func(text string) bool { return bytes.Contains(line, []byte(text)) }
	if _, cause, found := strings.Cut(string(line), "Cause:"); found && l.fatal != "" {
		os.Exit(noWindow(l.fatal + " (" + model.PlainText(cause) + ")"))
	}
	switch {
	case has("failed to initialise GLFW"):
		l.fatal = i18n.T("The display could not be opened.")
	case has("window creation error"), has("failed to initialise OpenGL"):
		l.fatal = i18n.T("No window could be opened, because there is no usable OpenGL. " +
			"Version 2.1 is enough: install or update the graphics driver (Mesa on Linux).")
	case has("Fyne error:"):
		// Fyne lacks some languages, and knows no locale "C". Nothing is wrong then.
		l.quiet = has("Translation failure") || has("user locale")
	}
	if l.quiet || l.fatal != "" {
		return len(line), nil
	}
	return os.Stderr.Write(line)
}
