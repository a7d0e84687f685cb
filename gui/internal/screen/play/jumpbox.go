package play

import (
	"regexp"
	"strings"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/model"
)

// jumpBox is the field in which a jump is typed. It opens by itself when a hole's name is typed.
type jumpBox struct {
	parts
	entry *controls.Entry
	// letter may begin a hole's name. Its own action, if it has one, waits until that is ruled out.
	letter      fyne.KeyName
	action      *command.Action
	stopWaiting func()
}

func newJumpBox(p parts) *jumpBox {
	b := &jumpBox{parts: p, entry: p.kit.Entry(i18n.T("Type a jump, such as d2-d4"), nil), stopWaiting: func() {}}
	b.entry.Hide()
	return b
}

func (b *jumpBox) focused() bool { return b.kit.Canvas.Focused() == fyne.Focusable(b.entry) }

func (b *jumpBox) open(text string) {
	controls.SetVisible(b.entry, true)
	b.host.Render()
	b.kit.Canvas.Focus(b.entry)
	b.entry.SetText(text)
	b.entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
}

func (b *jumpBox) forgetLetter() {
	b.stopWaiting()
	b.letter = ""
	b.action = nil
}

// releaseLetter lets the letter that was waiting be the key that it is.
func (b *jumpBox) releaseLetter() {
	action := b.action
	b.forgetLetter()
	if action != nil {
		b.host.Trigger(action)
	}
}

// takesKey reports whether a key is part of typing a jump. action is what it would do otherwise, if anything.
func (b *jumpBox) takesKey(key fyne.KeyName, action *command.Action) bool {
	if b.letter != "" && len(key) == 1 && key >= fyne.Key0 && key <= fyne.Key9 {
		letter := strings.ToLower(string(b.letter))
		b.forgetLetter()
		b.open(letter) // the digit itself arrives next
		return true
	}
	b.releaseLetter()
	switch {
	case key == fyne.KeyEscape && b.entry.Visible():
		controls.SetVisible(b.entry, false)
		b.host.Render()
	case controls.IsPress(key) && b.focused() && b.entry.Text != "":
		b.submit()
	case b.namesColumn(key) && action == nil:
		b.letter = key
	case b.namesColumn(key) && b.links.LetterPause > 0:
		b.letter = key
		b.action = action
		b.stopWaiting = b.links.Later(b.links.LetterPause, b.releaseLetter)
	default:
		return false
	}
	return true
}

func (b *jumpBox) namesColumn(key fyne.KeyName) bool {
	columns, _ := b.session.Puzzle().Board.Size()
	return len(key) == 1 && key >= fyne.KeyA && int(key[0]-'A') < columns && b.session.Mode().TakesJumps()
}

// submit plays what was typed, as far as it is legal. A jump that is refused stays in the box.
func (b *jumpBox) submit() {
	jumps := typedJumps(b.entry.Text)
	if jumps == nil {
		b.host.Say(i18n.T("Name the peg's hole and the hole where it lands, such as d2-d4."))
		return
	}
	for _, j := range jumps {
		before := b.session.Shown()
		b.session.Play(j)
		if b.session.Shown() == before {
			b.entry.TypedShortcut(&fyne.ShortcutSelectAll{})
			return
		}
	}
	b.entry.SetText("")
}

var holeName = regexp.MustCompile(`[A-Za-z]\d+`)

// typedJumps reads one peg's jumps, such as "d2-d4", "d2d4" or "e1 e3 c3". It returns nil for anything else.
func typedJumps(text string) (jumps []model.Jump) {
	var holes []model.Hole
	for _, name := range holeName.FindAllString(text, -1) {
		h, err := model.ParseHole(name)
		if err != nil {
			return nil
		}
		holes = append(holes, h)
	}
	for i := 1; i < len(holes); i++ {
		jumps = append(jumps, model.Jump{From: holes[i-1], To: holes[i]})
	}
	return jumps
}
