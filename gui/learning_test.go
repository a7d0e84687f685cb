package gui

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/art"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/course"
	"pegsolitaire/gui/internal/scene"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/solver"
)

func lessonWithID(id string) *course.Lesson {
	all := course.Lessons()
	return all[slices.IndexFunc(all, func(l *course.Lesson) bool { return l.ID == id })]
}

func (p *player) takeLesson(id string) {
	p.course.Start(lessonWithID(id), p.showGame)
	p.settle()
}

// playJumps clicks the holes of some jumps. A peg that is still in the hand needs no click.
func (p *player) playJumps(jumps []model.Jump) {
	for _, j := range jumps {
		if hand := p.session.Hand; !hand.Holding || hand.Held != j.From {
			p.tapHoles(j.From.String())
		}
		p.tapHoles(j.To.String())
	}
}

func (p *player) playLosingJump() {
	hints := solver.New(p.session.Puzzle()).Hints(p.tb.Context(), p.session.Game.Pegs(), solver.Limits{}, nil)
	losing := slices.IndexFunc(hints, func(h solver.Hint) bool { return h.Verdict == solver.Impossible })
	p.session.Play(hints[losing].Jump)
}

// winUnaided plays a solution that the window has not been asked for.
func (p *player) winUnaided() {
	puzzle := p.session.Puzzle()
	p.playJumps(solver.New(puzzle).Solve(p.tb.Context(), p.session.Game.Pegs(), solver.Limits{}).Jumps)
}

// graduate starts a window for someone who finished the English course in a release that had no reviews.
func graduate(t *testing.T) *player {
	dir := t.TempDir()
	p := start(t, dir)
	p.store.SaveCourse(store.Course{Done: []string{"english-memory", "english-alone"}, Place: "english-alone"})
	p.quit()
	p = start(t, dir)
	p.now = time.Date(2026, 12, 30, 9, 0, 0, 0, time.UTC)
	return p
}

func (p *player) waitForReview() (days int) {
	for ; p.course.Agenda().Empty() && days < 100; days++ {
		p.now = p.now.AddDate(0, 0, 1)
	}
	return days
}

func TestAGoalIsPassedOnlyWithoutHelpAndEndsInACard(t *testing.T) {
	p := start(t, t.TempDir())
	goal := lessonWithID("triangle-alone")
	p.takeLesson(goal.ID)
	p.doesNotSee("Hint")
	p.press(fyne.KeyH, fyne.KeyReturn)
	p.sees("has had help")
	p.winUnaided()
	if p.course.Done(goal) {
		t.Fatal("it was passed with a hint")
	}
	p.click("Try again")
	p.winUnaided()
	p.sees("You can clear the board!", "Come back tomorrow")
	p.doesNotSee("par ")
	p.doesNotSee("Par ")
	p.click("Print the pocket card")
	if !strings.Contains(p.printed, "14-5 12-14 4-13") || strings.Count(p.printed, "<svg") != 5 {
		t.Error(p.printed)
	}
	p.click("Finish the course")
	p.sees("You can clear the board!")
	p.doesNotSee("Start this lesson")
}

func TestAReviewComesBackLaterEachTimeAndDrillsTheWeakBlock(t *testing.T) {
	skipUnderRace(t)
	p := graduate(t)
	p.choose("Boards")
	p.sees("To review: English")
	review := func() {
		p.choose("Learn")
		p.click("Review")
	}
	finish := func() {
		for r := p.session.Replay(); !r.Finished(); {
			p.session.Play(r.Jumps[r.Played])
		}
		p.window.Render()
	}
	var gaps []int
	for range 4 {
		review()
		finish()
		gaps = append(gaps, p.waitForReview())
	}
	review()
	p.session.Replay().Seek(12)
	p.press(fyne.KeyH)
	finish()
	p.sees("Come back tomorrow")
	gaps = append(gaps, p.waitForReview())
	if !slices.Equal(gaps, []int{3, 7, 21, 60, 1}) {
		t.Errorf("the gaps are %v", gaps)
	}
	review()
	p.sees("part 1 of 2", "slipped most", "Clear the right arm", "far row")
	finish()
	p.click("Continue")
	p.sees("part 2 of 2", "32 pegs")
	finish()
	if slips := p.store.Memory().Slips; len(slips) != 0 || p.waitForReview() != 3 {
		t.Errorf("after a clean review, the slips are %v", slips)
	}
}

func TestABlockAndAMistakeComeBackTheNextDay(t *testing.T) {
	p := newPlayer(t, "tee")
	p.tapHoles("c2 e2 c4 c2 a2")
	p.press(fyne.KeyB)
	p.takeLesson("three")
	p.playPlan()
	p.click("Now without arrows")
	p.playPlan()
	if days := p.waitForReview(); days != 1 {
		t.Fatalf("the review is in %d days", days)
	}
	p.choose("Boards")
	p.sees("To review: English")
	p.choose("Learn")
	p.sees("To review: English, 1 mistake")
	p.click("Review")
	p.playPlan()
	p.click("Done")
	p.click("Review")
	p.winUnaided()
	if days := p.waitForReview(); days != 3 || len(p.course.Agenda().Mistakes) != 1 {
		t.Errorf("in %d days, %+v is due", days, p.course.Agenda())
	}
}

func TestALessonHasFewControlsAndItsOwnSteps(t *testing.T) {
	skipUnderRace(t)
	p := start(t, t.TempDir())
	for _, l := range course.Syllabuses()[0].Lessons {
		p.takeLesson(l.ID)
		if buttons := all(p, func(*controls.Button) bool { return true }); len(buttons) > 5 {
			t.Errorf("%s shows:\n%s", l.ID, p.words())
		}
		if l.Steps != [2]int{} || l.Whole {
			p.sees("helper back")
		}
	}
	p.takeLesson("english-threes")
	p.sees("Step 1 of 2")
}

func TestTheWordsFollowThePlayersOwnOrder(t *testing.T) {
	p := start(t, t.TempDir())
	p.takeLesson("english-right")
	p.tapHoles("g3 e3")
	p.sees("not the usual way", "g3–e3")
	p.doesNotSee("far row")
	p.takeLesson("english-memory")
	p.session.Replay().Seek(18)
	p.tapHoles("c5 e5")
	p.press(fyne.KeyH)
	p.sees("c5–e5", "Clear the outlined pegs")
	for r := p.session.Replay(); r.Played < 24; {
		cue, _ := r.Cue()
		starred := slices.ContainsFunc(p.play.Scene().Stamps, func(s scene.Stamp) bool { return s.Figure == art.Figure(art.Star) })
		if strings.Contains(p.words(), "starred") != starred {
			t.Errorf("after %v:\n%s", cue.Step.Jumps[:cue.Made], p.words())
		}
		p.playJumps([]model.Jump{cue.Next()})
	}
}

func TestATrapLeadsAndShowMePlaysToIt(t *testing.T) {
	p := start(t, t.TempDir())
	p.takeLesson("stray")
	p.tapHoles("b4 b2 c3 e3")
	p.press(fyne.KeyY)
	p.sees("However you play on, a peg is left on one of these holes: b3, e3.")
	p.click("Show me")
	if !p.session.Replay().Playing() {
		t.Error("the ending waits to be played")
	}
	p.press(fyne.KeyEnd)
	p.sees("leaves these behind")
	p.press(fyne.KeyEscape)
	p.click("Find mistake")
	p.sees("Jump 2, c3–e3, lost the game", "always left behind on one of these holes: b3, e3.", "you can still win")
}

func TestTheProofWaitsBehindAButton(t *testing.T) {
	skipUnderRace(t)
	p := newPlayer(t, "english")
	p.tapHoles("d2 d4 d5 d3 b4 d4 d3 d5 f4 d4 d5 d3 d7 d5")
	p.press(fyne.KeyY)
	p.doesNotSee("The finish needs")
	p.click("Show the proof")
	p.sees("The finish needs")
	p.click("Hide the proof")
	p.sees("Show the proof")
}

func TestAMistakeNamesTheStepWhereThePlanWasLeft(t *testing.T) {
	skipUnderRace(t)
	p := start(t, t.TempDir())
	p.takeLesson("english-blocks")
	plan := slices.Clone(p.session.Replay().Jumps)
	p.takeLesson("english-alone")
	for _, j := range plan[:24] {
		p.session.Play(j)
	}
	p.session.Play(model.Jump{From: must(model.ParseHole("c5")), To: must(model.ParseHole("e5"))})
	p.press(fyne.KeyB)
	p.sees("Play c4–c6 instead", "At jump 25 you left the plan", "Clear an L in the left arm")
}

func TestAMistakeThatEndsTheGameNamesNoHoles(t *testing.T) {
	skipUnderRace(t)
	p := newPlayer(t, "english")
	p.tapHoles("d2 d4 d5 d3 b4 d4 e4 c4 g4 e4 d7 d5")
	p.press(fyne.KeyB)
	p.sees("Jump 6, d7–d5, lost the game", "After it, no peg can jump at all.", "The board is back to just before it.")
}

func TestAPlanThatWasLearnedIsHeldToOutsideItsCourse(t *testing.T) {
	skipUnderRace(t)
	p := start(t, t.TempDir())
	p.takeLesson("triangle")
	plan := slices.Clone(p.session.Replay().Jumps)
	p.passLesson(p.course.Active())
	entry, _ := catalog.Find("triangle15")
	p.session.Start(entry.Puzzle, store.FromCatalog(entry.ID))
	p.playJumps(plan[:4])
	p.playLosingJump()
	p.press(fyne.KeyB)
	p.sees("Play b2–b4 instead", "At jump 5 you left the plan")
}

func TestFollowingEveryHintMakesTheSweep(t *testing.T) {
	entry, _ := catalog.Find("sweep-6-english")
	p := newPlayer(t, entry.ID)
	for range entry.Puzzle.Start.Len() - 1 {
		p.session.Ask(session.AskHint)
		p.settle()
		p.doesNotSee("no long sweep")
		p.press(fyne.KeyReturn)
	}
	moves := model.Moves(p.session.Game.Jumps())
	if p.session.Game.Outcome() != model.Won || len(moves) != entry.Par || len(moves[len(moves)-1]) != 6 {
		t.Errorf("the hints were %v", moves)
	}
}

func TestTheTriangleIsRecitedInNumbersAndItsPlanIsTheOneThatIsHeldTo(t *testing.T) {
	p := start(t, t.TempDir())
	p.takeLesson("triangle")
	p.sees("Jump from 4 to 1", "4–1\n9–2\n12–5\n11–4\n3–8\n10–3\n1–6\n2–7–9\n14–12\n6–13\n12–14\n15–13")
	plan := slices.Clone(p.session.Replay().Jumps)
	p.playPlan()
	p.click("Now from memory")
	p.playJumps(plan[:1])
	p.sees("4–1\n?")
	p.takeLesson("triangle-alone")
	p.playJumps(plan[:4])
	p.playLosingJump()
	p.press(fyne.KeyB)
	p.sees("Play 3–8 instead", "At jump 5 you left the plan")
	if p.prefs.Blocks {
		t.Error("blocks are shown, though they were never taught")
	}
}

func TestTheIndicatorIsNoHelpUntilTheFirstJump(t *testing.T) {
	skipUnderRace(t)
	p := newPlayer(t, "english")
	p.click("Can I still win?")
	p.sees("For more than one star, click “Can still be won” to turn it off.")
	if p.session.Score.Try().Helped {
		t.Error("the verdict on the start counts as help")
	}
	p.tapHoles("d2 d4")
	if !p.session.Score.Try().Helped {
		t.Error("the verdict after a jump does not count as help")
	}
}
