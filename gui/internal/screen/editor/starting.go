package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"pegsolitaire/gui/internal/boardview"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/model"
	"pegsolitaire/model/shape"
)

const previewSide = 210

func (e *Screen) offerStarts() {
	var d *shell.Dialog
	offer := func(label string, run func()) fyne.CanvasObject {
		return e.host.Kit().Push(label, func() {
			d.Dismiss()
			run()
		})
	}
	list := controls.Column(controls.Gap,
		offer(i18n.T("Blank, in squares"), func() { e.draft.EditBlank(model.Square) }),
		offer(i18n.T("Blank, in triangles"), func() { e.draft.EditBlank(model.Triangular) }),
		offer(i18n.T("The game's start"), func() { e.startUnnamed(e.links.Start()) }),
		offer(i18n.T("The position in play"), func() { e.startUnnamed(e.links.Position()) }),
		offer(i18n.T("Any board…"), e.links.Choose),
		offer(i18n.T("A star"), e.askForStar),
		offer(i18n.T("A wheel"), e.askForWheel),
		offer(i18n.T("Holes anywhere"), func() { e.draft.EditBlank(model.Drawn) }))
	d = e.host.Show(i18n.T("Start a new board from"), 340, list, shell.Offer{Label: i18n.T("Cancel")})
}

func (e *Screen) startUnnamed(p model.Puzzle) {
	p.Name, p.About = "", ""
	e.StartFrom(p)
}

// shapeDialog shows the board that some numbers make.
type shapeDialog struct {
	kit     *controls.Kit
	picture *canvas.Image
	puzzle  model.Puzzle
}

func (e *Screen) askForShape(title string, numbers ...fyne.CanvasObject) *shapeDialog {
	k := e.host.Kit()
	s := &shapeDialog{kit: k, picture: new(canvas.Image)}
	body := controls.Row(controls.Margin,
		k.Sized(previewSide, previewSide, s.picture),
		controls.Stretch(controls.Column(controls.Gap, numbers...)))
	var d *shell.Dialog
	take := shell.Offer{Label: i18n.T("Done"), Run: func() {
		d.Dismiss()
		e.StartFrom(s.puzzle)
	}}
	d = e.host.Show(title, 500, body, take, shell.Offer{Label: i18n.T("Cancel")})
	return s
}

// show takes a shape whose numbers are within their bounds, and fills all but its first hole.
func (s *shapeDialog) show(d model.Drawing, _ bool) {
	board, _ := model.NewDrawnBoard(d)
	s.puzzle = model.Puzzle{Board: board}.Vacated(model.DrawnHole(1))
	boardview.Thumbnail(s.kit, s.picture, s.puzzle, previewSide)
}

func (e *Screen) askForStar() {
	k := e.host.Kit()
	points, depth := shape.FewestPoints, shape.LeastDepth
	var set func(points, depth int)
	pointSteps := k.Stepper(i18n.T("Points"), func(n int) { set(n, depth) })
	depthSteps := k.Stepper(i18n.T("Layers of holes"), func(n int) { set(points, n) })
	s := e.askForShape(i18n.T("A star"), pointSteps.Container, depthSteps.Container)
	set = func(newPoints, newDepth int) {
		points = newPoints
		depth = min(newDepth, shape.MostDepth(points))
		pointSteps.Set(points, shape.FewestPoints, model.MaxDrawn/shape.LeastDepth)
		depthSteps.Set(depth, shape.LeastDepth, shape.MostDepth(points))
		s.show(shape.Star(points, depth))
	}
	set(points, depth)
}

func (e *Screen) askForWheel() {
	const mostSpokes = model.MaxDrawn / 4 // which leaves room for three rings
	k := e.host.Kit()
	spokes := 6
	rings := 2
	hub := true
	var set func(spokes, rings int, hub bool)
	spokeSteps := k.Stepper(i18n.T("Spokes"), func(n int) { set(n, rings, hub) })
	ringSteps := k.Stepper(i18n.T("Rings"), func(n int) { set(spokes, n, hub) })
	middle := check(k, i18n.T("A hole in the middle"), func() { set(spokes, rings, !hub) })
	s := e.askForShape(i18n.T("A wheel"), spokeSteps.Container, ringSteps.Container, middle)
	set = func(newSpokes, newRings int, newHub bool) {
		spokes, hub = newSpokes, newHub
		fewest := fewestRings(spokes, hub)
		rings = max(fewest, min(newRings, shape.MostRings(spokes)))
		spokeSteps.Set(spokes, shape.FewestSpokes, mostSpokes)
		ringSteps.Set(rings, fewest, shape.MostRings(spokes))
		middle.SetOn(hub)
		s.show(shape.Wheel(spokes, rings, hub))
	}
	set(spokes, rings, hub)
}

// fewestRings returns how many rings put three holes in a row along a spoke.
func fewestRings(spokes int, hub bool) int {
	const alwaysEnough = 3
	for rings := 1; rings < alwaysEnough; rings++ {
		if _, exists := shape.Wheel(spokes, rings, hub); exists {
			return rings
		}
	}
	return alwaysEnough
}
