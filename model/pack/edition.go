package pack

import (
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

const rule = "---\n"

// Edition is a pack that is open for changes. It keeps the text of each part, so nothing that a part holds is lost.
type Edition struct {
	Name  string
	Parts []Part

	// heading is the first part, which calls the pack named. closing is the comments after the last puzzle.
	heading, named, closing string
}

// Part is one puzzle of an Edition. One that cannot be read has Err, and keeps its text too.
type Part struct {
	Document pegfile.Document
	Err      error

	// opening is the comments that stood between rules of their own, just before the text.
	opening, text string
}

// Edit reads a pack as Parse does, for changing it.
func Edit(data []byte, name string) (Edition, error) {
	parsed, err := Parse(data, name)
	if err != nil {
		return Edition{}, err
	}
	text, _ := decode(data, name) // Parse has done so
	whole, outside := unfenced(text)
	lines := strings.Split(whole.text, "\n")
	parts, _ := split(text)
	e := Edition{Name: parsed.Name, named: parsed.Name}
	for _, line := range outside {
		e.heading += "// " + line.Text + "\n"
	}
	headings := len(parts) - len(parsed.Puzzles)
	read := 0
	for i, p := range parts {
		opening := commentsIn(lines[read : p.line-1])
		read = min(len(lines), p.line+strings.Count(strings.TrimSuffix(p.text, "\n"), "\n"))
		if i < headings {
			e.heading += opening + ended(p.text)
			continue
		}
		puzzle := parsed.Puzzles[i-headings]
		e.Parts = append(e.Parts, Part{puzzle.Document, puzzle.Err, opening, ended(p.text)})
	}
	e.closing = commentsIn(lines[read:])
	return e, nil
}

func commentsIn(lines []string) string {
	var comments strings.Builder
	for _, line := range lines {
		if bare := trimmed(line); bare != "" && !isRule(bare) {
			comments.WriteString(line + "\n")
		}
	}
	return comments.String()
}

func ended(text string) string { return strings.TrimSuffix(text, "\n") + "\n" }

// NewPart makes a part that holds doc, with the comments and the layout of a .peg text.
func NewPart(original []byte, doc pegfile.Document) Part {
	text, _ := decode(pegfile.Revise(original, doc), ".peg") // Revise writes only what can be read
	var kept strings.Builder
	for line := range strings.Lines(text) {
		if bare := trimmed(line); isRule(bare) || strings.HasPrefix(bare, fence) {
			kept.WriteString("// ") // in a pack it would end the part
		}
		kept.WriteString(line)
	}
	p := Part{text: ended(kept.String())}
	p.Document, p.Err = part{1, p.text}.read(".peg")
	return p
}

// Revised returns the part with another puzzle in it, and all else kept.
func (p Part) Revised(puzzle model.Puzzle) Part {
	doc := p.Document
	doc.Puzzle = puzzle
	revised := NewPart([]byte(p.text), doc)
	revised.opening = p.opening
	return revised
}

// Text writes the pack. It returns the error that Parse would give, as for a pack that is past the limits.
func (e Edition) Text(name string) ([]byte, error) {
	text := []byte(e.namedHeading())
	for _, p := range e.Parts {
		for _, section := range []string{p.opening, p.text} {
			if section != "" {
				text = append(text, rule+section...)
			}
		}
	}
	if e.closing != "" {
		text = append(text, rule+e.closing...)
	}
	_, err := Parse(text, name)
	return text, err
}

func (e Edition) namedHeading() string {
	if e.Name == e.named && e.Name != "" {
		return e.heading
	}
	var kept strings.Builder
	keys := map[string]bool{}
	for line := range strings.Lines(e.heading) {
		if key := keyOf(line); key != "name" {
			keys[key] = true
			kept.WriteString(line)
		}
	}
	for line := range strings.Lines(string(Format(Pack{Name: e.Name}))) {
		if !keys[keyOf(line)] {
			kept.WriteString(line)
		}
	}
	return kept.String()
}
