package gui

import (
	"fmt"
	"os"

	"golang.org/x/sys/windows"

	"pegsolitaire/gui/internal/i18n"
)

// inform writes an answer to the command line. The packaged program has no console, and shows it in a box.
func inform(to *os.File, message string) {
	_, err := fmt.Fprintln(to, message)
	if err != nil {
		messageBox(message, windows.MB_ICONINFORMATION)
	}
}

// alert tells the player something when there is no window to say it in.
func alert(message string) { messageBox(message, windows.MB_ICONERROR) }

func messageBox(message string, icon uint32) {
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(message), windows.StringToUTF16Ptr(i18n.T("Peg Solitaire")), icon)
}
