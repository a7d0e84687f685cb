package pegfile

import (
	"cmp"
	"maps"
	"slices"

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
	opts     Options
	keys     native.Keys
	isNative bool
	drawing  native.Drawing // the picture, if isNative
	lists    []writtenList  // those under keys
	last     int            // the picture's last line
	setting  string         // what would settle the fault
	doc      Document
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
	if err != nil {
		return err
	}
	text := func(key string) string { return r.keys.Values[key].Text }
	r.doc.Puzzle.Name, r.doc.Puzzle.About = cmp.Or(text(native.Name), r.Name), text(native.About)
	r.doc.Group, r.doc.Difficulty = text(native.Group), text(native.Difficulty)
	if err = r.readFinish(); err == nil {
		err = r.readMoves()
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
	if r.keys, lines, err = native.SplitKeys(lines, strict); err != nil {
		return err
	}
	if strict || len(r.keys.Values)+len(r.keys.Moves)+len(r.keys.Others) > 0 && len(r.opts.Meanings) == 0 {
		inside, outside := lines, []plaintext.Line(nil)
		if !strict {
			inside, outside = unfenced(lines)
		}
		drawing, err := native.ReadDrawing(inside)
		if r.isNative = strict || err == nil; r.isNative {
			r.drawing = drawing
			r.Notes, r.Rest = outside[:min(len(outside), grid.MaxRows)], append(slices.DeleteFunc(slices.Clone(drawing.Comments), isPlainComment), outside...)
			lattice, badLattice := r.keys.Lattice(r.opts.Lattice)
			if err = cmp.Or(err, badLattice); err == nil {
				r.last = inside[len(inside)-1].Number
				r.doc.Puzzle, err = drawing.Puzzle(lattice, r.opts.Lattice != nil)
			}
			return err
		}
	}
	r.Finding, err = extract.Find(lines)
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

// readForeign gives the symbols meanings and infers the lattice.
func (r *reader) readForeign() *fault.Fault {
	r.last = r.Picture[len(r.Picture)-1].Line
	for _, member := range r.Members {
		key, value := native.Key(member.Text)
		if err := r.keys.Set(key, member.With(value)); err != nil {
			return err
		}
	}
	lattice, err := r.keys.Lattice(r.opts.Lattice)
	if err != nil {
		return err
	}
	choices, outlined := map[string]grid.Meaning{}, lattice != nil
	maps.Copy(choices, r.Meanings)
	for text, meaning := range r.opts.Meanings {
		choices[text], outlined = grid.Meaning(meaning), outlined || meaning == NoHole
	}
	table, err := symbols.Read(r.Picture, r.Notes, choices)
	if table == nil {
		return err
	}
	r.use(table.Legend...)
	reading, holes := &Reading{}, table.Holes()
	for _, text := range append(table.Texts, "") {
		if table.Counts[text] > 0 {
			reading.Symbols = append(reading.Symbols, Symbol{text, table.Counts[text], Meaning(table.Meanings[text])})
		}
	}
	if r.doc.Reading = reading; len(holes.Picture) == 0 {
		return r.ask("symbols", fault.NoHoles.At(r.Picture[0].Line))
	}
	var doubt *fault.Fault
	if reading.Lattice, doubt = holes.Lattice(); lattice != nil {
		reading.Lattice, doubt = *lattice, nil
	}
	if err != nil {
		return r.ask("symbols", err)
	}
	if !outlined {
		doubt = cmp.Or(doubt, holes.Doubt())
	}
	r.doc.Puzzle, err = holes.Puzzle(reading.Lattice)
	if err = cmp.Or(holes.CheckPadding(r.Picture), err); err != nil {
		return err
	} else if doubt != nil {
		return r.ask("lattice", doubt)
	}
	return r.readGoal(table.Meanings)
}

// ask marks a fault as one that the player can settle.
func (r *reader) ask(setting string, f *fault.Fault) *fault.Fault {
	r.setting = setting
	return f
}

// readGoal takes the finish from a second picture, drawn with the symbols of the first.
func (r *reader) readGoal(meanings map[string]grid.Meaning) *fault.Fault {
	if r.Goal == nil {
		return nil
	}
	var goal model.Puzzle
	holes := r.Goal.Holes(meanings)
	if len(holes.Picture) > 0 && !slices.ContainsFunc(r.Goal.Symbols(), func(s string) bool { return meanings[s] == grid.Undecided }) {
		goal, _ = holes.Puzzle(r.doc.Reading.Lattice)
	}
	if goal.Board != r.doc.Puzzle.Board || goal.Start.Len() == 0 {
		return fault.GoalDiffers.At(r.Goal[0].Line)
	}
	r.doc.Puzzle.Finish.Holes = goal.Start
	return nil
}
