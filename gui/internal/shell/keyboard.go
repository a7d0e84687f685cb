package shell

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
)

// The letter keys by their scan codes, as a US keyboard has them.
const (
	pcLetters  = "                QWERTYUIOP    ASDFGHJKL     ZXCVBNM" // Windows and Wayland
	macLetters = "ASDFHGZXCV BQWERYT             OU IP LJ K    NM"
	x11Offset  = 8
)

// keyName names a key. Fyne has no name for one that types a letter of another
// alphabet, so that is taken for the Latin letter printed on the same key.
func (w *Window) keyName(e *fyne.KeyEvent) fyne.KeyName {
	if e.Name != fyne.KeyUnknown {
		return e.Name
	}
	letters := pcLetters
	code := e.Physical.ScanCode
	if runtime.GOOS == "darwin" {
		letters = macLetters
	} else if native, is := w.window.(driver.NativeWindow); is {
		native.RunNative(func(context any) {
			if _, x11 := context.(driver.X11WindowContext); x11 {
				code -= x11Offset
			}
		})
	}
	if code < 0 || code >= len(letters) || letters[code] == ' ' {
		return fyne.KeyUnknown
	}
	return fyne.KeyName(letters[code : code+1])
}
