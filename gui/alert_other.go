//go:build !windows

package gui

import (
	"fmt"
	"os"
)

// alert tells the player something when there is no window to say it in.
func alert(message string) { fmt.Fprintln(os.Stderr, "pegsolitaire:", message) }
