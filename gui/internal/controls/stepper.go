package controls

import (
	"strconv"

	"fyne.io/fyne/v2"
)

// Stepper is a labelled number, with a button for one less and one for one more.
type Stepper struct {
	*fyne.Container
	value      int
	number     *Text
	less, more *Button
}

// Stepper returns a stepper. It changes only when Set is called.
func (k *Kit) Stepper(label string, onPick func(int)) *Stepper {
	s := &Stepper{number: k.Text("", Font{Bold: true, Lines: 1, Align: fyne.TextAlignCenter})}
	s.less = k.Button(Face{Icon: Minus}, func() { onPick(s.value - 1) })
	s.more = k.Button(Face{Icon: Plus}, func() { onPick(s.value + 1) })
	s.Container = Row(Gap, Stretch(k.Text(label, Font{Lines: 2})), s.less, k.Sized(32, 0, s.number), s.more)
	return s
}

// Set shows a number, and says how far it may go.
func (s *Stepper) Set(value, least, most int) {
	s.value = value
	s.number.SetText(strconv.Itoa(value))
	s.less.SetEnabled(value > least)
	s.more.SetEnabled(value < most)
}
