package document

import (
	"cmp"
	"maps"
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

// line is a line of play on its way into a file.
type line struct {
	pegfile.Line
	// stated marks one that the file gives as it is. Any other is left out if a longer line begins with it.
	stated bool
	// gone is set once it has been left out.
	gone bool
}

// merged returns the lines that the file is to hold: its own, less what the player has deleted, and the game's.
// A new remark brings its line with it, from whichever attempt or solution.
func (d Document) merged(g Game) (moves pegfile.Line, others []pegfile.Line) {
	lines := d.undeleted(g.Tree)
	added := append(g.Tree.AttemptLines(), g.Solution)
	if g.Remarks != nil {
		added = append(added, g.Tree.Undeleted(g.Remarks.Unfiled(), d.File.Since)...)
	}
	for _, jumps := range added {
		lines = append(lines, &line{Line: pegfile.Line{Jumps: jumps}})
	}
	played := g.Tree.Jumps()
	// A file's solution opens as a replay over a game at its start, and stays the file's moves until a jump is made.
	if len(played) == 0 && g.Tree.Puzzle().WonBy(lines[0].Jumps) {
		played = lines[0].Jumps
	}
	onBoard := &line{Line: pegfile.Line{Jumps: played}}
	if same := slices.IndexFunc(lines, func(l *line) bool { return slices.Equal(l.Jumps, played) }); same >= 0 {
		onBoard = lines[same]
		lines = slices.Delete(lines, same, same+1)
	}
	dropBeginnings(lines, onBoard)
	all := []pegfile.Line{onBoard.Line}
	for _, l := range lines {
		if !l.gone {
			all = append(all, l.Line)
		}
	}
	if g.Remarks != nil {
		g.Remarks.Write(all)
	}
	return all[0], all[1:]
}

// undeleted returns the file's moves and its other lines, each as far as the player has not deleted it.
func (d Document) undeleted(tree *model.Tree) (lines []*line) {
	held := d.held.Lines()
	for i, left := range tree.Undeleted(d.Lines(), d.File.Since) {
		standing := maps.Clone(held[i].Remarks)
		maps.DeleteFunc(standing, func(jump int, _ string) bool { return jump >= len(left) })
		whole := len(left) == len(held[i].Jumps)
		lines = append(lines, &line{Line: pegfile.Line{Jumps: left, Remarks: standing}, stated: i > 0 && whole})
	}
	return lines
}

// dropBeginnings leaves out each line that is only the beginning of another, which takes over its remarks.
func dropBeginnings(lines []*line, onBoard *line) {
	// In this order, a line that begins any other begins the next.
	sorted := slices.SortedStableFunc(slices.Values(lines), func(a, b *line) int {
		return cmp.Or(slices.CompareFunc(a.Jumps, b.Jumps, compareJumps), compareStated(a, b))
	})
	for i, l := range sorted {
		switch {
		case l.stated:
		case begins(l, onBoard):
			l.mergeInto(onBoard)
		case i+1 < len(sorted) && begins(l, sorted[i+1]):
			l.mergeInto(sorted[i+1])
		}
	}
}

func compareJumps(a, b model.Jump) int {
	return cmp.Or(a.From.Row-b.From.Row, a.From.Col-b.From.Col, a.To.Row-b.To.Row, a.To.Col-b.To.Col)
}

// compareStated puts a stated line after its equals, so that it is the one to stay.
func compareStated(a, b *line) int {
	switch {
	case a.stated == b.stated:
		return 0
	case a.stated:
		return 1
	}
	return -1
}

func begins(short, long *line) bool {
	return len(short.Jumps) <= len(long.Jumps) && slices.Equal(short.Jumps, long.Jumps[:len(short.Jumps)])
}

func (l *line) mergeInto(longer *line) {
	l.gone = true
	for jump, remark := range l.Remarks {
		if longer.Remarks == nil {
			longer.Remarks = map[int]string{}
		}
		if own := longer.Remarks[jump]; own != "" && own != remark {
			remark = own + " " + remark
		}
		longer.Remarks[jump] = remark
	}
}
