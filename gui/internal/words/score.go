package words

import (
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/rating"
	"pegsolitaire/solver"
	"pegsolitaire/solver/generate"
)

// Score names a difficulty with its score.
func Score(s generate.Score) string { return i18n.T("%s (%d)", Difficulty(s.Difficulty()), int(s)) }

// Rating says how hard a puzzle is, or that it cannot be won. It is empty if neither is known.
func Rating(r rating.Rating) string {
	switch r.Verdict {
	case solver.Solved:
		return Score(r.Score)
	case solver.Impossible:
		return i18n.T("Cannot be won")
	default:
		return ""
	}
}
