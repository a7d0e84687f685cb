package model

import (
	"errors"
	"fmt"
	"slices"
)

// Prospect is what has been proved of a position.
type Prospect uint8

// The prospects.
const (
	Unjudged Prospect = iota
	Winnable
	Lost
)

// Node is a position in a Tree. Nodes refer to each other by index. Node 0 is
// the first attempt's start, so as a successor it stands for none.
type Node struct {
	// Start marks the start of an attempt. Any other node is reached by Jump.
	Start bool
	Jump  Jump
	// Parent is the earlier node that the jump, or the restart, was made from.
	Parent int
	// Next is the jump from here that was last in play, and Restart a restart from here that Redo repeats.
	Next, Restart int
	Prospect      Prospect
	Deleted       bool
}

// Deletion is a deleted line, by the node at its end and the one that was on the board.
type Deletion struct{ End, At int }

// TreeHistory is all that a Tree remembers.
type TreeHistory struct {
	Nodes     []Node
	At        int // the node on the board
	Deletions []Deletion
	// Undoable is how many of the last deletions Undo takes back, since nothing has moved after them.
	Undoable int
}

// History returns a copy of the history.
func (t *Tree) History() TreeHistory {
	h := t.history
	h.Nodes = slices.Clone(h.Nodes)
	h.Deletions = slices.Clone(h.Deletions)
	return h
}

// ResumeTree rebuilds a tree from its history, and checks every jump and link in it.
func ResumeTree(p Puzzle, h TreeHistory) (*Tree, error) {
	if !h.sound() {
		return nil, errors.New("the history points outside itself")
	}
	t := &Tree{puzzle: p}
	positions := make([]Position, len(h.Nodes))
	for id, n := range h.Nodes {
		positions[id] = p.Start
		if !n.Start {
			pegs, err := p.Play(positions[n.Parent], n.Jump)
			if err != nil {
				return nil, fmt.Errorf("jump %v: %w", n.Jump, err)
			}
			positions[id] = pegs
		}
		t.add(n)
	}
	for id := range t.links {
		if t.links[id].children == nil {
			t.links[id].outcome = p.Outcome(positions[id])
		}
	}
	t.history.At = h.At
	t.history.Deletions = slices.Clone(h.Deletions)
	t.history.Undoable = h.Undoable
	t.pegs = positions[h.At]
	return t, nil
}

// sound reports whether every link leads where it should.
func (h *TreeHistory) sound() bool {
	exists := func(id int) bool { return 0 <= id && id < len(h.Nodes) }
	live := func(id int) bool { return exists(id) && !h.Nodes[id].Deleted }
	if !live(h.At) || !h.Nodes[0].Start || h.Undoable < 0 || h.Undoable > len(h.Deletions) {
		return false
	}
	for id, n := range h.Nodes {
		switch {
		case n.Parent < 0, n.Parent >= max(1, id), n.Start && n.Deleted,
			!n.Start && !n.Deleted && (!live(n.Parent) || h.Nodes[n.Parent].Next == 0),
			n.Next != 0 && (!live(n.Next) || h.Nodes[n.Next].Start || h.Nodes[n.Next].Parent != id),
			n.Restart != 0 && (!exists(n.Restart) || !h.Nodes[n.Restart].Start):
			return false
		}
	}
	return !slices.ContainsFunc(h.Deletions, func(d Deletion) bool { return !exists(d.End) || !exists(d.At) })
}
