package symbols

import (
	"regexp"
	"slices"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/grid"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

const pegPattern = `(?:peg|marble|ball|pin|piece|stone)s?`

var (
	unitWords = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen " +
		"seventeen eighteen nineteen")
	tensWords = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")
	// statedCount matches "20 pegs", "the six-peg cross" and "Pegs left: 20", but not the "2 pegs: good" of a table of scores.
	statedCount = regexp.MustCompile(`(?:^|[^\w-])(` + numberPattern + `)[ -]` + pegPattern + `\b(?:$|\s*[^\s:=–-])|` +
		`(?:\b` + pegPattern + `(?: left| on (?:the )?board|[ _]count)?|\bremaining) ?[:=(] ?(\d+)\b`)
	numberPattern = `\d+|(?:` + strings.Join(tensWords, "|") + `)(?:-\w+)?|` + strings.Join(unitWords, "|")
	// With one of these words, a count is of another position than the one that is drawn.
	otherTimes = strings.Fields("leave leaves leaving finish finished end ends ended goal target aim win best record par fewer less " +
		"remove removed jump jumps jumped take taken got down after stuck score")
)

// Doubt tests a reading as a game. Unless the player has named a symbol, it asks about one that is won at
// the start, that could be played only with pegs and holes swapped, or whose number of pegs is not one that the notes state.
func (t *Table) Doubt(p model.Puzzle, notes []plaintext.Line) *fault.Fault {
	pegs := slices.Concat(t.meaning(grid.Peg), t.meaning(grid.PegFinish))
	if t.playerChose || len(pegs) == 0 {
		return nil
	}
	doubt := t.otherCount(p, notes, pegs[0])
	swapped := p.Board.Holes().Minus(p.Start.Set)
	switch outcome := p.Outcome(p.Start); {
	case doubt != nil, t.chosen, outcome == model.Playing:
	case outcome == model.Won:
		doubt = t.doubt(fault.WonAlready, pegs[0])
	case swapped.Len() > p.Start.Len() && len(p.Board.Jumps(model.Position{Set: swapped})) > 0:
		doubt = t.doubt(fault.NoFirstJump, pegs[0])
	}
	if doubt != nil {
		t.reopen()
	}
	return doubt
}

// reopen leaves the pegs and the empty holes for the player to name.
func (t *Table) reopen() {
	for _, symbol := range slices.Concat(t.meaning(grid.Peg), t.meaning(grid.Empty)) {
		t.Meanings[symbol] = grid.Undecided
	}
}

func (t *Table) otherCount(p model.Puzzle, notes []plaintext.Line, peg string) (doubt *fault.Fault) {
	for _, note := range notes {
		for _, count := range countsIn(note.Text) {
			// A board that is nearly full is often called after its holes.
			holes := p.Board.Holes().Len()
			if count == p.Start.Len() || count == holes && 2*p.Start.Len() > holes {
				return nil
			}
			if doubt == nil {
				doubt = fault.OtherCount.At(note.Number, fault.Quote(peg), p.Start.Len(), count)
			}
		}
	}
	return doubt
}

// countsIn returns the numbers of pegs that a line states. One peg is the goal of any game, and so is not among them.
func countsIn(text string) (counts []int) {
	if len(text) > plaintext.MaxLength {
		return nil
	}
	if slices.ContainsFunc(slices.Collect(plaintext.Words(text)), func(word string) bool { return slices.Contains(otherTimes, word) }) {
		return nil
	}
	for _, match := range statedCount.FindAllStringSubmatch(strings.ToLower(text), -1) {
		count := numberIn(match[1] + match[2])
		if count > 1 {
			counts = append(counts, count)
		}
	}
	return counts
}

// numberIn reads "32" or "thirty-two".
func numberIn(text string) int {
	number, _ := plaintext.Number(text)
	for word := range strings.SplitSeq(text, "-") {
		number += max(0, slices.Index(unitWords, word))
		if tens := slices.Index(tensWords, word); tens >= 0 {
			number += 20 + 10*tens
		}
	}
	return number
}
