// Package diagram draws a position in black and white SVG, as its puzzle is displayed. Every page draws its boards with it.
package diagram

import (
	_ "embed" // the template and the style
	"fmt"
	"html/template"
	"slices"
	"strconv"
	"sync"

	"pegsolitaire/model"
)

// Diagram is a picture. Its fields are for the template, and its strings are SVG paths.
type Diagram struct {
	Title            string
	Holes            []hole
	Lines, Cuts      string
	Blocks, Outlines string
	Arrows           Arrows
	Rings            []ring
	Corners          []point
	Axes, Tags       []label

	puzzle   model.Puzzle
	shown    model.Set
	frame    frame
	numbered bool
}

type hole struct {
	point
	Content Content
	Number  string
}

type ring struct {
	point
	Class string
}

type label struct {
	point
	Text string
}

// Content is what a hole holds, as the class of its circle.
type Content string

// The contents.
const (
	Empty  Content = "empty"
	Peg    Content = "peg"
	Marked Content = "marked"
)

// ContentOf returns what a hole holds in a position.
func ContentOf(pegs model.Position, h model.Hole) Content {
	switch {
	case pegs.Marked(h):
		return Marked
	case pegs.Has(h):
		return Peg
	}
	return Empty
}

//go:embed diagram.html
var source string

// Page returns the template of a page, parsed at first use. It may call "opening" on
// something with a Language and a Title, "ink" in its style, and "diagram" on a Diagram.
func Page(page string) func() *template.Template {
	return sync.OnceValue(func() *template.Template {
		t := template.New("page").Funcs(template.FuncMap{"next": func(i int) int { return i + 1 }})
		return template.Must(template.Must(t.Parse(source)).Parse(page))
	})
}

// Of pictures a puzzle's start.
func Of(p model.Puzzle, title string) *Diagram { return Part(p, p.Board.Holes(), title) }

// Part pictures some holes of a puzzle's start.
func Part(p model.Puzzle, shown model.Set, title string) *Diagram {
	d := &Diagram{Title: title, puzzle: p, shown: shown, frame: frameOf(p, shown)}
	for h := range shown.All() {
		d.Holes = append(d.Holes, hole{point: centre(p, h), Content: ContentOf(p.Start, h)})
	}
	for _, stroke := range strokesOf(p) {
		if shown.Has(stroke.A) && shown.Has(stroke.B) {
			d.addLine(stroke.Points)
		}
	}
	for _, cut := range p.Board.Cuts() {
		if shown.Has(cut.A) && shown.Has(cut.B) {
			d.addCut(centre(p, cut.A), centre(p, cut.B))
		}
	}
	return d
}

// strokesOf gives lines to a square board at a slant too, since nothing else tells its rows from its diagonals.
// A board with any lines gets all of them, since the page says that pegs jump along the lines.
func strokesOf(p model.Puzzle) (strokes []model.Stroke) {
	slanted := p.Board.Lattice() == model.Square && p.Display.Turn%90 != 0
	if !p.Board.Regular() || !slanted && p.Board.Lattice() != model.Diagonal {
		return p.Strokes()
	}
	for _, link := range p.Board.Links() {
		strokes = append(strokes, model.Stroke{Link: link, Points: []model.Point{p.Place(link.A), p.Place(link.B)}})
	}
	return strokes
}

func (d *Diagram) addLine(points []model.Point) {
	d.Lines += "M"
	for _, place := range points {
		d.Lines += scaled(place).String() + " "
		d.frame = d.frame.with(scaled(place))
	}
}

func (d *Diagram) addCut(a, b point) {
	middle := a.plus(b).times(0.5)
	across := b.minus(a).turned().sized(cell * 0.22)
	d.Cuts += fmt.Sprintf("M%v %v", middle.plus(across), middle.minus(across))
}

// Size returns the picture's width and height, where the closest holes are 1 apart.
func (d *Diagram) Size() (width, height float64) {
	size := d.frame.padded().size()
	return size.X / cell, size.Y / cell
}

// ViewBox returns the picture's bounds.
func (d *Diagram) ViewBox() string {
	f := d.frame.padded()
	return fmt.Sprintf("%v %v", point{f.left, f.top}, f.size())
}

// RingFinish rings the holes of the finish and, with dashes, those where marked pegs must end.
func (d *Diagram) RingFinish() *Diagram {
	var homes model.Set
	for _, mark := range d.puzzle.Start.Marks() {
		if mark.Bound {
			homes = homes.With(mark.Home)
		}
	}
	d.addRings(d.puzzle.Finish.Holes.Minus(homes), "finish")
	d.addRings(homes, "home")
	return d
}

// RingHelpers rings the pegs that help to clear a block.
func (d *Diagram) RingHelpers(helpers model.Set) { d.addRings(helpers, "helper") }

func (d *Diagram) addRings(holes model.Set, class string) {
	for h := range holes.All() {
		d.Rings = append(d.Rings, ring{centre(d.puzzle, h), class})
	}
}

// Outline shades a block of holes on a lattice.
func (d *Diagram) Outline(block model.Set) {
	for h := range block.All() {
		corners, neighbours := tile(d.puzzle, h)
		d.Blocks += "M"
		for i, corner := range corners {
			d.Blocks += corner.String() + " "
			d.frame = d.frame.holding(corner)
			if !block.Has(neighbours[i]) {
				d.Outlines += fmt.Sprintf("M%v %v", corner, corners[(i+1)%len(corners)])
			}
		}
	}
}

// Corner marks a block's starting corner, and leaves a hole's own number in view.
func (d *Diagram) Corner(h model.Hole) {
	at := centre(d.puzzle, h)
	if d.numbered {
		at = at.minus(point{cell * 0.35, cell * 0.35})
	}
	d.Corners = append(d.Corners, at)
}

// Tag writes a number on a peg, unless it has one already: an earlier tag, or the number of its hole.
func (d *Diagram) Tag(h model.Hole, number int) {
	at := centre(d.puzzle, h)
	tagged := slices.ContainsFunc(d.Tags, func(l label) bool { return l.point == at })
	if !tagged && !d.numbered {
		d.Tags = append(d.Tags, label{at, strconv.Itoa(number)})
	}
}
