// Package film paints a line of play as an animated GIF, and a position as a picture to print. It does not import Fyne.
package film

import (
	"context"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"io"

	"pegsolitaire/gui/internal/scene"
	"pegsolitaire/model"
	"pegsolitaire/themes"
)

// The times are in hundredths of a second.
const (
	startTime, arrowTime, flightTime, endTime = 150, 70, 5, 300

	flightFrames = 4
	barHeight    = 4
)

// Side suits a message or a web page, and keeps the file small.
const Side = 520

// Film is a line of legal jumps from a puzzle's start, and how it is to look.
type Film struct {
	Puzzle model.Puzzle
	Jumps  []model.Jump
	Look   *themes.Look
	// Side is the most pixels that the board takes either way.
	Side int
	// Title stands above the board. It may be nil.
	Title image.Image
}

// ForPaper returns a theme's look on white.
func ForPaper(theme themes.Theme) *themes.Look {
	look := theme.Light
	look.Stage = color.NRGBA{0xFF, 0xFF, 0xFF, 0xFF}
	return &look
}

// Titled returns a picture below a title, which may be nil. Both are centred on the look's stage.
func Titled(picture, title image.Image, look *themes.Look) *image.RGBA {
	parts := []image.Image{picture}
	if title != nil {
		parts = []image.Image{title, picture}
	}
	var size image.Point
	for _, part := range parts {
		size = image.Pt(max(size.X, part.Bounds().Dx()), size.Y+part.Bounds().Dy())
	}
	whole := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(whole, whole.Rect, image.NewUniform(look.Stage), image.Point{}, draw.Src)
	top := 0
	for _, part := range parts {
		b := part.Bounds()
		corner := image.Pt((size.X-b.Dx())/2, top)
		draw.Draw(whole, b.Sub(b.Min).Add(corner), part, b.Min, draw.Over)
		top += b.Dy()
	}
	return whole
}

// Write writes the film as a GIF that repeats, and tells progress how many jumps are painted.
func (f Film) Write(ctx context.Context, w io.Writer, progress func(done int)) error {
	if _, err := f.Puzzle.After(f.Jumps); err != nil {
		return err
	}
	positions := f.Puzzle.Positions(f.Jumps)
	first := scene.Of(f.Puzzle, f.Puzzle.Start)
	paint := first.Easel(f.Look, f.Side)
	frame := func(played int, mark func(*scene.Scene, model.Jump)) *image.RGBA {
		sc := scene.Of(f.Puzzle, positions[played])
		sc.Taken = played
		if played < len(f.Jumps) {
			mark(&sc, f.Jumps[played])
		}
		return f.withBar(Titled(paint(&sc), f.Title, f.Look), played)
	}
	still := func(played int) *image.RGBA { return frame(played, (*scene.Scene).Arrow) }

	r := newReel(still(0), still(len(f.Jumps)/2), still(len(f.Jumps)))
	wait := startTime
	for played := range f.Jumps {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		progress(played)
		r.add(still(played), wait)
		wait = arrowTime
		for i := range flightFrames {
			share := float64(i+1) / (flightFrames + 1)
			r.add(frame(played, func(sc *scene.Scene, j model.Jump) { fly(sc, j, share) }), flightTime)
		}
	}
	r.add(still(len(f.Jumps)), endTime)
	return gif.EncodeAll(w, &r.GIF)
}

// fly shows a jump's peg at a share of its way.
func fly(sc *scene.Scene, j model.Jump, share float64) {
	at := sc.Centre(sc.Over(j)).Plus(sc.Course(j).At(share))
	sc.Stamps = append(sc.Stamps, scene.Stamp{Figure: sc.Cell(j.From).Piece(), At: at})
	sc.Change(model.SetOf(j.From), func(c *scene.Cell) { c.Peg = false })
}

// withBar shows how far the film has got, since a GIF may be met in its middle.
func (f Film) withBar(frame *image.RGBA, played int) *image.RGBA {
	size := frame.Rect.Max
	bar := image.Rect(0, size.Y-barHeight, size.X*played/max(1, len(f.Jumps)), size.Y)
	draw.Draw(frame, bar, image.NewUniform(f.Look.Accent), image.Point{}, draw.Src)
	return frame
}
