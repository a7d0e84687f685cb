package native

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// The values of the keys for labels and flip.
const (
	Numbers = "numbers"
	Yes     = "yes"
)

var (
	// joint matches what joins two holes in a link or a mark, with any blanks round it.
	joint   = regexp.MustCompile(` *(?:->|[-‐‑‒–—−>→]) *`)
	degrees = regexp.MustCompile(`(?i)^([-+]?\d{1,4}) *(?:°|deg|degrees)?$`)
)

// Entry is a line of a key that may repeat.
type Entry struct {
	Key string
	plaintext.Line
}

// words returns each word of the lines with a key, as a line of its own. Two holes that are joined make one word.
func (k Keys) words(key, joinedBy string) (words []plaintext.Line) {
	for _, e := range k.Entries {
		if e.Key == key {
			for _, word := range listed(joint.ReplaceAllLiteralString(e.Text, joinedBy)) {
				words = append(words, e.With(word))
			}
		}
	}
	return words
}

func listed(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" ,;", r) })
}

// Vary gives a puzzle the cuts, the marks and the display that the keys ask for.
func (k Keys) Vary(p *model.Puzzle) *fault.Fault {
	for _, read := range []func(*model.Puzzle) *fault.Fault{k.readCuts, k.readMarks, k.readLabels, k.readView} {
		if err := read(p); err != nil {
			return err
		}
	}
	return nil
}

func (k Keys) readCuts(p *model.Puzzle) *fault.Fault {
	words := k.words(Cut, "-")
	if len(words) > mostLinks {
		return fault.LongValue.At(words[mostLinks].Number, fault.Quote(Cut))
	}
	var cuts []model.Link
	for _, word := range words {
		link, err := p.Board.ParseLinks(word.Text)
		if err != nil {
			return fault.NotALink.At(word.Number, fault.Quote(word.Text))
		}
		cuts = append(cuts, link...)
	}
	if cuts == nil {
		return nil
	}
	board, err := p.Board.WithCuts(cuts...)
	p.Board = board
	return flawIn(words, err)
}

// mostLinks is more than any board has.
const mostLinks = model.MaxDrawn * model.MaxDrawn / 2

func (k Keys) readMarks(p *model.Puzzle) *fault.Fault {
	words := k.words(Marked, ">")
	var marks []model.Mark
	for _, word := range words[:min(len(words), model.MaxMarks+1)] {
		mark, err := p.Board.ParseMarks(word.Text)
		if err != nil {
			return fault.NotAMark.At(word.Number, fault.Quote(word.Text))
		}
		marks = append(marks, mark...)
	}
	start, err := p.Start.WithMarks(marks...)
	p.Start = start
	return flawIn(words, err)
}

func (k Keys) readLabels(p *model.Puzzle) *fault.Fault {
	value, given := k.Values[Labels]
	if !given {
		return nil
	}
	p.Display.Numbers = strings.EqualFold(value.Text, Numbers)
	if !p.Display.Numbers && !strings.EqualFold(value.Text, "names") {
		return fault.NotLabels.At(value.Number, fault.Quote(value.Text))
	}
	return nil
}

func (k Keys) readView(p *model.Puzzle) *fault.Fault {
	if value, given := k.Values[Flip]; given {
		answer := strings.ToLower(value.Text)
		p.Display.Flip = answer == Yes || answer == "true"
		if !p.Display.Flip && !slices.Contains([]string{"no", "false"}, answer) {
			return fault.NotAFlip.At(value.Number, fault.Quote(value.Text))
		}
	}
	if value, given := k.Values[Turn]; given {
		match := degrees.FindStringSubmatch(value.Text)
		if match == nil {
			return fault.NotATurn.At(value.Number, fault.Quote(value.Text))
		}
		turn, _ := strconv.Atoi(match[1]) // it has matched
		p.Display = p.Display.Turned(turn)
	}
	return nil
}

// flawIn words the model's refusal of some places, runs, cuts or marks, of which each was given in one of lines.
func flawIn(lines []plaintext.Line, err error) *fault.Fault {
	flaw, flawed := errors.AsType[*model.FlawError](err)
	if !flawed {
		return nil
	}
	line := lines[flaw.Index].Number
	a, b := flaw.A.String(), flaw.B.String()
	return map[model.Flaw]*fault.Fault{
		model.HoleCount:      fault.TooManyHoles.At(line, model.MaxDrawn),
		model.Nowhere:        fault.NotAPlace.At(line, fault.Quote(lines[flaw.Index].Text)),
		model.SamePlace:      fault.SamePlace.At(line, a, b),
		model.ShortRun:       fault.ShortRun.At(line),
		model.NoSuchHole:     fault.NotDrawn.At(line, fault.Quote(a)),
		model.RepeatedHole:   fault.RepeatedHole.At(line, a),
		model.TwoMiddles:     fault.TwoMiddles.At(line, a, b),
		model.TooManyRuns:    fault.TooManyRuns.At(line, model.MaxRunHoles),
		model.NotNeighbours:  fault.NotNeighbours.At(line, a, b),
		model.TooManyMarks:   fault.TooManyMarks.At(line, model.MaxMarks),
		model.MarkWithoutPeg: fault.MarkWithoutPeg.At(line, a),
		model.MarkedTwice:    fault.MarkedTwice.At(line, a),
		model.SharedHome:     fault.SharedHome.At(line, a),
	}[flaw.Flaw].Wrapping(err)
}
