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

	// Most proofs that end at all do so within this much work.
	hopefulWork = 48 << 20
	// In a game of more jumps than this, a proof seldom ends before the meeting has a walk from an end.
	hopefulJumps = 48
	longDivisor  = 4

	// If the meeting still lacks a walk from either end after this much work, it gets
	// only one part in so many, and the search by moves the rest.
	firstWalksWork = 1 << 20
	noSideDivisor  = 16
	// A meeting that lacks a side after this much work gains nothing by meeting.
	oneSidedWork = 16 << 20
)

func (s *shortener[B]) Prove(work int, best *Best) {
	if s.byMoves == nil {
		return
	}
	before := s.meter.Positions()
	gap := best.Moves - s.bound
	hopeful := s.proved < hopefulWork
	promising := hopeful && s.twoSided()
	switch {
	case gap > narrowGap && promising: // a meeting may close even a wide gap sooner than the beams
	case gap > narrowGap && s.proved > cheapProofWork:
		work /= wideDivisor
	case s.jumps > hopefulJumps && s.noSided() && s.walked >= firstWalksWork:
		work /= longDivisor
	case gap == 1 && (hopeful || s.twoSided()), gap <= narrowGap && promising:
		work *= narrowShare
	}
	if s.meeting != nil {
		first := work / noSideDivisor
		if s.meeting.Sides() > 0 {
			first = work
		}
		if s.walked < firstWalksWork {
			first = min(work, max(first, firstWalksWork))
		}
		s.walk(first, best)
		work -= first
	}
	if s.twoSided() {
		s.walk(work, best)
	} else {
		s.searchByMoves(work, best)
	}
	s.proved += int(s.meter.Positions() - before)
}

func (s *shortener[B]) noSided() bool { return s.meeting != nil && s.meeting.Sides() == 0 }

func (s *shortener[B]) twoSided() bool { return s.meeting != nil && s.meeting.Sides() == 2 }

// soonProved reports whether the meeting is likely to end before more beams would pay.
func (s *shortener[B]) soonProved(best *Best) bool {
	switch {
	case !s.twoSided():
		return s.meeting != nil && s.walked < firstWalksWork
	case best.Moves-s.bound == 1:
		return true // its next walk settles the question, or soon runs out of memory
	case best.Moves-s.bound <= narrowGap:
		return s.proved < hopefulWork
	default:
		return s.proved < cheapProofWork
	}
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
