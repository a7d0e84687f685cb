package play

import (
	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/session/coach"
	"pegsolitaire/gui/internal/store"
)

var speeds = []float64{0.5, 1, 2, 4, 8}

// Actions are the screen's own, for the menus. They apply only while it is on show.
type Actions struct {
	PreviousPuzzle, NextPuzzle, Reverse, ChooseStart, ChooseFinish *command.Action

	Restart, TypeJump, Remark, PreviousLine, NextLine, DeleteLine, RestoreLine *command.Action

	Hint, Nudge, Indicator, GoodJumps, Why, Mistake, Solve, Shortest, MostPegs *command.Action

	ShowSolution, First, Last, PreviousBlock, NextBlock    *command.Action
	Blocks, GroupMoves, Speed, Practise, PlayOn, EndReplay *command.Action
}

func (p *Screen) newActions() (a Actions) {
	p.addPuzzleActions(&a)
	p.addHistoryActions(&a)
	p.addCoachActions(&a)
	p.addReplayActions(&a)
	return a
}

// action returns one that applies while the screen is on show and applies holds.
func (p *Screen) action(label string, key fyne.KeyName, applies func() bool, run func()) *command.Action {
	return &command.Action{Label: label, Key: key, Run: run, Enabled: func() bool { return p.Showing() && applies() }}
}

func always() bool { return true }

func (p *Screen) addPuzzleActions(a *Actions) {
	s := p.session
	a.NextPuzzle = p.action(i18n.T("Next puzzle"), fyne.KeyN, always, func() { p.goBeside(1) })
	a.PreviousPuzzle = p.action(i18n.T("Previous puzzle"), fyne.KeyN, always, func() { p.goBeside(-1) })
	a.PreviousPuzzle.Shifted = true
	a.Reverse = p.action(i18n.T("Play in reverse"), fyne.KeyV, func() bool { return s.View.Rules().Reversal }, s.Reverse)
	a.Reverse.Checked = s.InReverse
	a.ChooseStart = p.action(i18n.T("Choose start"), "", func() bool { return s.View.Rules().Starts }, s.ChooseStart)
	a.ChooseFinish = p.action(i18n.T("Choose finish"), "", func() bool { return s.View.Rules().Finishes }, s.ChooseFinish)
}

// goBeside opens the next puzzle or lesson or, with -1, the one before. That is wherever Next came from.
func (p *Screen) goBeside(by int) {
	s := p.session
	if l := p.course.Active(); l != nil {
		p.course.Start(l.Beside(by), p.host.Render)
		return
	}
	if by < 0 && s.CanRetreat() {
		s.Retreat()
		return
	}
	e := p.library.Beside(s.Original(), s.Origin, by, s.Score.Records())
	if by > 0 {
		s.Advance(e.Puzzle, e.Origin)
	} else {
		s.Resume(e.Puzzle, e.Origin)
	}
}

func (p *Screen) addHistoryActions(a *Actions) {
	s := p.session
	history := p.session.History()
	hasLines := func() bool { return s.Mode().InPlay() && (s.Game.CanUndo() || s.Game.CanRedo()) }
	canDelete := func() bool { return s.Mode().InPlay() && len(s.Game.Line()) > 0 }
	canRestore := func() bool { return s.Mode().InPlay() && s.Game.CanRestore() }
	a.Restart = p.action(i18n.T("Restart"), fyne.KeyR, func() bool { return s.Mode().CanRestart() }, s.Restart)
	a.TypeJump = p.action(i18n.T("Type a jump"), "", func() bool { return s.Mode().TakesJumps() }, func() { p.jumpBox.open("") })
	a.TypeJump.Shortcuts = command.Ctrl(fyne.KeyJ, 0)
	a.Remark = p.remarkAction()
	a.PreviousLine = p.action(i18n.T("Previous line"), fyne.KeyPageUp, hasLines, func() { history.TurnLine(-1) })
	a.NextLine = p.action(i18n.T("Next line"), fyne.KeyPageDown, hasLines, func() { history.TurnLine(1) })
	a.DeleteLine = p.action(i18n.T("Delete this line"), "", canDelete, history.DeleteLine)
	a.RestoreLine = p.action(i18n.T("Restore a deleted line"), "", canRestore, history.RestoreLine)
}

func (p *Screen) addCoachActions(a *Actions) {
	s := p.session
	asking := func(label string, key fyne.KeyName, q session.Question) *command.Action {
		return p.action(label, key, func() bool { return s.Mode().CanAsk(q) }, func() {
			p.kit.Canvas.Unfocus() // Enter is for the answer now, not for the button that asked
			s.Ask(q)
		})
	}
	aid := func(label string, key fyne.KeyName, aid coach.Aid) *command.Action {
		action := p.action(label, key, always, func() { s.Coach.Toggle(aid) })
		action.Checked = func() bool { return s.Coach.Aiding(aid) }
		return action
	}
	a.Hint = asking(i18n.T("Hint"), fyne.KeyH, session.AskHint)
	a.Nudge = asking(i18n.T("Nudge"), fyne.KeyH, session.AskNudge)
	a.Nudge.Shifted = true
	a.Why = asking(i18n.T("Why is it lost?"), fyne.KeyY, session.AskWhy)
	a.Mistake = asking(i18n.T("Find mistake"), fyne.KeyB, session.AskMistake)
	a.Solve = asking(i18n.T("Solve"), fyne.KeyS, session.AskSolve)
	a.Shortest = asking(i18n.T("Solve in the fewest moves"), fyne.KeyF, session.AskShortest)
	a.MostPegs = asking(i18n.T("Leave the most pegs"), "", session.AskMostPegs)
	a.Indicator = aid(i18n.T("Can I still win?"), fyne.KeyW, coach.Indicator)
	a.GoodJumps = aid(i18n.T("Show good jumps"), fyne.KeyG, coach.GoodJumps)
}

func (p *Screen) addReplayActions(a *Actions) {
	s := p.session
	replaying := func() bool { return s.Replay() != nil }
	watching := func() bool { return replaying() && !s.Replay().Practising() }
	putAway := func() bool { return s.Solution != nil && s.Solution != s.Replay() }
	a.ShowSolution = p.action(i18n.T("Show the solution again"), "", putAway, s.ShowSolution)
	a.First = p.action(i18n.T("First position"), fyne.KeyHome, replaying, func() { s.Replay().Seek(0) })
	a.Last = p.action(i18n.T("Last position"), fyne.KeyEnd, watching, func() { s.Replay().Seek(len(s.Replay().Jumps)) })
	a.PreviousBlock = p.action(i18n.T("Previous block"), fyne.KeyPageUp, replaying, func() { s.Replay().SeekStep(-1) })
	a.NextBlock = p.action(i18n.T("Next block"), fyne.KeyPageDown, watching, func() { s.Replay().SeekStep(1) })
	a.Practise = p.action(i18n.T("Practise"), fyne.KeyP,
		func() bool { return watching() && len(s.Replay().Jumps) > 0 }, func() { s.Replay().Practise(session.Arrows) })
	a.PlayOn = p.action(i18n.T("Play on from here"), "", watching, func() { s.Replay().PlayOn() })
	a.EndReplay = p.action(i18n.T("Return to my game"), "", replaying, func() { s.Replay().Close() })
	a.Blocks = p.switchFor(i18n.T("Show blocks"), func(s *store.Settings) *bool { return &s.Blocks })
	a.GroupMoves = p.switchFor(i18n.T("Group jumps into moves"), func(s *store.Settings) *bool { return &s.GroupMoves })
	a.Speed = &command.Action{Label: i18n.T("Speed")}
	for _, speed := range speeds {
		a.Speed.Inner = append(a.Speed.Inner, &command.Action{
			Label:   i18n.T("%g×", speed),
			Checked: func() bool { return p.prefs.ReplaySpeed() == speed },
			Run:     func() { p.prefs.Change(func(s *store.Settings) { s.Speed = speed }) },
		})
	}
}

func (p *Screen) switchFor(label string, setting func(*store.Settings) *bool) *command.Action {
	return &command.Action{
		Label:   label,
		Checked: func() bool { return *setting(&p.prefs.Settings) },
		Run:     func() { p.prefs.Change(func(s *store.Settings) { *setting(s) = !*setting(s) }) },
	}
}
