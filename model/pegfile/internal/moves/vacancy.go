package moves

import (
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// maxVacancyWork bounds the holes to try times the lines and stops to play for each, so that a refusal stays quick.
const maxVacancyWork = 150_000

// WithVacancy adds to the fault of a list the one other vacancy from which all of it is legal, if there is just one.
// A vacancy that needs a rarer notation than another does not count.
func WithVacancy(err *fault.Fault, lines []plaintext.Line, from model.Puzzle) *fault.Fault {
	bare, remarks, open := cutRemarks(lines)
	if open == nil && len(remarks) > 0 && slices.ContainsFunc(bare, HoldsJump) {
		lines = bare
	}
	s, tooLong := scanAll(lines, from.Board)
	work := 0
	for _, e := range s.entries {
		work += e.seen + len(e.Text)/maxBroken
	}
	if tooLong != nil || err.Code == fault.TwoGames || work*from.Board.Holes().Len() > maxVacancyWork {
		return err
	}
	var best List
	var vacancies []model.Hole
	for hole := range from.Board.Holes().All() {
		list, _, illegal := s.play(s.entries, from.Vacated(hole))
		switch {
		case illegal != nil:
		case vacancies == nil || list.rarity < best.rarity:
			best = list
			vacancies = []model.Hole{hole}
		case list.rarity == best.rarity:
			vacancies = append(vacancies, hole)
		}
	}
	// Two loose numbers are one jump from somewhere by chance.
	if len(vacancies) != 1 || from.Vacated(vacancies[0]).Start == from.Start || err.Code == fault.NoMoves && len(best.Jumps) < 2 {
		return err
	}
	found := fault.OtherStart.At(best.Ends[0].Line, vacancies[0].String())
	if slices.ContainsFunc(s.entries, func(e entry) bool { return e.names != nil }) {
		found = fault.IllegalHere.At(err.Line, err, vacancies[0].String()).Wrapping(err.Err)
	}
	found.Vacancy = &vacancies[0]
	return found
}
