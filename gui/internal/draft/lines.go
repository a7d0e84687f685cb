package draft

import (
	"slices"

	"pegsolitaire/model"
)

// OpenLine returns the line that the line tool is drawing, if there is one. One that is too short is never finished.
func (e *Editor) OpenLine() (line model.Run, open bool) {
	runs := e.Sheet.Drawing.Runs
	if e.Tool != LineTool || len(runs) == 0 {
		return line, false
	}
	line = runs[len(runs)-1]
	return line, !line.Ring && (e.extending == len(runs) || isShort(line))
}

// extendLine takes a line on to a hole. Its first hole makes it a ring, and its last one ends it.
func (e *Editor) extendLine(h model.Hole) {
	line, open := e.OpenLine()
	index := len(e.Sheet.Drawing.Runs) - 1
	if !open {
		line = model.Run{}
		index++
	}
	at := slices.Index(line.Holes, h.Col+1)
	switch {
	case at < 0:
		line.Holes = append(slices.Clip(line.Holes), h.Col+1)
	case at == len(line.Holes)-1:
		e.EndLine()
		return
	case at == 0 && !isShort(line):
		line.Ring = true
	default:
		return
	}
	e.extending = index + 1
	e.paint(e.Sheet.withRun(index, line))
}

// EndLine finishes the line that is being drawn, or takes it away if it has no jump.
func (e *Editor) EndLine() {
	line, open := e.OpenLine()
	e.extending = 0
	if open && isShort(line) {
		e.RemoveLine(len(e.Sheet.Drawing.Runs) - 1)
	}
	e.config.Changed()
}

// RemoveLine takes a line or a ring away, by its index.
func (e *Editor) RemoveLine(index int) {
	e.extending = 0
	e.replace(e.Sheet.withoutRun(index))
}

// pickLink takes two neighbours, one after the other, for the link between them.
func (e *Editor) pickLink(h model.Hole) {
	first, picked := e.Picked()
	e.picked = nil
	switch l := model.LinkOf(first, h); {
	case picked && e.Sheet.linked(l):
		e.paintLink(l)
	case !picked || first != h:
		e.picked = &h
	}
}

// paintLink removes the line through a link, or cuts or mends the link. The first link of a stroke decides which.
func (e *Editor) paintLink(l model.Link) {
	e.picked = nil
	if e.Tool == EraseTool {
		e.paint(e.Sheet.withoutRun(e.Sheet.runThrough(l)))
		return
	}
	isCut := slices.Contains(e.Sheet.Cuts, l)
	if !e.stroke.painted {
		e.stroke.adds = !isCut
	}
	if isCut != e.stroke.adds {
		e.paint(e.Sheet.withCut(l, e.stroke.adds))
	}
}
