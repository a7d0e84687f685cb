package progress

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/daily"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/words"
)

const weeksShown = 6

// calendar is a month of daily puzzles. A click on a day up to today plays it.
type calendar struct {
	all           fyne.CanvasObject
	title, streak *controls.Text
	later         *controls.Button
	days          [7 * weeksShown]*controls.Button

	stars        map[daily.Day]int
	today, month daily.Day
}

func newCalendar(k *controls.Kit, play func(time.Time)) *calendar {
	c := &calendar{
		title: k.Text("", controls.Font{Bold: true, Lines: 1, Align: fyne.TextAlignCenter}), streak: k.Text("", controls.Font{Size: controls.TitleSize, Bold: true, Lines: 2}),
	}
	c.later = k.Button(controls.Face{Icon: controls.Next, Style: controls.Quiet}, func() { c.turn(1) })
	grid := container.New(controls.Layout{
		Arrange: func(cells []fyne.CanvasObject, size fyne.Size) {
			heading := k.Scaled(20)
			width, height := size.Width/7, min((size.Height-heading)/weeksShown, k.Scaled(52))
			for i, cell := range cells[:7] {
				controls.Place(cell, float32(i)*width, 0, width-3, heading)
			}
			for i, cell := range cells[7:] {
				controls.Place(cell, float32(i%7)*width, heading+float32(i/7)*height, width-3, height-3)
			}
		},
		Least: func([]fyne.CanvasObject) fyne.Size { return fyne.Size{} },
	})
	for _, name := range words.Weekdays() {
		grid.Objects = append(grid.Objects, k.Text(name, controls.Font{Size: controls.SmallSize, Tone: controls.Muted, Lines: 1, Align: fyne.TextAlignCenter}))
	}
	for i := range c.days {
		c.days[i] = k.Button(controls.Face{}, func() { play(c.dayAt(i).Time) })
		grid.Objects = append(grid.Objects, c.days[i])
	}
	c.all = controls.Column(controls.Gap,
		c.streak, k.Paragraph(i18n.T("Click a day to play its puzzle. A day that you catch up on counts.")),
		controls.Row(0, k.Button(controls.Face{Icon: controls.Previous, Style: controls.Quiet}, func() { c.turn(-1) }), controls.Stretch(c.title), c.later),
		controls.Stretch(grid))
	return c
}

func (c *calendar) load(stars map[daily.Day]int, today daily.Day) {
	c.stars, c.today, c.month = stars, today, today.Plus(1-today.Day())
	c.streak.SetText(i18n.N(daily.Streak(stars, today), "Daily puzzles: a streak of %d day", "Daily puzzles: a streak of %d days"))
	c.turn(0)
}

// dayAt returns the day of a cell. Weeks begin on Monday.
func (c *calendar) dayAt(cell int) daily.Day {
	return c.month.Plus(cell - (int(c.month.Weekday())+6)%7)
}

func (c *calendar) turn(months int) {
	if month := (daily.Day{Time: c.month.AddDate(0, months, 0)}); !month.After(c.today.Time) {
		c.month = month
	}
	c.title.SetText(words.Month(c.month.Time))
	c.later.SetEnabled(!c.month.AddDate(0, 1, 0).After(c.today.Time))
	for i, button := range c.days {
		day := c.dayAt(i)
		controls.SetVisible(button, day.Month() == c.month.Month())
		button.Change(func(f *controls.Face) {
			*f = controls.Face{Label: strconv.Itoa(day.Day()), Disabled: day.After(c.today.Time), Tight: true}
			if c.stars[day] > 0 {
				f.Mood, f.Icon = controls.Glad, controls.Tick
			} else if day == c.today {
				f.Style = controls.Primary
			}
		})
	}
}
