package variant

import (
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/verdict"
	"pegsolitaire/solver/internal/verdict/race"
)

// leastPlainWork settles most questions of the plain game.
const leastPlainWork = 4000

// askPlainGame puts to the default engine what it can answer.
func (q *question[B]) askPlainGame(m *meter.Meter, round int) verdict.Answer {
	work := plainShare * q.effort(round)
	switch {
	case q.Methods&PlainGame == 0:
	case q.ends != nil:
		return q.forgetMarks(m, work)
	case q.aim.stuck && q.count == 0:
		return q.tryDeadEnds(m, work)
	}
	return verdict.Answer{}
}

// forgetMarks rules finishes out. Forgetting the marks only adds games, so what is impossible without them is so with them.
func (q *question[B]) forgetMarks(m *meter.Meter, work int) verdict.Answer {
	var undecided []B
	for _, holes := range q.untried {
		a := q.solvePlain(m, holes, work/len(q.untried))
		switch {
		case a.Solved && q.wins(a.Lines):
			return a
		case a.Solved:
		case a.Decided():
			q.proof = max(q.proof, a.Proof)
			q.ends = slices.DeleteFunc(q.ends, func(end state[B]) bool { return end.pegs == holes })
		default:
			undecided = append(undecided, holes)
		}
	}
	q.untried = undecided
	if len(q.ends) > 0 {
		return verdict.Answer{}
	}
	return verdict.Answer{Proof: q.proof}
}

// solvePlain spends about so much work on the plain game from the start to exactly some holes.
func (q *question[B]) solvePlain(m *meter.Meter, finish B, work int) (answer verdict.Answer) {
	if m.Err() != nil {
		return answer
	}
	part := m.Part(max(work, leastPlainWork))
	engine := race.New(q.layout, model.Finish{Holes: q.layout.Decode(finish)})
	engine.Judge(part, []model.Set{q.layout.Decode(q.start.pegs)}, func(_ int, a verdict.Answer) { answer = a })
	m.Absorb(part)
	return answer
}
