package store

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"pegsolitaire/model"
)

// Extras is what a Drawing has besides its rows. Holes go by their numbers, from 1 in the order of its Cells.
// A drawn board's lines may break the model's rules, since unfinished work is kept too.
type Extras struct {
	Cuts [][2]int
	// Marks holds the hole of each marked peg, and the one where it must end, or 0.
	Marks   [][2]int
	Drawing model.Drawing
	// Centre and Unit say which place of a drawn board is the middle of the sheet, and what length is one step on it.
	Centre model.Point
	Unit   float64
}

// spelledExtras holds lists of numbers as texts, which keeps a long history small. A list has commas between its entries.
type spelledExtras struct {
	Cuts   string `json:"cuts,omitempty"`
	Marks  string `json:"marks,omitempty"`
	Places string `json:"places,omitempty"`
	// Runs has a negative first number for a ring.
	Runs  string `json:"runs,omitempty"`
	Scale string `json:"scale,omitempty"`
}

var errBadExtras = errors.New("a drawing's cuts, marks or lines do not fit its holes")

// SetExtras gives the drawing its extras.
func (d *Drawing) SetExtras(x Extras) {
	pair := func(p [2]int) string { return model.Spaced(p[:]) }
	d.spelledExtras = spelledExtras{
		Cuts:   spellList(x.Cuts, pair),
		Marks:  spellList(x.Marks, pair),
		Places: spellList(x.Drawing.Places, model.Point.String),
		Runs: spellList(x.Drawing.Runs, func(r model.Run) string {
			if r.Ring {
				return "-" + model.Spaced(r.Holes)
			}
			return model.Spaced(r.Holes)
		}),
	}
	if x.Unit != 0 {
		d.Scale = x.Centre.String() + " " + strconv.FormatFloat(x.Unit, 'g', -1, 64)
	}
}

func spellList[T any](list []T, spell func(T) string) string {
	entries := make([]string, len(list))
	for i, entry := range list {
		entries[i] = spell(entry)
	}
	return strings.Join(entries, ",")
}

// Extras returns the drawing's extras. It fails only for a drawing that the store would refuse.
func (d *Drawing) Extras() (x Extras, err error) {
	r := listReader{holes: len(d.Cells())}
	for _, cut := range r.entries(d.Cuts, 2) {
		x.Cuts = append(x.Cuts, [2]int{r.hole(cut[0], 1), r.hole(cut[1], 1)})
	}
	for _, mark := range r.entries(d.Marks, 2) {
		x.Marks = append(x.Marks, [2]int{r.hole(mark[0], 1), r.hole(mark[1], 0)})
	}
	for _, place := range r.entries(d.Places, 2) {
		x.Drawing.Places = append(x.Drawing.Places, model.Point{X: place[0], Y: place[1]})
	}
	for _, numbers := range r.entries(d.Runs, 1) {
		run := model.Run{Ring: numbers[0] < 0}
		for _, n := range numbers {
			run.Holes = append(run.Holes, r.hole(math.Abs(n), 1))
		}
		x.Drawing.Runs = append(x.Drawing.Runs, run)
	}
	for _, scale := range r.entries(d.Scale, 3) {
		x.Centre = model.Point{X: scale[0], Y: scale[1]}
		x.Unit = scale[2]
	}
	return x, r.err
}

// listReader keeps the first error that it meets.
type listReader struct {
	holes int
	err   error
}

func (r *listReader) entries(list string, leastNumbers int) (entries [][]float64) {
	for entry := range strings.FieldsFuncSeq(list, func(c rune) bool { return c == ',' }) {
		var numbers []float64
		for word := range strings.FieldsSeq(entry) {
			n, err := strconv.ParseFloat(word, 64)
			r.need(err == nil && !math.IsNaN(n) && !math.IsInf(n, 0))
			numbers = append(numbers, n)
		}
		r.need(len(numbers) >= leastNumbers)
		if r.err == nil {
			entries = append(entries, numbers)
		}
	}
	return entries
}

func (r *listReader) hole(number, least float64) int {
	r.need(least <= number && number <= float64(r.holes))
	return int(number)
}

func (r *listReader) need(holds bool) {
	if !holds {
		r.err = errBadExtras
	}
}

func (d *Drawing) checkHoles() error {
	x, err := d.Extras()
	lattice, _ := model.ParseLattice(d.Lattice) // fits refuses a bad one
	if lattice != model.Drawn {
		if d.Places+d.Runs != "" {
			return errBadExtras
		}
		return cmp.Or(err, fits(d.Lattice, d.Cells()))
	}
	offSheet := func(p model.Point) bool { return p.Distance(x.Centre) > farOff*x.Unit }
	places := x.Drawing.Places
	if x.Unit <= 0 || len(places) != len(d.Cells()) || len(places) > model.MaxDrawn || slices.ContainsFunc(places, offSheet) {
		return errBadExtras
	}
	return err
}
