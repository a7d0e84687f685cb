package gui

import (
	"golang.org/x/sys/windows"

	"pegsolitaire/gui/internal/i18n"
)

// alert tells the player something when there is no window to say it in. A
// windowed program has no console.
func alert(message string) {
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(message), windows.StringToUTF16Ptr(i18n.T("Peg Solitaire")), windows.MB_ICONERROR)
}
