package pegfile

import (
	"cmp"
	"slices"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/extract"
	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/grid"
	"pegsolitaire/model/pegfile/internal/native"
	"pegsolitaire/model/pegfile/internal/plaintext"
	"pegsolitaire/model/pegfile/internal/symbols"
)

// reader takes a text through the stages. Each takes from Rest the lines that it uses.
type reader struct {
	extract.Finding
	opts      Options
	keys      native.Keys
	isNative  bool           // the board needs no meanings for its symbols
	table     *symbols.Table // the symbols, unless isNative
	drawing   native.Drawing // the picture, if isNative
	lists     []writtenList  // those under keys
	last      int            // the picture's last line
	inNumbers bool           // the moves count the holes from 1
	setting   string         // what would settle the fault
	doc       Document
}

func (r *reader) read(lines []plaintext.Line, strict bool) (err *fault.Fault) {
	if !strict {
		r.Finding, err = tatham(lines)
	}
	if err == nil && r.Picture == nil {
		err = r.findPicture(lines, strict)
	}
	if err == nil && !r.isNative {
		err = r.readForeign()
	}
	if err == nil {
		err = r.keys.Vary(&r.doc.Puzzle)
	}
	if err != nil {
		return err
	}
	text := func(key string) string { return r.keys.Values[key].Text }
	r.doc.Puzzle.Name = cmp.Or(text(native.Name), r.Name)
	r.doc.Puzzle.About = text(native.About)
	r.doc.Group = text(native.Group)
	r.doc.Difficulty = text(native.Difficulty)
	err = r.readFinish()
	if err == nil && !r.isNative {
		err = r.testAsGame()
	}
	if err == nil {
		err = r.readMoves()
	}
	// A list in numbers turns the labels on, unless it is in a .peg text, which has a key for that.
	if _, isFormal := r.keys.Values[native.Format]; r.inNumbers && !strict && !isFormal && len(r.keys.Lines[native.Labels]) == 0 {
		r.doc.Puzzle.Display.Numbers = true
	}
	if text(native.Name) == "" {
		r.use(r.Title)
	}
	r.doc.Ignored = ignored(r.Rest)
	return err
}

func (r *reader) use(lines ...plaintext.Line) {
	r.Rest = slices.DeleteFunc(slices.Clone(r.Rest), func(l plaintext.Line) bool { return slices.Contains(lines, l) })
}

// findPicture reads a text as .peg if it must be, or if it has a key and such a picture.
func (r *reader) findPicture(lines []plaintext.Line, strict bool) (err *fault.Fault) {
	r.keys, lines, err = native.SplitKeys(lines, strict)
	if err != nil {
		return err
	}
	lattice, err := r.keys.Lattice(r.opts.Lattice)
	if err == nil && r.keys.IsDrawn(lattice) {
		return r.readDrawn(lines, strict)
	}
	if err := cmp.Or(err, r.keys.CheckPictured()); err != nil {
		return err
	}
	hasKeys := len(r.keys.Lines)+len(r.keys.Moves)+len(r.keys.Others) > 0
	if strict || hasKeys && len(r.opts.Meanings) == 0 {
		inside := lines
		outside := []plaintext.Line(nil)
		if !strict {
			inside, outside = unfenced(lines)
		}
		r.drawing, err = native.ReadDrawing(inside)
		if err == nil {
			r.last = inside[len(inside)-1].Number
			return r.readNative(outside, lattice)
		}
		if strict {
			return err
		}
	}
	found, err := r.findNumbered(lines, lattice)
	if !found {
		r.Finding, err = extract.Find(lines)
	}
	return err
}

// readDrawn makes the puzzle of a drawn board. Its text has no picture, and outside a .peg file it may have prose.
func (r *reader) readDrawn(others []plaintext.Line, strict bool) (err *fault.Fault) {
	r.isNative = true
	r.doc.Puzzle, err = r.keys.DrawnPuzzle()
	if err != nil {
		return err
	}
	r.last = slices.Max(r.keys.Lines[native.Hole])
	r.Rest = slices.DeleteFunc(others, isPlainComment)
	for _, l := range r.Rest {
		isRow := strings.Trim(l.Text, "oO.#"+plaintext.Blanks) == ""
		if (strict || isRow) && !plaintext.IsComment(l.Text) {
			return fault.DrawnPicture.At(l.Number, fault.Quote(l.Text))
		}
	}
	if !strict {
		r.Notes = r.Rest[:min(len(r.Rest), grid.MaxRows)]
	}
	return nil
}

// readNative makes the puzzle of a .peg picture. The lines outside are those round its Markdown fence.
func (r *reader) readNative(outside []plaintext.Line, lattice *model.Lattice) (err *fault.Fault) {
	r.isNative = true
	r.Notes = outside[:min(len(outside), grid.MaxRows)]
	r.Rest = append(slices.DeleteFunc(slices.Clone(r.drawing.Comments), isPlainComment), outside...)
	// A text that states its format was written to the format's rules, by which a blank line is a row.
	if _, isFormal := r.keys.Values[native.Format]; !isFormal {
		err = r.drawing.CheckSingle()
	}
	if err == nil {
		r.doc.Puzzle, err = r.drawing.Puzzle(lattice, r.opts.Lattice != nil)
	}
	return err
}

// isPlainComment holds for a comment of a .peg text, unless it has no word and so may be a spoilt row.
func isPlainComment(l plaintext.Line) bool {
	return plaintext.IsComment(l.Text) && plaintext.HasWord(l.Text)
}

// unfenced parts what lies in a text's only Markdown fence from the rest. Without one, all is inside.
func unfenced(lines []plaintext.Line) (inside, outside []plaintext.Line) {
	var fences []int
	for i, l := range lines {
		if plaintext.IsFence(l.Text) {
			fences = append(fences, i)
		}
	}
	if len(fences) != 2 {
		return lines, nil
	}
	return lines[fences[0]+1 : fences[1]], slices.Concat(lines[:fences[0]], lines[fences[1]+1:])
}
