//go:build !windows

package gui

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"

	"golang.org/x/term"

	"pegsolitaire/gui/internal/i18n"
)

// inform writes an answer to the command line.
func inform(to *os.File, message string) { _, _ = fmt.Fprintln(to, message) } // there is nowhere else to say it

// alert tells the player something when there is no window to say it in. Started
// from a menu, they cannot see standard error, so the desktop is asked to show it too.
func alert(message string) {
	inform(os.Stderr, "pegsolitaire: "+message)
	if term.IsTerminal(int(os.Stderr.Fd())) {
		return
	}
	title := i18n.T("Peg Solitaire")
	tellers := [][]string{
		{"zenity", "--error", "--no-markup", "--title", title, "--text", message},
		{"kdialog", "--title", title, "--error", message},
		{"notify-send", title, message},
		{"xmessage", "-center", message},
	}
	if runtime.GOOS == "darwin" {
		const show = "display alert (item 1 of argv) message (item 2 of argv)"
		tellers = [][]string{{"osascript", "-e", "on run argv", "-e", show, "-e", "end run", title, message}}
	}
	for _, teller := range tellers {
		err := exec.Command(teller[0], teller[1:]...).Start()
		if err == nil {
			return
		}
	}
}
