package progress

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/daily"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
)

const (
	daysInWeek = 7
	weeksShown = 6
)

// calendar is a month of daily puzzles, with their stars. A click on a day up to today plays it.
type calendar struct {
	kit           *controls.Kit
	all           fyne.CanvasObject
	title, streak *controls.Text
	later         *controls.Button
	weekdays      [daysInWeek]*controls.Text
	days          [daysInWeek * weeksShown]*controls.Button
	stars         [daysInWeek * weeksShown]*controls.StarRow

	played       daily.Calendar
	records      map[string]store.Record
	today, month daily.Day
}

func newCalendar(k *controls.Kit, play func(time.Time)) *calendar {
	centred := fyne.TextAlignCenter
	c := &calendar{
		kit:    k,
		title:  k.Text("", controls.Font{Bold: true, Lines: 1, Align: centred}),
		streak: k.Text("", controls.Font{Size: controls.TitleSize, Bold: true, Lines: 2}),
	}
	grid := container.New(controls.Layout{Arrange: c.arrange, Least: noLeastSize})
	for i, name := range words.Weekdays() {
		c.weekdays[i] = k.Text(name, controls.Font{Size: controls.SmallSize, Tone: controls.Muted, Lines: 1, Align: centred})
		grid.Objects = append(grid.Objects, c.weekdays[i])
	}
	for i := range c.days {
		c.days[i] = k.Button(controls.Face{}, func() { play(c.dayAt(i).Time) })
		c.stars[i] = k.StarRow()
		grid.Objects = append(grid.Objects, c.days[i], c.stars[i])
	}
	earlier := k.Button(controls.Face{Icon: controls.Previous, Style: controls.Quiet}, func() { c.turn(-1) })
	c.later = k.Button(controls.Face{Icon: controls.Next, Style: controls.Quiet}, func() { c.turn(1) })
	c.all = controls.Column(gap,
		c.streak,
		k.Paragraph(i18n.T("Click a day to play its puzzle. A day that you catch up on counts.")),
		controls.Row(0, earlier, controls.Stretch(c.title), c.later),
		controls.Stretch(grid))
	return c
}

func (c *calendar) arrange(_ []fyne.CanvasObject, size fyne.Size) {
	const between = 3
	heading := c.kit.Scaled(20)
	width := size.Width / daysInWeek
	height := min((size.Height-heading)/weeksShown, c.kit.Scaled(68))
	starSide := min(0.26*height, 0.28*width)
	for i, name := range c.weekdays {
		controls.Place(name, float32(i)*width, 0, width-between, heading)
	}
	for i, day := range c.days {
		x := float32(i%daysInWeek) * width
		y := heading + float32(i/daysInWeek)*height
		controls.Place(day, x, y, width-between, height-between)
		controls.Place(c.stars[i], x, y+height-between-starSide-0.04*height, width-between, starSide)
	}
}

// open turns to this month, and shows what was last known of it.
func (c *calendar) open(today daily.Day) {
	c.today = today
	c.month = today.Plus(1 - today.Day())
	c.fill(c.played, c.records)
}

func (c *calendar) fill(played daily.Calendar, records map[string]store.Record) {
	c.played = played
	c.records = records
	streak := played.Streak(records, c.today)
	c.streak.SetText(i18n.N(streak, "Daily puzzles: a streak of %d day", "Daily puzzles: a streak of %d days"))
	c.turn(0)
}

// dayAt returns the day of a cell. Weeks begin on Monday.
func (c *calendar) dayAt(cell int) daily.Day {
	sinceMonday := (int(c.month.Weekday()) + daysInWeek - 1) % daysInWeek
	return c.month.Plus(cell - sinceMonday)
}

// turn goes on by so many months, but never past this one.
func (c *calendar) turn(months int) {
	if month := c.month.AddDate(0, months, 0); !month.After(c.today.Time) {
		c.month = daily.On(month)
	}
	c.title.SetText(words.Month(c.month.Time))
	c.later.SetEnabled(!c.month.AddDate(0, 1, 0).After(c.today.Time))
	for i, button := range c.days {
		day := c.dayAt(i)
		inMonth := day.Month() == c.month.Month()
		face := controls.Face{Label: strconv.Itoa(day.Day()), Disabled: day.After(c.today.Time), Tight: true}
		stars := 0
		if inMonth {
			stars = c.played.Stars(day, c.records)
		}
		if stars > 0 {
			face.Mood = controls.Glad
		} else if day == c.today {
			face.Style = controls.Primary
		}
		button.Change(func(f *controls.Face) { *f = face })
		controls.SetVisible(button, inMonth)
		c.stars[i].Set(controls.Stars{Earned: stars, Of: stars})
	}
}
