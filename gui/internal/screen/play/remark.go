package play

import (
	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/words"
)

func (p *Screen) remarkAction() *command.Action {
	a := p.action(i18n.T("Remark on this jump…"), "", func() bool { return len(p.session.LineToRemark()) > 0 }, p.askRemark)
	a.Shortcuts = command.Ctrl(fyne.KeyM, fyne.KeyModifierShift) // Cmd+M alone is macOS's own
	return a
}

// askRemark lets the player type, change or remove the remark on the bold jump of the list.
func (p *Screen) askRemark() {
	s := p.session
	if r := s.Replay(); r != nil {
		r.Seek(r.Played) // which pauses it
	}
	game := s.Game
	line := s.LineToRemark()
	old := s.Remark()
	entry := p.kit.Entry(i18n.T("Your remark"), nil)
	entry.SetText(old.Text)
	body := controls.Column(controls.Gap, entry)
	if old.Comment != "" {
		body.Add(p.kit.Paragraph(i18n.T("The file also has this comment: %s", old.Comment)))
	}
	var d *shell.Dialog
	keep := shell.Offer{Label: i18n.T("OK"), Run: func() {
		d.Dismiss()
		if s.Game == game { // a file may have been dropped on the window meanwhile
			s.SetRemark(line, entry.Text)
		}
	}}
	title := i18n.T("Remark on %s", p.voice().Chain(line[len(line)-1]))
	d = p.host.Show(title, 520, body, keep, shell.Offer{Label: i18n.T("Cancel")})
	p.kit.Canvas.Focus(entry)
	entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
}

func remarkItem(note string, dim bool) controls.Item {
	return controls.Item{Style: controls.Aside, Icon: controls.Speech, Text: note, Dim: dim}
}

// withRemark adds what is said of the bold jump, which may be too long for its row in the list.
func (p *Screen) withRemark(n shell.News) shell.News {
	if note := p.session.Remark().Note(); note != "" {
		n.Detail = words.Lines(n.Detail, i18n.T("Remark: %s", note))
	}
	return n
}
