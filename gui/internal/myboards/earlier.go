package myboards

import (
	"fyne.io/fyne/v2/canvas"

	"pegsolitaire/gui/internal/boardview"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
)

const (
	pictureSide     = 72
	versionsAtFirst = 12 // each costs a picture, and a board may have hundreds
)

// EarlierVersions shows what a board was before each Save, and brings back the one that is chosen.
func (a *Actions) EarlierVersions(b store.Board, done func()) {
	title := i18n.T("Earlier versions")
	versions := a.store.EarlierVersions(b)
	if len(versions) == 0 {
		shell.Tell(a.host, title, i18n.T("This board has no earlier version. One is kept each time you save a change to it."))
		return
	}
	k := a.host.Kit()
	rows := controls.Column(controls.Gap)
	var d *shell.Dialog
	var older *controls.Button
	showMore := func() {
		count := min(len(versions), versionsAtFirst)
		for _, v := range versions[:count] {
			p := v.Document.Puzzle
			picture := k.Sized(pictureSide, pictureSide, boardview.Thumbnail(k, new(canvas.Image), p, pictureSide))
			date := k.Text(v.Saved.Local().Format("2006-01-02 15:04"), controls.Font{Size: controls.BodySize, Bold: true})
			facts := k.Paragraph(words.Joined(words.Pegs(p.Start.Len()), words.Finish(p)))
			restore := k.Push(i18n.T("Bring back"), func() {
				d.Dismiss()
				_, err := a.store.RestoreBoard(v)
				a.finish(err, done)
			})
			rows.Add(controls.Row(controls.Margin, picture, controls.Stretch(controls.Column(0, date, facts)), restore))
		}
		versions = versions[count:]
		controls.SetVisible(older, len(versions) > 0)
		d.Relayout()
	}
	older = k.Push(i18n.T("Show older ones"), showMore)
	promise := k.Paragraph(i18n.T("If you bring one back, the board as it is now joins this list."))
	d = a.host.Show(title, 460, controls.Column(controls.Gap, promise, rows, older), shell.Offer{Label: i18n.T("Close")})
	showMore()
}
