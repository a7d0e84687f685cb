// Package words puts facts and events into sentences. It has no widgets.
package words

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session/coach"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/generate"
)

// Chain writes one peg's jumps as "e1–e3–c3" or "3–11–9".
func Chain(l model.Labels, jumps ...model.Jump) string {
	text := l.Hole(jumps[0].From)
	for _, j := range jumps {
		text += "–" + l.Hole(j.To)
	}
	return text
}

// Pegs counts pegs.
func Pegs(n int) string { return i18n.N(n, "%d peg", "%d pegs") }

// Jumps counts jumps.
func Jumps(n int) string { return i18n.N(n, "%d jump", "%d jumps") }

// Moves counts moves.
func Moves(n int) string { return i18n.N(n, "%d move", "%d moves") }

// Joined lists facts on one line.
func Joined(parts ...string) string { return strings.Join(parts, " · ") }

// Clock writes a playing time.
func Clock(d time.Duration) string {
	seconds := int(d.Seconds())
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// SearchTime writes a search's time.
func SearchTime(d time.Duration) string {
	if d < time.Second {
		return i18n.T("%.1f ms", 1000*d.Seconds())
	}
	return i18n.T("%.1f s", d.Seconds())
}

// Memory writes an amount of memory.
func Memory(bytes int64) string {
	if bytes < 1<<20 {
		return i18n.T("%d KiB", (bytes+1023)>>10)
	}
	return i18n.T("%d MiB", (bytes+1<<19)>>20)
}

// Progress says how far a search has got.
func Progress(p solver.Progress) string {
	if p.Positions == 0 {
		return ""
	}
	text := i18n.N(int(p.Positions), "%d position in %.1f s", "%d positions in %.1f s", p.Elapsed.Seconds())
	if p.BestMoves > 0 {
		text += "\n" + i18n.T("Best so far: %s", Moves(p.BestMoves))
	}
	return text
}

// Reason puts a limit that ran out in a player's words.
func Reason(r solver.Result, l solver.Limits) string {
	switch r.Reason {
	case solver.Timeout:
		return i18n.T("The time limit of %.0f s ran out.", l.Timeout.Seconds())
	case solver.MemoryLimit:
		return i18n.T("The memory limit of %s ran out.", Memory(l.Memory))
	case solver.PositionLimit:
		return i18n.T("The limit on positions ran out.")
	case solver.Unsupported:
		return Unsupported()
	case solver.EngineFailed:
		return Failure(r.Err)
	default:
		return i18n.T("The search was stopped.")
	}
}

// Blame says where a game was lost, when no one jump is known to have lost it.
func Blame(b coach.Blame) string {
	switch {
	case b.FirstLost == 0:
		return i18n.T("This puzzle cannot be won even from its start.")
	case b.FirstLost > 0:
		return i18n.T("It can be won from here, and was lost by jump %d; the positions between are undecided.", b.FirstLost)
	}
	return i18n.T("It can be won from here; the later positions are undecided.")
}

// Record gives the player's best, or nothing.
func Record(r store.Record) string {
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
	add(r.Pegs, Pegs(int(r.Pegs.Value)))
	add(r.Moves, Moves(int(r.Moves.Value)))
	add(r.Milliseconds, Clock(time.Duration(r.Milliseconds.Value)*time.Millisecond))
	if parts == nil {
		return ""
	}
	if !r.Solved() {
		parts = append(parts, i18n.T("not won yet"))
	}
	if allHelped {
		return i18n.T("Your best, with help: %s", Joined(parts...))
	}
	return i18n.T("Your best: %s", Joined(parts...))
}

// Difficulty names a difficulty.
func Difficulty(d generate.Difficulty) string {
	return [...]string{i18n.T("Beginner"), i18n.T("Easy"), i18n.T("Medium"), i18n.T("Hard"), i18n.T("Expert")}[d]
}

// Lattices names the lattices, in order.
func Lattices() []string {
	return []string{i18n.T("Square"), i18n.T("Diagonal"), i18n.T("Triangular")}
}

// Sentences joins whole sentences, and leaves out the empty ones.
func Sentences(parts ...string) string {
	var text string
	for _, part := range parts {
		// The full-width stops of Chinese and Japanese hold their own space.
		if last, _ := utf8.DecodeLastRuneInString(text); text != "" && part != "" && !strings.ContainsRune("。！？：", last) {
			text += " "
		}
		text += strings.ReplaceAll(part, "\n", " ")
	}
	return text
}

// Lines puts texts one below another, and leaves out the empty ones.
func Lines(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n")
}

// Odds writes a chance.
func Odds(chance float64) string {
	if chance == 0 || chance >= 0.1 {
		return i18n.T("%.0f%%", 100*chance)
	}
	games, _ := big.NewFloat(1/chance + 0.5).Int(nil)
	return i18n.T("1 in %s", i18n.Grouped(games))
}

// Games counts games, of which there may be more than an int holds.
func Games(n *big.Int) string {
	if n.BitLen() < 32 {
		return i18n.N(int(n.Int64()), "%d game", "%d games")
	}
	return i18n.T("%s games", i18n.Grouped(n))
}

// Holes counts holes.
func Holes(n int) string { return i18n.N(n, "%d hole", "%d holes") }
