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

// jumpBox is the field in which a jump is typed. It opens by itself when a hole's name or number is typed.
type jumpBox struct {
	parts
	entry *controls.Entry
	game  *model.Tree
	// letter may begin a hole's name. Its own action, if it has one, waits until that is ruled out.
	letter      fyne.KeyName
	action      *command.Action
	stopWaiting func()
}

func newJumpBox(p parts) *jumpBox {
	b := &jumpBox{parts: p, entry: p.kit.Entry("", nil), stopWaiting: func() {}}
	b.entry.Hide()
	return b
}

func (b *jumpBox) focused() bool { return b.kit.Canvas.Focused() == fyne.Focusable(b.entry) }

// example returns a jump as it is typed on this board.
func (b *jumpBox) example() string {
	p := b.session.Puzzle()
	jumps := b.session.View.Jumps(p.Board.Jumps(p.Start))
	if len(jumps) == 0 {
		return "d2-d4"
	}
	return p.Labels().Jump(jumps[0])
}

// follow shuts the box when another game comes on the board, since its text and its example were for the last.
func (b *jumpBox) follow() {
	if b.game == b.session.Game {
		return
	}
	b.game = b.session.Game
	if b.focused() {
		b.kit.Canvas.Unfocus()
	}
	controls.SetVisible(b.entry, false)
}

func (b *jumpBox) open(text string) {
	b.entry.SetPlaceHolder(i18n.T("Type a jump, such as %s", b.example()))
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
	digit := len(key) == 1 && key >= fyne.Key0 && key <= fyne.Key9
	if digit && !b.focused() && b.session.Mode().TakesJumps() {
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
	if len(key) != 1 || key < fyne.KeyA || !b.session.Mode().TakesJumps() {
		return false
	}
	for h := range b.session.Puzzle().Board.Holes().All() {
		if strings.EqualFold(h.String()[:1], string(key)) {
			return true
		}
	}
	return false
}

// submit plays what was typed, as far as it is legal. A jump that is refused stays in the box.
func (b *jumpBox) submit() {
	jumps := typedJumps(b.session.Puzzle().Board, b.entry.Text)
	if jumps == nil {
		b.host.Say(i18n.T("Name the peg's hole and the hole where it lands, such as %s.", b.example()))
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

var holeName = regexp.MustCompile(`[A-Za-z]?\d+`)

// typedJumps reads one peg's jumps, such as "d2-d4", "d2d4", "e1 e3 c3" or "4-1". It returns nil for anything else.
func typedJumps(board model.Board, text string) (jumps []model.Jump) {
	var holes []model.Hole
	for _, name := range holeName.FindAllString(text, -1) {
		h, err := board.ParseHole(name)
		if err != nil {
			h, err = model.ParseHole(name) // the refusal will say that the board has no such hole
		}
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
