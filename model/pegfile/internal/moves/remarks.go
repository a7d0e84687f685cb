package moves

import (
	"cmp"
	"slices"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// remark is the text between two braces, at the place where it opened.
type remark struct {
	place Place
	parts []string // one for each line
}

// ReadRemarked is Read for the value of a key, where words in braces are a remark on the jump before them.
func ReadRemarked(lines []plaintext.Line, from model.Puzzle) (List, *fault.Fault) {
	first := slices.IndexFunc(lines, func(l plaintext.Line) bool { return strings.Contains(l.Text, "{") })
	if first < 0 {
		return Read(lines, from)
	}
	bare, remarks, err := cutRemarks(lines)
	var list List
	if err == nil {
		list, err = Read(bare, from)
	}
	if err == nil {
		list.attach(remarks)
		return list, nil
	}
	// With no jump before them, braces may be the brackets of "{3,1}-{3,3}".
	opening, _, _ := strings.Cut(lines[first].Text, "{")
	_, early := Read(append(slices.Clone(lines[:first]), lines[first].With(opening)), from)
	if early != nil && (early.Code == fault.NoMoves || early.Code == fault.NoNotation) {
		return Read(lines, from)
	}
	return List{}, err
}

// cutRemarks puts a space in the place of each remark.
func cutRemarks(lines []plaintext.Line) (bare []plaintext.Line, remarks []remark, err *fault.Fault) {
	var braces plaintext.Braces
	for _, l := range lines {
		var body strings.Builder
		pieces, comment := braces.Cut(l.Text)
		for _, piece := range pieces {
			if !piece.IsRemark {
				// Narrowed as scan does, so that places can be compared.
				body.WriteString(strings.Map(plaintext.Narrow, piece.Text))
				continue
			}
			if piece.Opens {
				remarks = append(remarks, remark{place: Place{l.Number, body.Len()}})
			}
			last := &remarks[len(remarks)-1]
			last.parts = append(last.parts, piece.Text)
			body.WriteByte(' ')
		}
		bare = append(bare, l.With(body.String()+comment))
	}
	if braces.IsOpen() {
		err = fault.OpenRemark.At(remarks[len(remarks)-1].place.Line)
	}
	return bare, remarks, err
}

// attach gives each remark to the last jump before it. One that follows no jump is passed over.
func (list *List) attach(remarks []remark) {
	texts := map[int][]string{}
	for _, r := range remarks {
		text := model.PlainText(plaintext.Unescaped(strings.Join(r.parts, " ")))
		before, _ := slices.BinarySearchFunc(list.Ends, r.place, func(end, place Place) int {
			return cmp.Or(end.Line-place.Line, end.Offset-place.Offset, -1)
		})
		switch {
		case text == "":
		case before == 0:
			list.Rest = append(list.Rest, plaintext.Line{Number: r.place.Line, Text: "{" + text + "}"})
		default:
			texts[before-1] = append(texts[before-1], text)
		}
	}
	if len(texts) > 0 {
		list.Remarks = map[int]string{}
	}
	for jump, parts := range texts {
		list.Remarks[jump] = strings.Join(parts, " ")
	}
}
