package progress

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/course"
	"pegsolitaire/gui/internal/i18n"
)

// lessonCard shows the course, with a tick or a ring for each lesson.
type lessonCard struct {
	all   fyne.CanvasObject
	count *controls.Text
	marks []*controls.Symbol
}

func newLessonCard(k *controls.Kit, learn func()) *lessonCard {
	const markSide = 15
	c := &lessonCard{count: k.Text("", controls.Font{Bold: true, Lines: 1})}
	marks := container.New(controls.Layout{
		Arrange: func(marks []fyne.CanvasObject, size fyne.Size) {
			step := min(k.Scaled(markSide+5), size.Width/float32(len(marks)))
			for i, mark := range marks {
				controls.Place(mark, float32(i)*step, 0, k.Scaled(markSide), size.Height)
			}
		},
		Least: func([]fyne.CanvasObject) fyne.Size { return fyne.NewSquareSize(k.Scaled(markSide)) },
	})
	for range course.Lessons() {
		mark := k.Symbol(controls.Ring, controls.Muted, markSide)
		c.marks = append(c.marks, mark)
		marks.Objects = append(marks.Objects, mark)
	}
	top := controls.Row(gap, controls.Stretch(c.count), k.Button(controls.Face{Label: i18n.T("Learn"), Style: controls.Inlaid}, learn))
	c.all = controls.Inset(margin, gap+1, controls.Column(3, top, marks), k.Surface(controls.Stage, controls.Radius))
	return c
}

func (c *lessonCard) show(place *course.Course) {
	lessons := course.Lessons()
	done := 0
	for i, l := range lessons {
		if place.Done(l) {
			done++
			c.marks[i].Set(controls.Tick, controls.Good)
		} else {
			c.marks[i].Set(controls.Ring, controls.Muted)
		}
	}
	c.count.SetText(i18n.T("%d of %d lessons done", done, len(lessons)))
}
