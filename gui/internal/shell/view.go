package shell

import (
	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/art"
	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/model"
)

// Turntable is a screen whose board can be turned, flipped and numbered.
type Turntable interface {
	// OnShow returns the puzzle whose board is on the screen.
	OnShow() model.Puzzle
	SetDisplay(model.Display)
}

// ViewActions returns the actions that change how the screen on show displays its board, with nil for a separator.
func ViewActions(host Host) []*command.Action {
	onShow := func() (model.Puzzle, bool) {
		table, turns := host.Screen().(Turntable)
		if !turns {
			return model.Puzzle{}, false
		}
		return table.OnShow(), true
	}
	// An action applies if it would change what is seen.
	action := func(label string, key fyne.KeyName, change func(model.Puzzle) model.Display) *command.Action {
		return &command.Action{
			Label: label,
			Key:   key,
			Enabled: func() bool {
				p, turns := onShow()
				return turns && change(p) != p.Display
			},
			Run: func() {
				p, _ := onShow()
				host.Screen().(Turntable).SetDisplay(change(p))
			},
		}
	}
	numbers := action(i18n.T("Show numbers"), fyne.KeyL, withOtherLabels)
	numbers.Checked = func() bool {
		p, _ := onShow()
		return p.Labels().Numbers()
	}
	right := action(i18n.T("Turn right"), fyne.KeyT, func(p model.Puzzle) model.Display { return p.Display.Turned(art.TurnStep(p.Board)) })
	left := action(i18n.T("Turn left"), fyne.KeyT, func(p model.Puzzle) model.Display { return p.Display.Turned(-art.TurnStep(p.Board)) })
	left.Shifted = true
	flip := action(i18n.T("Flip"), fyne.KeyM, func(p model.Puzzle) model.Display { return p.Display.Flipped() })
	upright := action(i18n.T("Put upright"), fyne.KeyU, func(p model.Puzzle) model.Display {
		return model.Display{Numbers: p.Display.Numbers}
	})
	return []*command.Action{numbers, nil, right, left, flip, upright}
}

// withOtherLabels switches between names and numbers, if the holes have both.
func withOtherLabels(p model.Puzzle) model.Display {
	other := p
	other.Display.Numbers = !p.Display.Numbers
	if other.Labels() == p.Labels() {
		return p.Display
	}
	return other.Display
}
