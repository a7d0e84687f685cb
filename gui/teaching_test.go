package gui

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/course"
	"pegsolitaire/gui/internal/session"
)

// playPlan clicks the holes of every jump that is left in the replay.
func (p *player) playPlan() {
	for r := p.session.Replay(); !r.Finished(); {
		p.tapHoles(strings.ReplaceAll(r.Jumps[r.Played].String(), "-", " "))
	}
}

func TestTheWholeCourseByMouseAndItsPlaceIsKept(t *testing.T) {
	skipUnderRace(t)
	dir := t.TempDir()
	p := start(t, dir)
	p.sees("Welcome", "Open", "Enter the position on my table")
	p.click("Learn")
	for _, syllabus := range course.Syllabuses() {
		p.click(syllabus.Title)
		p.click("Start this lesson")
		for _, l := range syllabus.Lessons {
			if l.ID == "six" {
				p.quit()
				p = start(t, dir)
				p.resume()
				p.settle()
			}
			p.sees(l.Title, l.Text)
			p.passLesson(l)
		}
		p.sees(fmt.Sprintf("%[1]d of %[1]d lessons done", len(syllabus.Lessons)), "Print the pocket card")
	}
}

// passLesson plays the lesson on the board to its end, and goes on.
func (p *player) passLesson(l *course.Lesson) {
	for i := range l.Rounds {
		if i > 0 {
			p.press(fyne.KeyReturn)
		}
		p.playPlan()
		p.sees("Not one slip")
	}
	if l.Rounds == nil && !l.Lost {
		p.winUnaided()
	}
	if l.IsGoal() {
		p.click("Finish the course")
	} else {
		p.click("Next lesson")
	}
}

func TestOnlyTheVeryFirstStartWelcomesAndTheBoardIsFree(t *testing.T) {
	dir := t.TempDir()
	p := start(t, dir)
	p.tapHoles("d2 d4")
	p.wantCopied(31)
	p.quit()
	for _, p := range []*player{start(t, dir), newPlayer(t, "english")} {
		if strings.Contains(p.words(), "Welcome") {
			t.Error("welcomed again")
		}
	}
}

func TestWhyAndFindMistakeGiveAReason(t *testing.T) {
	p := newPlayer(t, "english")
	p.press(fyne.KeyY)
	p.sees("It is not lost")
	p.tapHoles("d2 d4 d5 d3 d7 d5 b4 d4 e4 c4 g4 e4")
	p.press(fyne.KeyY)
	p.sees("This cannot be won", "can never move")
	p.click("Find mistake")
	p.sees("lost the game", "Try again")
	p.choose("Boards")
	p.click("My games")
	p.press(fyne.KeyDown)
	p.sees("lost the game. You went wrong from here")
}

func TestPrintOpensAPageAndKeepsANameAsText(t *testing.T) {
	p := newPlayer(t, "english")
	p.pasteText("name: <b>../Row</b>\n\no o . o .")
	p.choose("Print")
	page := p.printed
	if !strings.Contains(page, "<svg") || !strings.Contains(page, "&lt;b&gt;../Row") ||
		!p.session.Score.Try().Helped || p.session.Replay() != nil {
		t.Error(page)
	}
}

func TestAnExportedPictureHasTheMarksOnShow(t *testing.T) {
	skipUnderRace(t)
	p := newPlayer(t, "english")
	export := func() []byte {
		path := filepath.Join(t.TempDir(), "board.png")
		p.choose("Export a picture…")
		p.typeText(path)
		p.press(fyne.KeyReturn)
		return must(os.ReadFile(path))
	}
	plain := export()
	p.press(fyne.KeyH)
	if marked := export(); bytes.Equal(plain, marked) || must(png.Decode(bytes.NewReader(marked))).Bounds().Dx() < 1000 {
		t.Error("the hint is not in the picture")
	}
}

func TestKeysTypedWhileThePlanIsSoughtAreForThePlan(t *testing.T) {
	p := newPlayer(t, "triangle15")
	for _, key := range []fyne.KeyName{fyne.KeyS, fyne.KeyEnd, fyne.KeyLeft} {
		p.Canvas.OnTypedKey()(&fyne.KeyEvent{Name: key})
	}
	p.settle()
	p.sees("Solved in", "2 pegs left")
}

func TestKeysTypedAsASolutionArrivesWaitForThoseTypedBefore(t *testing.T) {
	p := newPlayer(t, "english")
	hurry := func(keys ...fyne.KeyName) {
		for _, key := range keys {
			p.Canvas.OnTypedKey()(&fyne.KeyEvent{Name: key})
		}
	}
	p.settle()
	hurry(fyne.KeyS, fyne.KeyEnd)
	for p.session.Searching() {
		(<-p.posts)()
	}
	hurry(fyne.KeyHome, fyne.KeyRight, fyne.KeyRight)
	p.settle()
	p.wantCopied(30)
}

func TestAFreeLessonGoesOnWhereItWasLeftAndIsNotDoneByWatching(t *testing.T) {
	dir := t.TempDir()
	lesson := course.Lessons()[1]
	p := start(t, dir)
	p.course.Start(lesson, p.showGame)
	p.tapHoles("a1 c1")
	p.quit()
	p = start(t, dir)
	p.resume()
	p.sees(lesson.Title, "4 pegs left")
	p.press(fyne.KeyS, fyne.KeyP)
	p.playPlan()
	if p.course.Done(lesson) {
		t.Error("following a solution completed it")
	}
}

func TestAControlThatIsHiddenLosesTheFocus(t *testing.T) {
	p := newPlayer(t, "tee")
	p.press(fyne.KeyS)
	p.Canvas.Focus(find[*controls.List](p, ""))
	p.press(fyne.KeyN, fyne.KeyRight)
	if p.Canvas.Focused() != nil || !p.session.Hand.Visible {
		t.Error("the arrow did not reach the board")
	}
}

func TestTheRoundIsKeptAndNextStaysInTheCourse(t *testing.T) {
	dir := t.TempDir()
	lesson := course.Lessons()[3]
	p := start(t, dir)
	p.course.Start(lesson, p.showGame)
	p.settle()
	p.playPlan()
	p.click("Now without arrows")
	p.quit()
	p = start(t, dir)
	p.resume()
	p.settle()
	p.sees(lesson.Title, "Clear the outlined pegs")
	p.choose("Next puzzle")
	p.sees(lesson.Beside(1).Title)
}

func TestContinueGoesOnWhereTheLessonStands(t *testing.T) {
	p := start(t, t.TempDir())
	lesson := course.Lessons()[3]
	p.course.Start(lesson, p.showGame)
	p.settle()
	p.playPlan()
	p.click("Now without arrows")
	r := p.session.Replay()
	p.session.Play(r.Jumps[0])
	p.choose("Learn")
	p.click("Continue")
	if p.session.Replay() != r || r.Played != 1 {
		t.Error("the lesson began again")
	}
	p.open("tee")
	p.choose("Learn")
	p.click("Continue")
	p.sees(lesson.Title, "Clear the outlined pegs")
}

func TestOnlyHintsThatWereAskedForAreCounted(t *testing.T) {
	p := newPlayer(t, "english")
	p.press(fyne.KeyS, fyne.KeyP)
	if p.session.Mode().CanAsk(session.AskHint) {
		t.Error("the arrows leave nothing to hint at")
	}
	p.click("Block")
	p.tapHoles("b4 d4 b4 d4")
	if r := p.session.Replay(); r.Slips != 2 || r.Peeks != 0 || r.Showing() != session.Arrows {
		t.Errorf("%+v", r.Practice)
	}
}

func TestTheReasonForAMistakeStillOffersToTryAgain(t *testing.T) {
	p := newPlayer(t, "english")
	p.press(fyne.KeyH)
	p.tapHoles("d2 d4 d5 d3 b4 d4 d3 d5 f4 d4")
	p.press(fyne.KeyY)
	p.doesNotSee("undecided")
	p.press(fyne.KeyB)
	winnable := p.session.Game.Played()
	p.press(fyne.KeyY)
	p.click("Try again")
	if p.session.Game.Played() != winnable {
		t.Errorf("%d jumps are played, want %d", p.session.Game.Played(), winnable)
	}
}

func TestTheColoursAreCountedAgainAfterEachJump(t *testing.T) {
	p := start(t, t.TempDir())
	lessons := course.Lessons()
	p.course.Start(lessons[slices.IndexFunc(lessons, func(l *course.Lesson) bool { return l.Lost })], p.showGame)
	p.settle()
	p.sees("12, 12 and 12")
	p.tapHoles("d2 d4")
	p.sees("11", "13", "Count the pegs on each colour")
	p.press(fyne.KeyB)
	p.sees("No jump was to blame")
}

func TestTheEditorsControlsStayPutWhenTheVerdictChanges(t *testing.T) {
	skipUnderRace(t)
	p := newPlayer(t, "english")
	p.choose("Board editor")
	place := func() (place fyne.Position) {
		button := p.button("Fill with pegs")
		p.walk(func(o fyne.CanvasObject, at fyne.Position, _ bool) {
			if o == button {
				place = at
			}
		})
		return place
	}
	before := place()
	p.tapHoles("c1")
	p.sees("This cannot be won")
	if place() != before || before.IsZero() {
		t.Errorf("it moved from %v to %v", before, place())
	}
}
