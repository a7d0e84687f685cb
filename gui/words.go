package gui

import (
	"fmt"
	"strings"
	"time"

	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/generate"
)

// chain writes one peg's jumps as "e1–e3–c3".
func chain(jumps ...model.Jump) string {
	text := jumps[0].From.String()
	for _, j := range jumps {
		text += "–" + j.To.String()
	}
	return text
}

func pegCount(n int) string  { return i18n.N(n, "%d peg", "%d pegs") }
func jumpCount(n int) string { return i18n.N(n, "%d jump", "%d jumps") }
func moveCount(n int) string { return i18n.N(n, "%d move", "%d moves") }

func joined(parts ...string) string { return strings.Join(parts, " · ") }

func plainError(err error) string { return model.PlainText(err.Error()) }

func clockTime(d time.Duration) string {
	seconds := int(d.Round(time.Second).Seconds())
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

func searchTime(d time.Duration) string {
	if d < time.Second {
		return i18n.T("%.1f ms", 1000*d.Seconds())
	}
	return i18n.T("%.1f s", d.Seconds())
}

func memoryAmount(bytes int64) string {
	if bytes < 1<<20 {
		return i18n.T("%d KiB", (bytes+1023)>>10)
	}
	return i18n.T("%d MiB", (bytes+1<<19)>>20)
}

func progressWords(p solver.Progress) string {
	text := i18n.T("%s positions in %.1f s", i18n.Grouped(p.Positions), p.Elapsed.Seconds())
	if p.BestMoves > 0 {
		text += "\n" + i18n.T("Best so far: %s", moveCount(p.BestMoves))
	}
	return text
}

func finishWords(f model.Finish) string {
	switch {
	case f.Any():
		return i18n.T("finish anywhere")
	case f.Pegs() == 1:
		return i18n.T("finish on %v", f)
	}
	return i18n.T("finish on the %d ringed holes", f.Pegs())
}

func goalWords(f model.Finish) string {
	switch {
	case f.Any():
		return i18n.T("Leave one peg, anywhere.")
	case f.Pegs() == 1:
		return i18n.T("Leave one peg, on the ringed hole %v.", f)
	}
	return i18n.T("Leave pegs on the %d ringed holes, and nowhere else.", f.Pegs())
}

func refusalWords(e model.JumpError) string {
	switch j := e.Jump; e.Fault {
	case model.NoPeg:
		return i18n.T("There is no peg on %v.", j.From)
	case model.HoleTaken:
		return i18n.T("The hole %v is taken.", j.To)
	case model.NothingToJump:
		return i18n.T("There is nothing to jump over on %v.", j.Over())
	case model.AlreadyWon:
		return i18n.T("The game is already won.")
	default:
		return i18n.T("%v to %v is not a straight line over one hole.", j.From, j.To)
	}
}

// reasonWords puts a proof, or a limit that ran out, in a player's words.
func reasonWords(r solver.Result, l solver.Limits) string {
	switch r.Reason {
	case solver.NoJumps:
		return i18n.T("No jumps lead from here to the finish.")
	case solver.Class:
		return i18n.T("Jumps keep a hidden odd-and-even pattern in the pegs, and the finish has a different one.")
	case solver.Pagoda:
		return i18n.T("Too few pegs are left in the right places to clear the rest and reach the finish.")
	case solver.WholeNumbers:
		return i18n.T("No set of jumps, in any order, adds up to the finish.")
	case solver.Exhausted:
		return i18n.T("Every way of playing on was checked, and none wins.")
	case solver.Unsat:
		return i18n.T("z3 proved that no line of jumps wins.")
	case solver.Timeout:
		return i18n.T("The time limit of %.0f s ran out.", l.Timeout.Seconds())
	case solver.MemoryLimit:
		return i18n.T("The memory limit of %s ran out.", memoryAmount(l.Memory))
	case solver.PositionLimit:
		return i18n.T("The limit on positions ran out.")
	case solver.EngineFailed:
		return plainError(r.Err)
	default:
		return i18n.T("The search was stopped.")
	}
}

func blameWords(b session.Blame) string {
	switch {
	case b.FirstLost == 0:
		return i18n.T("This puzzle cannot be won even from its start.")
	case b.Exact():
		return i18n.T("Jump %d lost the game. It can be won from here.", b.FirstLost)
	case b.FirstLost > 0:
		return i18n.T("It can be won from here, and was lost by jump %d; the positions between are undecided.", b.FirstLost)
	}
	return i18n.T("It can be won from here; the later positions are undecided.")
}

func rankWords(pegs int) string {
	switch pegs {
	case 1:
		return i18n.T("Master")
	case 2:
		return i18n.T("Sharp eye")
	case 3:
		return i18n.T("Steady hand")
	}
	return i18n.T("Warming up")
}

func recordWords(r store.Record) string {
	var parts []string
	allHelped := r.Pegs.Helped && (!r.Solved() || r.Moves.Helped)
	add := func(best store.Best, text string) {
		if best.Helped && !allHelped {
			text = i18n.T("%s (with help)", text)
		}
		if best.Value > 0 {
			parts = append(parts, text)
		}
	}
	add(r.Pegs, pegCount(int(r.Pegs.Value)))
	add(r.Moves, moveCount(int(r.Moves.Value)))
	add(r.Milliseconds, clockTime(time.Duration(r.Milliseconds.Value)*time.Millisecond))
	if parts == nil {
		return ""
	}
	if allHelped {
		return i18n.T("Your best, with help: %s", joined(parts...))
	}
	return i18n.T("Your best: %s", joined(parts...))
}

func difficultyWords(d generate.Difficulty) string {
	return [...]string{i18n.T("Beginner"), i18n.T("Easy"), i18n.T("Medium"), i18n.T("Hard"), i18n.T("Expert")}[d]
}

func latticeWords() []string {
	return []string{i18n.T("Square"), i18n.T("Diagonal"), i18n.T("Triangular")}
}
