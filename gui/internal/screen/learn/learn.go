// Package learn is the screen that lists the courses' lessons, and offers what is due for review.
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

// Links are what the screen needs from elsewhere.
type Links struct {
	// Play shows the game.
	Play      func()
	PrintCard func(*course.Syllabus)
}

// Screen is one course at a time: what to do next, on the board, beside the list of its lessons.
type Screen struct {
	// Open shows the screen.
	Open *command.Action

	host   shell.Host
	course *course.Course
	links  Links

	frame  shell.Frame
	board  *boardview.View
	banner *shell.Banner
	tabs   []*controls.Button
	list   *controls.List
	rows   []row
	// tab and chosen are the course and the lesson that the player has picked, if any.
	tab    *course.Syllabus
	chosen *course.Lesson
}

// row is a lesson, or the heading of the chapter that it begins.
type row struct {
	*course.Lesson
	heading bool
}

// New returns the screen.
func New(host shell.Host, c *course.Course, links Links) *Screen {
	k := host.Kit()
	s := &Screen{host: host, course: c, links: links, board: boardview.New(host.Post, k), banner: shell.NewBanner(k)}
	s.Open = &command.Action{Label: i18n.T("Learn"), Shortcuts: command.Ctrl(fyne.KeyL, 0), Run: func() { host.Go(s) }}
	s.board.OnTap = func(model.Hole) { s.banner.TakeMain() }
	s.list = k.List(func(i int) { s.start(s.rows[i].Lesson) })
	s.list.OnStep = s.step
	tabs := controls.Row(0)
	for i, syllabus := range course.Syllabuses() {
		tab := k.Button(controls.Face{Label: i18n.Text(syllabus.Title), Style: controls.Tab}, func() { s.turnTo(i) })
		s.tabs = append(s.tabs, tab)
		tabs.Add(controls.Stretch(tab))
	}
	back := k.Button(controls.Face{Label: i18n.T("Back"), Icon: controls.Previous}, func() { host.Leave(s) })
	title := k.Text(i18n.T("Learn to clear the board from memory"), controls.Font{Size: controls.TitleSize, Bold: true, Lines: 1})
	toolbar := controls.Row(2*controls.Gap, back, controls.Stretch(title))
	side := controls.Column(controls.Gap, tabs, s.banner.Card, controls.Stretch(s.list))
	s.frame = shell.NewFrame(k, toolbar, s.board, side)
	return s
}

func rowsOf(syllabus *course.Syllabus) (rows []row) {
	for _, l := range syllabus.Lessons {
		if l.Chapter != "" {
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
func (s *Screen) Left() {
	s.tab = nil
	s.chosen = nil
}

func (s *Screen) start(l *course.Lesson) { s.course.Continue(l, s.links.Play) }

// shown returns the course on show. Unless the player has picked one, it is the first that is due for review, or else their last.
func (s *Screen) shown(due course.Agenda) *course.Syllabus {
	if s.tab == nil && len(due.Courses) > 0 {
		return due.Courses[0]
	}
	return cmp.Or(s.tab, s.course.Place().Syllabus)
}

func (s *Screen) lesson(syllabus *course.Syllabus) *course.Lesson {
	return cmp.Or(s.chosen, s.course.Due(syllabus), syllabus.Goal())
}

func (s *Screen) turnTo(index int) {
	all := course.Syllabuses()
	s.tab = all[max(0, min(index, len(all)-1))]
	s.chosen = nil
	s.host.Render()
}

func (s *Screen) step(by int) {
	s.chosen = s.lesson(s.shown(s.course.Agenda())).Beside(by)
	s.host.Render()
}

// Render implements shell.Screen.
func (s *Screen) Render(note string) {
	due := s.course.Agenda()
	syllabus := s.shown(due)
	l := s.lesson(syllabus)
	for i, tab := range s.tabs {
		tab.SetOn(course.Syllabuses()[i] == syllabus)
	}
	s.rows = rowsOf(syllabus)
	rows := s.rows
	s.list.Set(len(rows), slices.Index(rows, row{l, false}), func(i int) controls.Item { return s.item(rows[i]) })
	p, _ := l.Puzzle()
	s.board.ShowScene(scene.Of(p, p.Start), s.host.Kit().Look)
	s.banner.Show(s.news(l, due))
	s.frame.Standing.SetText(i18n.T("%d of %d lessons done", s.course.DoneCount(syllabus), len(syllabus.Lessons)))
	s.frame.Tip.SetText(cmp.Or(note, i18n.T("Click any lesson to take it.")))
}

// news offers the one thing to do next: the lesson that was picked, a review, the lesson that is due, or else the pocket card.
func (s *Screen) news(l *course.Lesson, due course.Agenda) shell.News {
	syllabus := l.Syllabus
	graduated := s.course.Graduated(syllabus)
	n := s.lessonNews(l)
	if s.chosen != nil {
		return n
	}
	if graduated {
		n = shell.GraduationNews(s.course.DaysToReview(syllabus), func() { s.links.PrintCard(syllabus) })
	}
	review := shell.Offer{Label: i18n.T("Review"), Main: true}
	switch {
	case slices.Contains(due.Courses, syllabus):
		review.Run = func() { s.course.Review(syllabus, s.links.Play) }
	case s.tab == nil && len(due.Mistakes) > 0:
		review.Run = func() {
			s.course.RetryMistake(words.Mistake(due.Mistakes[0]))
			s.links.Play()
		}
	default:
		return n
	}
	other := n.Offers[0]
	other.Main = false
	return shell.News{
		Title:  words.Agenda(due),
		Detail: i18n.T("A few minutes now and then make it stick. Each clean review puts the next one further off."),
		Offers: []shell.Offer{review, other},
	}
}

func (s *Screen) lessonNews(l *course.Lesson) shell.News {
	verb := i18n.T("Start this lesson")
	if s.course.Opened(l) && l == s.course.Due(l.Syllabus) {
		verb = i18n.T("Continue")
	}
	return shell.News{
		Title:  words.Lesson(l),
		Detail: i18n.Text(l.Text),
		Offers: []shell.Offer{{Label: verb, Run: func() { s.start(l) }, Main: true}},
	}
}

func (s *Screen) item(r row) controls.Item {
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
	case down != 0:
		s.step(down)
	case across != 0:
		s.turnTo(slices.Index(course.Syllabuses(), s.shown(s.course.Agenda())) + across)
	case controls.IsPress(key):
		s.banner.TakeMain()
	case key == fyne.KeyEscape:
		s.host.Leave(s)
	}
}
