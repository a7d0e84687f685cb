package controls

import (
	"cmp"
	"sort"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
	"github.com/go-text/typesetting/segmenter"
)

// No label shows more than this, and measuring a very long name would be slow.
const maxRunes = 600

// Font is how a Text looks.
type Font struct {
	Size  float32
	Bold  bool
	Tone  Tone
	Align fyne.TextAlign
	// Lines is the most lines to wrap to before an ellipsis. At zero the text
	// keeps to one line, and asks for the width to show it all.
	Lines int
}

// Wrapped is a Font's Lines for text that is never cut.
const Wrapped = 99

func (f Font) measure(text string) fyne.Size {
	return fyne.MeasureText(text, f.Size, fyne.TextStyle{Bold: f.Bold})
}

// fit returns how many runes of text fit in width, with suffix after them.
func (f Font) fit(text []rune, suffix string, width float32) int {
	return sort.Search(len(text), func(n int) bool { return f.measure(string(text[:n+1])+suffix).Width > width })
}

// clip shortens text to width, with an ellipsis.
func (f Font) clip(text string, width float32) string {
	runes := []rune(text)
	if len(runes) <= maxRunes && f.measure(text).Width <= width+0.5 {
		return text
	}
	runes = runes[:min(len(runes), maxRunes)]
	return strings.TrimRight(string(runes[:f.fit(runes, "…", width)]), " ") + "…"
}

// lastBreak returns where to end a line that has room for so many runes, by Unicode's
// rules, which also serve languages without spaces. A jump such as d2–d4 stays whole.
func lastBreak(text []rune, room int) int {
	var breaks segmenter.Segmenter
	breaks.Init(text)
	last := room
	for parts := breaks.LineIterator(); parts.Next(); {
		part := parts.Line()
		if part.Offset+utf8.RuneCountInString(strings.TrimRight(string(part.Text), " ")) > room {
			break
		}
		if end := part.Offset + len(part.Text); text[end-1] != '–' {
			last = end
		}
	}
	return last
}

// wrap returns the lines of a text, and whether that is all of it.
func (f Font) wrap(text string, width float32) (lines []string, whole bool) {
	whole = true
	for paragraph := range strings.SplitSeq(text, "\n") {
		rest := []rune(paragraph)
		rest = rest[:min(len(rest), 2*maxRunes)]
		for len(lines) < f.Lines-1 && f.measure(string(rest)).Width > width+0.5 {
			n := lastBreak(rest, max(1, f.fit(rest, "", width)))
			lines = append(lines, strings.TrimRight(string(rest[:n]), " "))
			rest = rest[n:]
		}
		last := f.clip(string(rest), width)
		lines = append(lines, last)
		whole = whole && last == string(rest)
	}
	return lines, whole
}

// leastShare is how small type is set, of its size, rather than cut. Other languages need up to half as much room again as English.
const leastShare = 0.8

// squeeze is like wrap, in the largest type that shows the whole text, if there is one.
func (f Font) squeeze(text string, width float32) (size float32, lines []string, whole bool) {
	full := f.Size
	first, whole := f.wrap(text, width)
	lines = first
	for !whole && len(text) <= maxRunes && f.Size-0.5 >= leastShare*full {
		f.Size -= 0.5
		lines, whole = f.wrap(text, width)
	}
	if !whole {
		return full, first, false
	}
	return f.Size, lines, true
}

// set shows text in a canvas text, in a box.
func (k *Kit) set(t *canvas.Text, f Font, text string, x, y, width, height float32) {
	t.Text = text
	t.TextSize, t.TextStyle.Bold = f.Size, f.Bold
	t.Alignment = f.Align
	t.Color = k.Color(f.Tone)
	Place(t, x, y, width, height)
}

// Text is a label. Its content is never parsed as markup.
type Text struct {
	widget.BaseWidget
	kit     *Kit
	font    Font
	content string

	laid laidOut
}

// laidOut is a text as it is set in a width, with the size of type that was asked for and the one that it got.
type laidOut struct {
	width, asked, size float32
	lines              []string
	whole              bool
}

// Text returns a label.
func (k *Kit) Text(content string, f Font) *Text {
	f.Size = cmp.Or(f.Size, BodySize)
	if f.Tone == nil {
		f.Tone = Plain
	}
	t := &Text{kit: k, font: f, content: content}
	t.ExtendBaseWidget(t)
	return t
}

// Paragraph returns wrapped, muted small print.
func (k *Kit) Paragraph(content string) *Text {
	return k.Text(content, Font{Size: SmallSize + 1, Tone: Muted, Lines: Wrapped})
}

// Heading returns a section's title.
func (k *Kit) Heading(content string) *Text { return k.Text(content, Font{Bold: true, Lines: 2}) }

// Content returns the whole text, even where it is shown cut short.
func (t *Text) Content() string { return t.content }

// SetText changes the content.
func (t *Text) SetText(content string) {
	if content != t.content {
		t.content = content
		t.laid = laidOut{}
		t.Refresh()
	}
}

// SetTone changes the colour.
func (t *Text) SetTone(tone Tone) {
	changed := t.kit.Color(tone) != t.kit.Color(t.font.Tone)
	t.font.Tone = tone
	if changed {
		t.Refresh()
	}
}

func (t *Text) wrapped() laidOut {
	font := t.kit.font(t.font)
	width := t.Size().Width
	if font.Lines == 0 || width < font.Size {
		return laidOut{size: font.Size, lines: []string{font.clip(t.content, 4000)}, whole: t.content == ""}
	}
	if l := &t.laid; width != l.width || font.Size != l.asked {
		l.width = width
		l.asked = font.Size
		l.size, l.lines, l.whole = font.squeeze(t.content, width)
	}
	return t.laid
}

// Fits reports whether all of a wrapped text is shown, at the width that it has.
func (t *Text) Fits() bool { return t.wrapped().whole }

// MinSize is not cached, since it changes with the width.
func (t *Text) MinSize() fyne.Size {
	if t.font.Lines == 0 {
		return fyne.NewSize(t.kit.font(t.font).measure(t.content).Width, t.lineHeight())
	}
	return fyne.NewSize(0, t.lineHeight()*float32(len(t.wrapped().lines)))
}

func (t *Text) lineHeight() float32 { return float32(int(t.kit.Scaled(t.font.Size)*1.42 + 0.5)) }

// CreateRenderer implements fyne.Widget.
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	r := &renderer{owner: t, minSize: t.MinSize}
	r.paint = func(size fyne.Size) {
		laid := t.wrapped()
		font := t.font
		lines := laid.lines
		font.Size = laid.size
		for len(r.objects) < len(lines) {
			r.objects = append(r.objects, new(canvas.Text))
		}
		r.objects = r.objects[:len(lines)]
		top := max(0, (size.Height-t.lineHeight()*float32(len(lines)))/2)
		for i, line := range lines {
			t.kit.set(r.objects[i].(*canvas.Text), font, line, 0, top+float32(i)*t.lineHeight(), size.Width, t.lineHeight())
		}
	}
	r.paint(t.Size())
	return r
}
