package teach

import "pegsolitaire/model"

// Reason words a reason that Why gave for p. The sentences speak of this picture:
//
//   - Stranded: the pegs on Holes are ringed.
//   - Pagoda: Holes are shaded, and show their weights if the reason is Numbered.
//   - Range: Holes are shaded.
//   - Parity: the board is in three Colours, which are not named but counted in
//     their order. Without colours, Holes are shaded.
func (w Words) Reason(p model.Puzzle, r Reason) string {
	switch {
	case r.Kind == Stranded:
		return w.stranded(p, r)
	case r.Kind == Range:
		return w.markedRange(p, r)
	case r.Kind == Pagoda:
		return w.pagoda(p, r)
	case r.coloured():
		return w.colours(p, r)
	default:
		return w.parity(p, r)
	}
}

func (w Words) stranded(p model.Puzzle, r Reason) string {
	switch {
	case r.Holes.Len() > 1 && p.Finish.Any():
		return w.T("The ringed pegs can never move or be jumped again, so you cannot get down to one.")
	case r.Holes.Len() > 1:
		return w.T("The ringed pegs can never move or be jumped again, so you can never get rid of them.")
	case p.Start.Len() == 1:
		return w.T("The ringed peg is the last, and it is not on the finish.")
	case p.Finish.Any() || p.Finish.Holes == r.Holes:
		return w.T("The ringed peg can never move or be jumped again, and at least one other peg is always left too.")
	default:
		return w.T("The ringed peg can never move or be jumped again, so you can never get rid of it.")
	}
}

func (w Words) pagoda(p model.Puzzle, r Reason) string {
	have, needed := r.Weigh(p.Start.Set), r.Weigh(p.Finish.Holes)
	switch {
	case !p.Finish.Any() && r.Numbered():
		return w.T("The numbers are points. A peg scores the number on its hole, or 0 if there is none. "+
			"They are set so that no jump raises the score. Your pegs score %d, but the finish scores %d, "+
			"so you can never get there.", have, needed)
	case !p.Finish.Any():
		return w.T("Count the pegs on the shaded holes. No jump adds to that. "+
			"The finish needs %d, and you have %d, so you can never get there.", needed, have)
	case r.Numbered():
		return w.T("The numbers are points. A peg scores the number on its hole, or 0 if there is none. "+
			"They are set so that no jump raises the score. Your pegs score %d, "+
			"so the last peg cannot end where it would score more.", have)
	default:
		return w.T("No peg is on a shaded hole, and no jump can bring one there. So the last peg cannot end on one.")
	}
}

func (w Words) colours(p model.Puzzle, r Reason) string {
	var have, needed [3]int
	odd := 0
	for i, colour := range r.Colours {
		have[i] = common(p.Start.Set, colour).Len()
		needed[i] = common(p.Finish.Holes, colour).Len()
		odd += have[i] % 2
	}
	switch {
	case p.Finish.Pegs() > 1:
		return w.T("Count the pegs on each colour: %d, %d and %d. "+
			"Every jump turns each odd count even and each even count odd, so they can never become the %d, %d and %d of the finish.",
			have[0], have[1], have[2], needed[0], needed[1], needed[2])
	case odd%3 == 0:
		return w.T("Count the pegs on each colour: %d, %d and %d. "+
			"Every jump changes each count by one, so they stay all odd or all even. One last peg would make them 1, 0 and 0.",
			have[0], have[1], have[2])
	}
	// One count is odd while the others are even, or the other way round.
	var apart int
	for i := range have {
		if have[(i+1)%3]%2 == have[(i+2)%3]%2 {
			apart = have[i]
		}
	}
	if p.Finish.Any() {
		return w.T("Count the pegs on each colour: %d, %d and %d. "+
			"Every jump turns odd counts even and even counts odd, so the colour with %d is always unlike the other two. "+
			"The last counts are 1, 0 and 0, so the last peg ends on that colour.",
			have[0], have[1], have[2], apart)
	}
	return w.T("Count the pegs on each colour: %d, %d and %d. "+
		"Every jump turns odd counts even and even counts odd, so the colour with %d is always unlike the other two. "+
		"The last counts are 1, 0 and 0, so the last peg ends on that colour, and the finish is on another.",
		have[0], have[1], have[2], apart)
}

func (w Words) parity(p model.Puzzle, r Reason) string {
	switch have := r.Weigh(p.Start.Set); {
	case !p.Finish.Any():
		return w.T("Count the pegs on the shaded holes. "+
			"No jump changes whether that is odd or even. The finish needs %d, and you have %d, so you can never get there.",
			r.Weigh(p.Finish.Holes), have)
	case have%2 == 0:
		return w.T("Count the pegs on the shaded holes: %d. "+
			"That stays even after any jump, so the last peg cannot end on a shaded hole.", have)
	default:
		return w.T("Count the pegs on the shaded holes: %d. "+
			"That stays odd after any jump, so the last peg can end only on a shaded hole.", have)
	}
}
