package extract

import (
	"regexp"
	"slices"
	"strings"

	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/grid"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// NumberedHole is the symbol of each cell in a diagram of numbered holes.
const NumberedHole = "o"

// A smaller diagram of numbered holes could be an axis or a list.
const (
	fewestNumberedRows  = 3
	fewestNumberedHoles = 6
)

// ornaments may stand round and between the numbers of a diagram.
const ornaments = `()[]|/\-_+=.*#`

var digits = regexp.MustCompile(`\d+`)

// Numbered finds a diagram whose cells count from 1 in reading order. It returns no picture if there is none.
func Numbered(lines []plaintext.Line) (Finding, *fault.Fault) {
	for first := range lines[:min(len(lines), grid.MaxRows)] {
		rows, end := countedRows(lines, first)
		if rows == nil {
			continue
		}
		pic, err := placeNumbers(rows)
		if err != nil {
			return Finding{}, err
		}
		f := Finding{Picture: pic}
		f.Title, f.Name = titleIn(lines[:first])
		f.leave(slices.Concat(lines[:first], lines[end:]), proseReach)
		return f, nil
	}
	return Finding{}, nil
}

// countedRows returns the rows of a diagram that begins at a line, with blanks for its ornaments, and where it ends.
func countedRows(lines []plaintext.Line, first int) (rows []plaintext.Line, end int) {
	count := 0
	for at := first; at < min(len(lines), first+grid.MaxRows) && len(lines[at].Text) <= plaintext.MaxLength; at++ {
		text := strings.Map(blankOrnament, lines[at].Text)
		if strings.Trim(text, plaintext.Digits+" \t,;") != "" {
			break
		}
		numbers := digits.FindAllString(text, -1)
		if !countsOn(numbers, count) || numbers == nil && count == 0 {
			break
		}
		if numbers != nil {
			rows = append(rows, lines[at].With(text))
			count += len(numbers)
			end = at + 1
		}
	}
	if len(rows) < fewestNumberedRows || count < fewestNumberedHoles || count < 2*len(rows) {
		return nil, 0
	}
	return rows, end
}

func blankOrnament(r rune) rune {
	r = plaintext.Narrow(r)
	if strings.ContainsRune(ornaments, r) || plaintext.IsBoxLine(r) {
		return ' '
	}
	return r
}

func countsOn(numbers []string, count int) bool {
	for i, text := range numbers {
		if number, _ := plaintext.Number(text); number != count+i+1 {
			return false
		}
	}
	return true
}

// placeNumbers lines the numbers up by their last digits or their first. As they differ in
// width, a typist often cannot, and then the lengths of the rows may still give the shape.
func placeNumbers(rows []plaintext.Line) (grid.Picture, *fault.Fault) {
	var counted grid.Picture
	for y, row := range rows {
		for x := range digits.FindAllString(row.Text, -1) {
			counted = counted.Add(x, y, row.Number, NumberedHole)
		}
	}
	if counted.IsTriangleOrHexagon() {
		return counted.Centred(), nil
	}
	byEnd, misfit := splitNumbers(rows, func(padding string) string { return padding + NumberedHole })
	byStart, _ := splitNumbers(rows, func(padding string) string { return NumberedHole + padding })
	for _, pic := range []grid.Picture{byEnd, byStart} {
		if pic != nil && pic.Symmetries() > 1 {
			return pic, nil
		}
	}
	isRectangle := !slices.ContainsFunc(counted.Rows(), func(row grid.Picture) bool { return len(row)*len(rows) != len(counted) })
	switch {
	case counted.LostIndents():
		return counted.Centred(), nil
	case byEnd != nil:
		return byEnd, nil
	case byStart != nil:
		return byStart, nil
	case isRectangle:
		return counted, nil
	}
	return nil, misfit
}

// splitNumbers reads the rows with a cell, padded to its width, in the place of each number.
func splitNumbers(rows []plaintext.Line, cell func(padding string) string) (grid.Picture, *fault.Fault) {
	rows = slices.Clone(rows)
	for i, row := range rows {
		rows[i].Text = digits.ReplaceAllStringFunc(row.Text, func(number string) string { return cell(spaces(len(number) - 1)) })
	}
	pic, err := grid.Split(rows)
	if err != nil {
		return nil, err
	}
	return pic, nil
}
