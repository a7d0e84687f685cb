package fewest

import "pegsolitaire/solver/internal/verdict/exhaust"

const (
	// Each move between the bound and the best line costs a proof tenfold or more. Within this
	// gap it is likely to end, and finds the best line itself, so it gets several times the beams' work.
	narrowGap   = 2
	narrowShare = 6
	// With a wider gap it gets a small share, once it has had enough for the first walks.
	cheapProofWork = 3 << 20
	wideDivisor    = 12

	// Until the meeting has a walk from each end, it gets only one part in so many, and the search by moves the rest.
	oneSidedDivisor = 4
	// A meeting that lacks a side after this much work gains nothing by meeting.
	oneSidedWork = 16 << 20
)

func (s *shortener[B]) Prove(work int, best *Best) {
	if s.byMoves == nil {
		return
	}
	before := s.meter.Positions()
	twoSided := s.meeting != nil && s.meeting.Sides() == 2
	switch gap := best.Moves - s.bound; {
	case gap == 1, gap <= narrowGap && twoSided:
		work *= narrowShare
	case gap > narrowGap && s.proved > cheapProofWork:
		work /= wideDivisor
	}
	switch {
	case s.meeting == nil:
		s.searchByMoves(work, best)
	case twoSided:
		s.walk(work, best)
	default:
		s.walk(work/oneSidedDivisor, best)
		s.searchByMoves(work-work/oneSidedDivisor, best)
	}
	s.proved += int(s.meter.Positions() - before)
}

// walk goes on with the meeting from both ends.
func (s *shortener[B]) walk(work int, best *Best) {
	s.granted += work
	for s.meeting != nil && s.walked < s.granted && s.bound < best.Moves {
		before := s.meter.Positions()
		lines, more := s.meeting.Step(best.Moves)
		s.walked += int(s.meter.Positions() - before)
		if lines != nil {
			best.Offer(lines)
		}
		s.bound = max(s.bound, s.meeting.Bound())
		if !more || s.walked > oneSidedWork && s.meeting.Sides() < 2 {
			s.meeting.Free()
			s.meeting = nil
		}
	}
}

// searchByMoves tries the bound from the start alone, and raises it for as long as that is ruled out.
func (s *shortener[B]) searchByMoves(work int, best *Best) {
	for work > 0 && s.bound < best.Moves {
		before := s.meter.Positions()
		outcome, lines := s.byMoves.Within(s.bound, work)
		work -= int(s.meter.Positions() - before)
		switch outcome {
		case exhaust.Lost:
			s.bound++
		case exhaust.Found:
			best.Offer(lines)
			return
		case exhaust.Unfinished:
			return
		}
	}
}
