package play

import (
	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/words"
)

// practicePanel says which step the player is practising.
type practicePanel struct {
	parts
	all                    fyne.CanvasObject
	place, heading, advice *controls.Text
	guides                 *controls.Options
	stop, lessons          *controls.Button
}

func newPracticePanel(shared parts) *practicePanel {
	k, s := shared.kit, shared.session
	p := &practicePanel{parts: shared}
	p.place = k.Text("", controls.Font{Size: controls.SmallSize, Tone: controls.Muted, Lines: 1})
	p.heading = k.Text("", controls.Font{Size: controls.TitleSize, Bold: true, Lines: 2})
	p.advice = k.Text("", controls.Font{Size: 13, Lines: 5})
	p.stop = k.Push(i18n.T("Stop practising"), func() { s.Replay().Practise(session.Watch) })
	p.lessons = p.buttons.For(p.links.Learn, controls.Face{Label: i18n.T("All lessons")})
	levels := []string{i18n.T("Arrows"), i18n.T("Block"), i18n.T("Memory")}
	p.guides = k.Options(levels, 0, func(i int) { s.Replay().Practise(session.Arrows + session.Guide(i)) })
	p.all = controls.Column(controls.Gap,
		controls.Inset(4, 2, controls.Column(2, p.place, p.heading, p.advice)),
		controls.Stretch(controls.Optional(controls.Column(controls.Gap, controls.Stretch(nil), p.guides.Container, p.stop, p.lessons))))
	return p
}

func (p *practicePanel) content() fyne.CanvasObject { return p.all }

func (p *practicePanel) render() {
	r := p.session.Replay()
	cue, index := r.Cue()
	var place, heading, advice string
	tone := controls.Plain
	switch v := p.voice(); {
	case r.Finished():
	case r.Showing() == session.FromMemory:
		heading, advice = i18n.T("What comes next?"), words.Guide(session.FromMemory)
	case r.Showing() == session.BlockOnly:
		heading, advice = v.Task(cue.Step)
	default:
		heading, advice = v.Step(cue.Step), v.Advice(cue.Step)
	}
	if !r.Finished() {
		place = i18n.T("Step %d of %d, jump %d of %d", r.Skipped+index+1, r.Whole, cue.Made+1, len(cue.Step.Jumps))
	}
	if r.Slip != nil {
		advice, tone = p.voice().Slip(*r.Slip), controls.Bad
	}
	p.place.SetText(place)
	p.heading.SetText(heading)
	p.advice.SetText(advice)
	p.advice.SetTone(tone)
	p.guides.Choose(int(r.Guide - session.Arrows))
	inLesson := p.course.Rehearsing()
	controls.SetVisible(p.stop, !inLesson)
	controls.SetVisible(p.lessons, inLesson)
}
