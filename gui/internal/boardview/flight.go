package boardview

import (
	"time"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/scene"
	"pegsolitaire/model"
)

const (
	flightTime      = 240 * time.Millisecond
	celebrationTime = 1400 * time.Millisecond
)

// flight is a peg in the air. When undone is set, the peg that it passes comes back.
type flight struct {
	jump     model.Jump
	undone   bool
	dropped  bool // the pointer carried it there already
	progress float64
}

// fits reports whether the scene still shows the flight's end.
func (f *flight) fits(s *scene.Scene) bool {
	for _, c := range s.Cells {
		notLanded := c.Hole == f.jump.To && !c.Peg
		notLeft := c.Hole == f.jump.From && c.Peg
		if notLanded || notLeft {
			return false
		}
	}
	return true
}

// Fly animates the jump that leads to the next scene.
func (v *View) Fly(j model.Jump) { v.launch(flight{jump: j, dropped: v.dropping}) }

// FlyBack animates the undoing of a jump.
func (v *View) FlyBack(j model.Jump) {
	v.launch(flight{jump: model.Jump{From: j.To, To: j.From}, undone: true, dropped: v.dropping})
}

func (v *View) launch(f flight) {
	v.flight = &f
	v.startRoll(v.scene.Over(f.jump), f.undone)
	v.flying = restart(v.flying, flightTime, func(t float64) {
		f.progress = t
		if t >= 1 && v.flight == &f {
			v.flight = nil
		}
		v.draw()
	})
}

// Celebrate throws confetti.
func (v *View) Celebrate() {
	v.cheering = restart(v.cheering, celebrationTime, func(t float64) {
		v.celebration = t
		v.draw()
	})
}

// Calm ends the confetti and the rolling, for a scene that has moved on.
func (v *View) Calm() {
	v.roll = nil
	v.celebration = 0
	if v.cheering != nil {
		v.cheering.Stop()
	}
}

func restart(old *fyne.Animation, length time.Duration, tick func(float64)) *fyne.Animation {
	if old != nil {
		old.Stop()
	}
	a := &fyne.Animation{Duration: length, Curve: fyne.AnimationLinear, Tick: func(t float32) { tick(float64(t)) }}
	a.Start()
	return a
}
