package pegfile

import (
	"bytes"
	"maps"
	"slices"
	"strconv"
	"strings"

	"pegsolitaire/model/pegfile/internal/native"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// Revise rewrites a .peg text so that Parse reads it as doc, mended as Format would
// mend it. The other lines may come back in another order. If the text says that
// already, Revise returns it byte for byte. Otherwise it changes only the lines whose
// content differs and writes UTF-8: comments, lines that were passed over, the spelling
// of keys and of move lists, blank lines and line endings all stay.
//
// An original that Parse refuses under a name that ends in .peg gives Format(doc),
// followed by the original as comments.
//
// Like Format, Revise never drops anything to save room. The result may pass the limits
// of MaxSize bytes and 10,000 lines, and Parse then refuses it, so parse it before writing it.
func Revise(original []byte, doc Document) []byte {
	var old reader
	lines, err := decode(original)
	if err == nil {
		err = old.read(lines, true)
	}
	if err != nil {
		return withQuoted(Format(doc), original)
	}
	want, notLegal := doc.writable()
	source := sourceOf(original)
	notLegal = withoutKnown(notLegal, source)
	if old.doc.says(want) && len(notLegal) == 0 {
		return original
	}
	for _, keepsStyle := range []bool{true, false} {
		r := revision{old: &old, want: want, source: source, keepsStyle: keepsStyle, replaced: map[int][]string{}}
		r.revisePicture()
		r.reviseLists(notLegal)
		r.reviseHeaders()
		text := r.text()
		got, err := Parse(text, ".peg", Options{})
		if err == nil && got.says(want) {
			return text
		}
	}
	return withQuoted(Format(doc), original)
}

// says reports whether two documents have the same content, with their other lines in any order.
func (doc Document) says(other Document) bool {
	tally := func(lines []Line) map[string]int {
		counts := map[string]int{}
		for _, l := range lines {
			counts[l.String()]++
		}
		return counts
	}
	return doc.Puzzle == other.Puzzle && doc.Group == other.Group && doc.Difficulty == other.Difficulty &&
		doc.mainLine().equal(other.mainLine()) && maps.Equal(tally(doc.Others), tally(other.Others))
}

// withQuoted adds a text that cannot be revised as comments. Bytes that are not text are escaped.
func withQuoted(text, original []byte) []byte {
	if len(bytes.TrimSpace(original)) == 0 {
		return text
	}
	text = append(text, "\n// The file held this before:\n"...)
	decoded, err := plaintext.Decode(original)
	if err != nil {
		for line := range strings.Lines(string(original)) {
			text = append(text, "// "+strconv.Quote(line)+"\n"...)
		}
		return text
	}
	for line := range plaintext.SourceLines(decoded) {
		text = append(text, strings.TrimSuffix("// "+line.Text, " ")+"\n"...)
	}
	return text
}

func sourceOf(readable []byte) []plaintext.SourceLine {
	text, _ := plaintext.Decode(readable)
	return slices.Collect(plaintext.SourceLines(text))
}

// withoutKnown drops the comments that a text has already.
func withoutKnown(comments []string, source []plaintext.SourceLine) []string {
	known := map[string]bool{}
	for _, l := range source {
		known[l.Text] = true
	}
	return slices.DeleteFunc(comments, func(comment string) bool { return known[comment] })
}

// revision collects the changes to a text.
type revision struct {
	old        *reader
	want       Document
	source     []plaintext.SourceLine
	keepsStyle bool             // the picture and the move lists keep their own layout
	replaced   map[int][]string // the lines that take the place of a line, by its number
}

// original returns a line as it was written.
func (r *revision) original(number int) string { return r.source[number-1].Text }

// current returns what stands in the place of a line so far.
func (r *revision) current(number int) []string {
	if lines, changed := r.replaced[number]; changed {
		return lines
	}
	return []string{r.original(number)}
}

func (r *revision) insertAfter(number int, lines ...string) {
	r.replaced[number] = slices.Concat(r.current(number), lines)
}

func (r *revision) insertBefore(number int, lines ...string) {
	r.replaced[number] = slices.Concat(lines, r.current(number))
}

// text joins the lines. A new one ends as the line before it does.
func (r *revision) text() []byte {
	var text []byte
	end := "\n"
	for i, source := range r.source {
		if source.End != "" {
			end = source.End
		}
		for _, line := range r.current(i + 1) {
			text = append(text, line+end...)
		}
	}
	if r.source[len(r.source)-1].End == "" {
		return bytes.TrimSuffix(text, []byte(end))
	}
	return text
}

// ownLine makes a line of its own from a comment that stood after something, or from any other text.
func ownLine(text string) []string {
	text = strings.TrimLeft(text, plaintext.Blanks)
	switch {
	case text == "":
		return nil
	case strings.HasPrefix(text, "//"), strings.HasPrefix(text, "# ") && plaintext.IsComment(text):
		return []string{text}
	}
	return []string{"// " + text}
}

// reviseHeaders changes, adds and removes the keys that have one value.
func (r *revision) reviseHeaders() {
	before, after := r.old.doc.headers(), r.want.headers()
	// The text may state another format than it needed, or leave the lattice to a shape that has changed.
	if stated, given := r.old.keys.Values[native.Format]; given {
		before[0].value = stated.Text
	} else {
		before[0].value = "1"
	}
	reshaped := r.old.doc.Puzzle.Board != r.want.Puzzle.Board
	var first []string
	previous := 0 // the line of the key that a new one follows
	for i, h := range after {
		numbers := r.old.keys.Lines[h.key]
		// A finish may be written in numbers only while they are shown.
		hidesNumbers := r.old.doc.Puzzle.Display.Numbers && !r.want.Puzzle.Display.Numbers
		changed := h.value != before[i].value || h.key == native.Finish && hidesNumbers
		switch {
		case len(numbers) > 0:
			previous = numbers[len(numbers)-1]
			if changed {
				r.reviseValue(numbers, h)
			}
		case !changed && (h.key != native.Lattice || !reshaped):
		case previous == 0:
			first = append(first, h.key+": "+h.value)
		default:
			r.insertAfter(previous, h.key+": "+h.value)
		}
	}
	r.insertBefore(r.firstContent(), first...)
}

// reviseValue gives the first line of a key its new value, and keeps only the comments of any others.
func (r *revision) reviseValue(numbers []int, h header) {
	for _, number := range numbers {
		r.replaced[number] = append(withValue(r.original(number), h), r.current(number)[1:]...)
		h.value = ""
	}
}

// firstContent returns the number of the first line that is neither blank nor a comment.
func (r *revision) firstContent() int {
	return 1 + slices.IndexFunc(r.source, func(l plaintext.SourceLine) bool {
		return strings.TrimSpace(l.Text) != "" && !plaintext.IsComment(l.Text)
	})
}

// withValue gives the line of a key a new value, and keeps the key's spelling and any comment.
func withValue(line string, h header) []string {
	key, value := cutAtColon(line)
	comment := ""
	if !native.IsFreeText(h.key) {
		_, comment = native.CutValueComment(value)
	}
	if h.value == "" {
		return ownLine(comment)
	}
	gap := value[:len(value)-len(strings.TrimLeft(value, plaintext.Blanks))]
	if value == "" {
		gap = " "
	}
	return []string{key + gap + h.value + comment}
}

// cutAtColon parts a key, with its colon, from its value.
func cutAtColon(line string) (key, value string) {
	at := strings.IndexAny(line, ":：")
	end := at + len(plaintext.FirstGlyph(line[at:]))
	return line[:end], line[end:]
}
