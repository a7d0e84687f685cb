// Package themes holds the window's palettes, the materials of boards and pegs,
// and the icon. It is plain data, and does not import Fyne.
package themes

import (
	_ "embed" // for the icon
	"image/color"
)

// Icon is the program's icon, as PNG. "make icon" renders it from icon.svg.
//
//go:embed icon.png
var Icon []byte

// Palette colours the controls. Each text colour has a contrast of at least
// 4.5:1 on every background that it is used on.
type Palette struct {
	Stage, Panel, Button, Selection color.NRGBA // backgrounds
	Text, Muted, Line               color.NRGBA
	Accent, OnAccent                color.NRGBA
	Good, GoodBack, Bad, BadBack    color.NRGBA
	// Outlined asks for a border round every control.
	Outlined bool
}

// PegShape is what stands in a hole.
type PegShape uint8

// The shapes.
const (
	Marble PegShape = iota
	Tee
	Disc
)

// Material is what a board and its pegs are made of.
type Material struct {
	Light, Dark, Edge, Hole color.NRGBA // the board
	// Grain is the strength of the wood's figure. At zero the board is drawn flat.
	Grain float64
	Peg   PegShape
	// Tints colours pegs by the parity of their column and row, which no jump changes.
	Tints [4]color.NRGBA
	// Mark colours arrows and rings, and Halo outlines them.
	Mark, Halo color.NRGBA
}

// Look is a theme in light or in dark.
type Look struct {
	Palette
	Material
}

// Theme is a pair of looks. Its ID is stored in the settings.
type Theme struct {
	ID          string
	Light, Dark Look
}

// All returns the themes, the default first.
func All() []Theme { return []Theme{marbles(), tees(), flat(), contrast()} }

// Find returns the theme with an id, or the default.
func Find(id string) Theme {
	for _, t := range All() {
		if t.ID == id {
			return t
		}
	}
	return All()[0]
}

func rgb(v uint32) color.NRGBA { return color.NRGBA{uint8(v >> 16), uint8(v >> 8), uint8(v), 0xFF} }

func oneTint(v uint32) [4]color.NRGBA { return [4]color.NRGBA{rgb(v), rgb(v), rgb(v), rgb(v)} }
