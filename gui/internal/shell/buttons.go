package shell

import (
	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/controls"
)

// Buttons makes a screen's buttons for actions, and keeps them enabled or not.
type Buttons struct {
	host    Host
	actions map[*controls.Button]*command.Action
}

// NewButtons returns an empty set.
func NewButtons(host Host) *Buttons { return &Buttons{host, map[*controls.Button]*command.Action{}} }

// For returns a new button for an action, with the action's label unless face has one or an icon.
func (b *Buttons) For(a *command.Action, face controls.Face) *controls.Button {
	if face.Label == "" && face.Icon == "" {
		face.Label = a.Label
	}
	button := b.host.Kit().Button(face, func() { b.host.Trigger(a) })
	b.actions[button] = a
	return button
}

// Render makes the buttons show their actions' state.
func (b *Buttons) Render() {
	for button, a := range b.actions {
		button.Change(func(f *controls.Face) {
			f.Disabled = !a.IsEnabled()
			f.On = a.Checked != nil && a.Checked()
		})
	}
}
