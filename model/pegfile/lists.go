package pegfile

import (
	"regexp"
	"slices"
	"strings"

	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/moves"
	"pegsolitaire/model/pegfile/internal/native"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// saysNone matches a value of a list's key that lists no jump.
var saysNone = regexp.MustCompile(`(?i)^[\s"',;]*(?:-|none)?[\s"',;]*(?:$|#$|#\D|//)`)

// readMoves plays the lists under keys, or else the moves below the picture, and refuses any others.
func (r *reader) readMoves() *fault.Fault {
	main, err := r.readKeyed(native.Moves, r.keys.Moves)
	if err == nil && main.Jumps == nil {
		main, err = r.readBelowPicture()
	}
	if err != nil {
		return err
	}
	r.doc.Jumps, r.doc.Remarks = main.Jumps, main.Remarks
	r.doc.Comments = main.Comments
	for _, lines := range r.keys.Others {
		other, err := r.readKeyed(native.Other, lines)
		if err != nil {
			return err
		}
		if other.Jumps != nil {
			r.doc.Others = append(r.doc.Others, other)
		}
	}
	for _, l := range r.Notes {
		opens, holds := moves.Spot(l)
		if (holds || opens && moves.TiesLater(l)) && slices.Contains(r.Rest, l) {
			return fault.StrayJump.At(l.Number, fault.Quote(l.Text))
		}
	}
	return nil
}

// readKeyed reads the list under a key.
func (r *reader) readKeyed(key string, written native.List) (Line, *fault.Fault) {
	if len(written) == 0 {
		return Line{}, nil
	}
	var list moves.List
	isBlank := func(l plaintext.Line) bool { return saysNone.MatchString(l.Text) }
	if first := slices.IndexFunc(written, func(l plaintext.Line) bool { return !isBlank(l) }); first >= 0 {
		var err *fault.Fault
		list, err = moves.ReadRemarked(written[first:], r.doc.Puzzle)
		if err != nil && err.Code == fault.NoMoves {
			err = fault.NotAJump.At(written[first].Number, fault.Quote(written[first].Text))
		}
		if err != nil {
			return Line{}, err
		}
	}
	for _, l := range list.Rest {
		if !r.isNative || !isPlainComment(l) {
			r.Rest = append(r.Rest, l)
		}
	}
	r.inNumbers = r.inNumbers || list.InNumbers
	line := Line{list.Jumps, list.Remarks, list.Comments(written)}
	r.lists = append(r.lists, writtenList{keyedLine{line, key}, written, list})
	return line, nil
}

// readBelowPicture reads a list that has no key.
func (r *reader) readBelowPicture() (Line, *fault.Fault) {
	for _, note := range r.Notes {
		at := slices.Index(r.Rest, note)
		opens, holds := moves.Spot(note)
		if !opens || at < 0 || note.Number <= r.last {
			continue
		}
		// A heading may say whether the row or the column comes first.
		for at > 0 && r.Rest[at-1].Number > r.last && !strings.ContainsAny(r.Rest[at-1].Text, plaintext.Digits) {
			at--
		}
		lines := r.Rest[at:]
		if note := r.keys.Values[native.Format]; isNotationNote(native.Format, note.Text) {
			lines = append([]plaintext.Line{note}, lines...)
		}
		list, err := moves.Read(lines, r.doc.Puzzle)
		switch {
		case err == nil:
			r.Rest = slices.Concat(r.Rest[:at], list.Rest)
			r.inNumbers = list.InNumbers
			return Line{Jumps: list.Jumps, Comments: list.Comments(lines)}, nil
		case err.Code == fault.NoMoves, err.Code == fault.NoNotation && !holds:
			return Line{}, nil
		}
		return Line{}, moves.WithVacancy(err, lines, r.doc.Puzzle)
	}
	return Line{}, nil
}
