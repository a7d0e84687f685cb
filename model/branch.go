package model

import (
	"cmp"
	"slices"
)

// Branch is a line of a Tree that is not in play.
type Branch struct {
	End     int // its last node
	Attempt int
	// Shared counts the jumps before it parts from the line in play with Jump, and Length all its jumps.
	Shared, Length int
	Jump           Jump
	// Outcome and Prospect are of its end.
	Outcome  Outcome
	Prospect Prospect
}

// appendEnds adds the end of each line through id, in the order in which they were first played.
func (t *Tree) appendEnds(ends []int, id int) []int {
	if t.node(id).Next == 0 {
		return append(ends, id)
	}
	for _, child := range t.links[id].children {
		if !t.node(child).Deleted {
			ends = t.appendEnds(ends, child)
		}
	}
	return ends
}

// Lines returns the node at the end of every line, and the index of the one in
// play. An attempt with no jump is a line only while it is in play.
func (t *Tree) Lines() (ends []int, inPlay int) {
	for id, n := range t.history.Nodes {
		if n.Start && (n.Next != 0 || id == t.history.At) {
			ends = t.appendEnds(ends, id)
		}
	}
	return ends, slices.Index(ends, t.end(t.history.At))
}

// OtherLines returns every line but the one in play. Those that part from it with the same jump are neighbours.
func (t *Tree) OtherLines() (lines []Branch) {
	inPlay := t.pathInPlay()
	forks := slices.Clone(inPlay)
	for _, start := range t.starts() {
		if start != inPlay[0] {
			forks = append(forks, start)
		}
	}
	for i, fork := range forks {
		for _, child := range t.links[fork].children {
			isInPlay := i < len(inPlay) && child == t.node(fork).Next
			if isInPlay || t.node(child).Deleted {
				continue
			}
			for _, end := range t.appendEnds(nil, child) {
				lines = append(lines, Branch{
					End: end, Attempt: t.links[end].attempt,
					Shared: t.links[fork].played, Length: t.links[end].played, Jump: t.node(child).Jump,
					Outcome: t.links[end].outcome, Prospect: t.node(end).Prospect,
				})
			}
		}
	}
	return lines
}

// starts returns the first node of each attempt.
func (t *Tree) starts() (starts []int) {
	for id, n := range t.history.Nodes {
		if n.Start {
			starts = append(starts, id)
		}
	}
	return starts
}

// trace returns the nodes of as many of some jumps as were ever made from start, deleted since or not.
func (t *Tree) trace(start int, jumps []Jump) (nodes []int) {
	id := start
	for _, j := range jumps {
		id = t.child(id, j)
		if id == 0 {
			break
		}
		nodes = append(nodes, id)
	}
	return nodes
}

// AttemptsWith returns the attempts in which a line was played, deleted since or not.
func (t *Tree) AttemptsWith(jumps []Jump) (attempts []int) {
	for attempt, start := range t.starts() {
		if len(t.trace(start, jumps)) == len(jumps) {
			attempts = append(attempts, attempt)
		}
	}
	return attempts
}

// AttemptLines returns the jumps of each line of the attempt on the board.
func (t *Tree) AttemptLines() (lines [][]Jump) {
	for _, end := range t.appendEnds(nil, t.path(t.history.At)[0]) {
		if !t.node(end).Start {
			lines = append(lines, t.jumpsTo(end))
		}
	}
	return lines
}

// AddLine adds a line from the start to the attempt on the board, and leaves the board as it is.
func (t *Tree) AddLine(jumps []Jump) error {
	if _, err := t.puzzle.After(jumps); err != nil {
		return err
	}
	from := t.path(t.history.At)[0]
	pegs := t.puzzle.Start
	for _, j := range jumps {
		pegs, _ = t.puzzle.Play(pegs, j)
		id := t.grow(from, j, pegs)
		t.node(from).Next = cmp.Or(t.node(from).Next, id)
		from = id
	}
	return nil
}

// Undeleted returns what deletion has left of each of some lines, counting the attempts from since on.
// A line is cut short only if it was deleted in one of them, and stands whole in none.
func (t *Tree) Undeleted(lines [][]Jump, since int) [][]Jump {
	left := slices.Clone(lines)
	if len(t.history.Deletions) == 0 {
		return left
	}
	starts := t.starts()[since:]
	for i, jumps := range lines {
		standing := 0
		played := false
		for _, start := range starts {
			nodes := t.trace(start, jumps)
			played = played || len(nodes) == len(jumps)
			nodes = slices.DeleteFunc(nodes, func(id int) bool { return t.node(id).Deleted })
			standing = max(standing, len(nodes))
		}
		if played {
			left[i] = jumps[:standing]
		}
	}
	return left
}

// EverWon reports whether any line wins.
func (t *Tree) EverWon() bool {
	return slices.ContainsFunc(t.links, func(l links) bool { return l.outcome == Won })
}

// DeleteLine removes the jumps that belong to the line in play alone.
func (t *Tree) DeleteLine() {
	h := &t.history
	deletion := Deletion{End: t.end(h.At), At: h.At}
	if t.node(deletion.End).Start {
		return
	}
	id := deletion.End
	for !t.node(id).Start && t.node(id).Next == 0 {
		t.node(id).Deleted = true
		t.node(id).Restart = 0
		id = t.node(id).Parent
		t.node(id).Next = t.lastStandingChild(id)
	}
	undoable := h.Undoable
	if t.node(h.At).Deleted {
		t.enter(id)
	}
	h.Deletions = append(h.Deletions, deletion)
	h.Undoable = undoable + 1
}

// lastStandingChild returns the latest jump from id that is not deleted, or 0.
func (t *Tree) lastStandingChild(id int) int {
	for _, child := range slices.Backward(t.links[id].children) {
		if !t.node(child).Deleted {
			return child
		}
	}
	return 0
}

// CanRestore reports whether there is a deleted line to bring back.
func (t *Tree) CanRestore() bool { return len(t.history.Deletions) > 0 }

// Restore brings back the line that was deleted last, as it was in play.
func (t *Tree) Restore() {
	if !t.CanRestore() {
		return
	}
	h := &t.history
	last := len(h.Deletions) - 1
	undoable := h.Undoable
	t.Follow(h.Deletions[last].End)
	t.Follow(h.Deletions[last].At)
	h.Deletions = h.Deletions[:last]
	h.Undoable = max(0, undoable-1)
}
