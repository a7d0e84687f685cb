// Package learn is the screen that lists the course's lessons.
package learn

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/boardview"
	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/course"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/scene"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
)

// Screen is the course: the lesson that is due, on the board, beside the list of them all.
type Screen struct {
	// Open shows the screen.
	Open *command.Action

	host   shell.Host
	course *course.Course
	play   func()

	frame  shell.Frame
	board  *boardview.View
	banner *shell.Banner
	list   *controls.List
	rows   []row
	// chosen is the lesson that the arrow keys have picked, if any.
	chosen *course.Lesson
}

// row is a lesson, or the heading of the chapter that it begins.
type row struct {
	*course.Lesson
	heading bool
}

// New returns the screen. play shows the game.
func New(host shell.Host, c *course.Course, play func()) *Screen {
	k := host.Kit()
	s := &Screen{host: host, course: c, play: play, rows: listRows(), board: boardview.New(host.Post, k), banner: shell.NewBanner(k)}
	s.Open = &command.Action{Label: i18n.T("Learn"), Shortcuts: command.Ctrl(fyne.KeyL, 0), Run: func() { host.Go(s) }}
	s.board.OnTap = func(model.Hole) { s.start(s.due()) }
	s.list = k.List(func(i int) { s.start(s.rows[i].Lesson) })
	s.list.OnStep = s.step
	back := k.Button(controls.Face{Label: i18n.T("Back"), Icon: controls.Previous}, func() { host.Leave(s) })
	title := k.Text(i18n.T("Learn to clear the board from memory"), controls.Font{Size: controls.TitleSize, Bold: true, Lines: 1})
	toolbar := controls.Row(2*controls.Gap, back, controls.Stretch(title))
	s.frame = shell.NewFrame(k, toolbar, s.board, controls.Column(controls.Gap, s.banner.Card, controls.Stretch(s.list)))
	return s
}

func listRows() (rows []row) {
	chapter := ""
	for _, l := range course.Lessons() {
		if l.Chapter != chapter {
			chapter = l.Chapter
			rows = append(rows, row{l, true})
		}
		rows = append(rows, row{l, false})
	}
	return rows
}

// Close ends the board's background work.
func (s *Screen) Close() { s.board.Close() }

// Content implements shell.Screen.
func (s *Screen) Content() fyne.CanvasObject { return s.frame.All }

// Left implements shell.Leaver.
func (s *Screen) Left() { s.chosen = nil }

func (s *Screen) due() *course.Lesson { return cmp.Or(s.chosen, s.course.Due(), course.Lessons()[0]) }

func (s *Screen) start(l *course.Lesson) { s.course.Continue(l, s.play) }

func (s *Screen) step(by int) {
	lessons := course.Lessons()
	s.chosen = lessons[max(0, min(s.due().Number-1+by, len(lessons)-1))]
	s.host.Render()
}

// Render implements shell.Screen.
func (s *Screen) Render(string) {
	due := s.due()
	s.list.Set(len(s.rows), slices.Index(s.rows, row{due, false}), s.item)
	p, _ := due.Puzzle()
	s.board.ShowScene(scene.Of(p, p.Start), s.host.Kit().Look)
	verb := i18n.T("Start this lesson")
	if s.course.Begun() && due == s.course.Due() {
		verb = i18n.T("Continue")
	}
	s.banner.Show(shell.News{
		Title:  words.Lesson(due),
		Detail: i18n.Text(due.Text),
		Offers: []shell.Offer{{Label: verb, Run: func() { s.start(due) }, Main: true}},
	})
	s.frame.Standing.SetText(i18n.T("%d of %d lessons done", s.course.DoneCount(), len(course.Lessons())))
	s.frame.Tip.SetText(i18n.T("Click any lesson to take it."))
}

func (s *Screen) item(i int) controls.Item {
	r := s.rows[i]
	if r.heading {
		return controls.Item{Style: controls.Caption, Text: i18n.Text(r.Chapter)}
	}
	item := controls.Item{Lead: strconv.Itoa(r.Number), Text: i18n.Text(r.Title)}
	if s.course.Done(r.Lesson) {
		item.Badge = controls.Glad
	}
	return item
}

// TypedKey implements shell.Screen.
func (s *Screen) TypedKey(key fyne.KeyName) {
	across, down := controls.Heading(key)
	switch {
	case across+down != 0:
		s.step(across + down)
	case controls.IsPress(key):
		s.start(s.due())
	case key == fyne.KeyEscape:
		s.host.Leave(s)
	}
}
