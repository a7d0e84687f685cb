package model

import "slices"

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
	inPlay := t.path(t.end(t.history.At))
	forks := slices.Clone(inPlay)
	for id, n := range t.history.Nodes {
		if n.Start && id != inPlay[0] {
			forks = append(forks, id)
		}
	}
	for i, id := range forks {
		for _, child := range t.links[id].children {
			if t.node(child).Deleted || i < len(inPlay) && child == t.node(id).Next {
				continue
			}
			for _, end := range t.appendEnds(nil, child) {
				l := t.links[end]
				lines = append(lines, Branch{end, l.attempt, t.links[id].played, l.played, t.node(child).Jump, l.outcome, t.node(end).Prospect})
			}
		}
	}
	return lines
}

// AttemptsWith returns the attempts in which a line was played, deleted since or not.
func (t *Tree) AttemptsWith(jumps []Jump) (attempts []int) {
	for id, n := range t.history.Nodes {
		found := n.Start
		for i := 0; found && i < len(jumps); i++ {
			id = t.child(id, jumps[i])
			found = id != 0
		}
		if found {
			attempts = append(attempts, t.links[id].attempt)
		}
	}
	return attempts
}

// EverWon reports whether any line wins.
func (t *Tree) EverWon() bool {
	return slices.ContainsFunc(t.links, func(l links) bool { return l.outcome == Won })
}

// DeleteLine removes the jumps that belong to the line in play alone.
func (t *Tree) DeleteLine() {
	h := &t.history
	deletion, undoable := Deletion{End: t.end(h.At), At: h.At}, h.Undoable
	if t.node(deletion.End).Start {
		return
	}
	id := deletion.End
	for !t.node(id).Start && t.node(id).Next == 0 {
		t.node(id).Deleted, t.node(id).Restart = true, 0
		id = t.node(id).Parent
		t.node(id).Next = 0
		for _, child := range t.links[id].children {
			if !t.node(child).Deleted {
				t.node(id).Next = child
			}
		}
	}
	if t.node(h.At).Deleted {
		t.enter(id)
	}
	h.Deletions, h.Undoable = append(h.Deletions, deletion), undoable+1
}

// CanRestore reports whether there is a deleted line to bring back.
func (t *Tree) CanRestore() bool { return len(t.history.Deletions) > 0 }

// Restore brings back the line that was deleted last, as it was in play.
func (t *Tree) Restore() {
	h := &t.history
	if last := len(h.Deletions) - 1; last >= 0 {
		deletion, undoable := h.Deletions[last], h.Undoable
		t.Follow(deletion.End)
		t.Follow(deletion.At)
		h.Deletions, h.Undoable = h.Deletions[:last], max(0, undoable-1)
	}
}
