// Pegsolitaire plays, solves and replays peg solitaire in a window.
package main

import (
	_ "embed"
	"os"

	"pegsolitaire/gui"
)

// Fyne looks for this file beside the program, where "go install" does not put it.
//
//go:embed FyneApp.toml
var metadata string

func main() { os.Exit(gui.Run(metadata, os.Args[1:])) }
