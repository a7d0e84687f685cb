package play

import (
	"sort"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
)

// replayPanel lists a replay's jumps, over the few controls that go through them.
type replayPanel struct {
	parts
	all fyne.CanvasObject

	list                     *controls.List
	slider                   *controls.Slider
	back, next, play, blocks *controls.Button
	rows                     []replayRow
}

func newReplayPanel(shared parts) *replayPanel {
	const gap = controls.Gap
	p := &replayPanel{parts: shared}
	k, s := p.kit, p.session
	step := func(by int) { s.Replay().Seek(s.Replay().Played + by) }
	p.list = k.List(func(row int) { s.Replay().Seek(p.rows[row].start) })
	p.list.OnStep = step
	p.slider = k.Slider(func(played int) {
		if r := s.Replay(); r != nil { // a drag may outlast the replay
			r.Seek(played)
		}
	})
	p.back = k.Push(i18n.T("Back"), func() { step(-1) })
	p.next = k.Button(controls.Face{Label: i18n.T("Next"), Style: controls.Primary, Large: true}, func() { step(1) })
	p.play = k.Push(playLabel(), func() { s.Replay().TogglePlaying() })
	p.blocks = p.buttons.For(p.Actions.Blocks, controls.Face{Style: controls.Check})
	// Play has room for Pause, so that Next stays put.
	playWidth := max(p.play.NaturalWidth(), k.Push(i18n.T("Pause"), nil).NaturalWidth()) / k.Scaled(1)
	p.all = controls.Column(gap,
		controls.Stretch(p.list),
		controls.Row(gap, p.back, controls.Stretch(p.next), k.Sized(playWidth, 0, p.play)),
		controls.Row(gap, controls.Stretch(p.slider), p.blocks))
	return p
}

func playLabel() string { return i18n.InSense("Play", "as a film is played") }

func (p *replayPanel) content() fyne.CanvasObject { return p.all }

func (p *replayPanel) render() {
	r := p.session.Replay()
	v := p.voice()
	byMoves := r.Source == session.FromShortest // it makes no sense as single jumps
	rows := replayRows(r, p.session.View, byMoves || p.prefs.GroupMoves, showsBlocks(r, p.prefs.Blocks))
	p.rows = rows
	// The bold row holds the jump that the arrow shows.
	current := sort.Search(len(rows), func(i int) bool { return rows[i].start > r.Played }) - 1
	for current > 0 && rows[current].note != "" {
		current--
	}
	p.list.Set(len(rows), current, func(row int) controls.Item { return rows[row].item(r, v) })
	p.slider.Set(r.Played, len(r.Jumps))
	p.back.SetEnabled(r.Played > 0)
	p.next.SetEnabled(!r.Finished())
	controls.SetVisible(p.blocks, !byMoves && r.Illustrates() == nil)
	if r.Playing() {
		p.play.SetLabel(i18n.T("Pause"))
	} else {
		p.play.SetLabel(playLabel())
	}
}
