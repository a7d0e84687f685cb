package play

import (
	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/session/coach"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/solver/teach"
)

// practicePanel says which step the player is practising.
type practicePanel struct {
	parts
	all                    fyne.CanvasObject
	place, heading, advice *controls.Text
	chant                  *chantBox
	guides                 *controls.Options
	stop, lessons          *controls.Button
}

func newPracticePanel(shared parts) *practicePanel {
	k, s := shared.kit, shared.session
	p := &practicePanel{parts: shared}
	p.place = k.Text("", controls.Font{Size: controls.SmallSize, Tone: controls.Muted, Lines: 1})
	p.heading = k.Text("", controls.Font{Size: controls.TitleSize, Bold: true, Lines: 2})
	p.advice = k.Text("", controls.Font{Size: 13, Lines: 5})
	p.chant = newChantBox(k)
	p.stop = k.Push(i18n.T("Stop practising"), func() { s.Replay().Practise(session.Watch) })
	p.lessons = p.buttons.For(p.links.Learn, controls.Face{Label: i18n.T("All lessons")})
	levels := []string{i18n.T("Arrows"), i18n.T("Block"), i18n.T("Memory")}
	p.guides = k.Options(levels, 0, func(i int) { s.Replay().Practise(session.Arrows + session.Guide(i)) })
	p.all = controls.Column(controls.Gap,
		controls.Inset(4, 2, controls.Column(2, p.place, p.heading)),
		p.chant.all,
		controls.Inset(4, 0, p.advice),
		controls.Stretch(controls.Optional(controls.Column(controls.Gap, controls.Stretch(nil), p.guides.Container, p.stop, p.lessons))))
	return p
}

func (p *practicePanel) content() fyne.CanvasObject { return p.all }

func (p *practicePanel) render() {
	r := p.session.Replay()
	v := p.voice()
	cue, index := r.Cue()
	var place, heading, advice string
	var chant []string
	said := cue.Made
	if !r.Finished() {
		place = i18n.T("Step %d of %d, jump %d of %d", index+1, len(r.Steps), cue.Made+1, len(cue.Step.Jumps))
		heading, advice = p.instruction(r, cue)
		chant = v.Chant(cue, r.Showing() != session.Arrows)
	}
	inLesson := p.course.Rehearsing()
	if inLesson && p.course.Active().Syllabus.Numbers {
		chant = v.Recital(r.Steps, index, r.Showing() == session.FromMemory)
		said = index
		place, advice = "", ""
	}
	tone := controls.Plain
	if r.Slip != nil {
		advice = v.Slip(*r.Slip)
		tone = controls.Bad
	}
	p.place.SetText(place)
	controls.SetVisible(p.place, len(r.Steps) > 1 && place != "")
	p.heading.SetText(heading)
	p.chant.show(chant, said)
	p.advice.SetText(advice)
	p.advice.SetTone(tone)
	p.guides.Choose(int(r.Guide - session.Arrows))
	// A lesson leads from round to round by itself, until it is done.
	again := inLesson && p.course.Done(p.course.Active()) && p.course.Reviewing() == nil && !r.Finished()
	controls.SetVisible(p.guides.Container, !inLesson || again)
	controls.SetVisible(p.stop, !inLesson)
	controls.SetVisible(p.lessons, inLesson)
}

// instruction says as much of a step as the guide allows.
func (p *practicePanel) instruction(r *session.Replay, cue coach.Cue) (heading, advice string) {
	v := p.voice()
	switch r.Showing() {
	case session.FromMemory:
		heading = i18n.T("What comes next?")
		advice = words.Guide(session.FromMemory)
	case session.BlockOnly:
		heading, advice = v.CueTask(cue)
	default:
		heading = v.Step(cue.Step)
		advice = v.Advice(cue.Step)
	}
	if cue.OwnWay && cue.Step.Shape != teach.Move {
		advice = words.Sentences(i18n.T("That is not the usual way, but it works too."), advice)
	}
	return heading, advice
}
