package boardview

import (
	"time"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/art"
	"pegsolitaire/model"
)

const (
	rollTime = 800 * time.Millisecond
	// A marble that comes back holds up its hole, so it is quicker.
	returnTime = 380 * time.Millisecond
)

// roll is a marble between its hole and the gutter.
type roll struct {
	hole     model.Hole
	back     bool
	progress float64
}

// roller is the marble on the move, of which there is one at most.
type roller struct {
	roll    *roll
	rolling *fyne.Animation
}

func (v *View) startRoll(h model.Hole, back bool) {
	if v.outline == nil || !v.outline.HasGutter(v.look) {
		return
	}
	r := &roll{hole: h, back: back}
	length := rollTime
	v.roll = r
	if back {
		length = returnTime
	}
	v.rolling = restart(v.rolling, length, func(t float64) {
		r.progress = t
		if t >= 1 && v.roll == r {
			v.roll = nil
		}
		v.draw()
	})
}

func (v *View) drawGutter() {
	if !v.outline.HasGutter(v.look) {
		return
	}
	resting := v.scene.Taken
	if v.roll != nil && !v.roll.back {
		resting--
	}
	for n := range resting {
		v.put(art.Taken{}, v.outline.InGutter(n), 1)
	}
	if v.roll == nil {
		return
	}
	// It waits for the jumper to pass.
	const wait = 0.15
	t := max(0, (v.roll.progress-wait)/(1-wait))
	if v.roll.back {
		t = 1 - v.roll.progress
	}
	at, size := v.outline.Rolling(v.scene.Centre(v.roll.hole), max(0, resting), t)
	// The live marble fades into the taken one, since resizing an image would rebuild its texture.
	share := (size - art.TakenSize) / (1 - art.TakenSize)
	v.put(art.Taken{}, at, 1)
	v.put(art.PegOn(v.roll.hole), at, share)
}
