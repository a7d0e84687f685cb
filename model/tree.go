package model

import (
	"cmp"
	"slices"
)

// Tree is a puzzle in play that keeps every line: a jump made after an undo
// opens a branch beside the old one. One line is in play, and Undo and Redo run
// along it. It is not safe for concurrent use.
type Tree struct {
	puzzle   Puzzle
	history  TreeHistory
	links    []links // by node
	attempts int
	pegs     Position
}

// links is what can be derived about a node.
type links struct {
	children        []int // the jumps from it, deleted ones too
	attempt, played int
	outcome         Outcome
}

// NewTree starts a puzzle.
func NewTree(p Puzzle) *Tree {
	t := &Tree{puzzle: p, pegs: p.Start}
	t.add(Node{Start: true})
	t.links[0].outcome = p.Outcome(p.Start)
	return t
}

func (t *Tree) add(n Node) int {
	id := len(t.links)
	l := links{attempt: t.attempts}
	if n.Start {
		t.attempts++
	} else {
		parent := &t.links[n.Parent]
		parent.children = append(parent.children, id)
		l = links{attempt: parent.attempt, played: parent.played + 1}
	}
	t.history.Nodes = append(t.history.Nodes, n)
	t.links = append(t.links, l)
	return id
}

func (t *Tree) node(id int) *Node { return &t.history.Nodes[id] }

// path returns the nodes from the start of an attempt to id.
func (t *Tree) path(id int) []int {
	path := make([]int, t.links[id].played+1)
	for i := len(path) - 1; i >= 0; i-- {
		path[i] = id
		id = t.node(id).Parent
	}
	return path
}

// end returns the end of the line that was last in play through id.
func (t *Tree) end(id int) int {
	for t.node(id).Next != 0 {
		id = t.node(id).Next
	}
	return id
}

func (t *Tree) pathInPlay() []int { return t.path(t.end(t.history.At)) }

func (t *Tree) jumpsTo(id int) []Jump {
	var jumps []Jump
	for _, n := range t.path(id)[1:] {
		jumps = append(jumps, t.node(n).Jump)
	}
	return jumps
}

// enter puts a node on the board.
func (t *Tree) enter(id int) {
	t.history.At = id
	t.history.Undoable = 0
	t.pegs, _ = t.puzzle.After(t.jumpsTo(id)) // every jump was judged when it was added
}

// Puzzle returns the puzzle being played.
func (t *Tree) Puzzle() Puzzle { return t.puzzle }

// Reword gives the puzzle another name and description.
func (t *Tree) Reword(name, about string) {
	t.puzzle.Name = name
	t.puzzle.About = about
}

// Show changes how the puzzle is shown.
func (t *Tree) Show(d Display) { t.puzzle.Display = d }

// Pegs returns the position on the board.
func (t *Tree) Pegs() Position { return t.pegs }

// Outcome judges the position on the board.
func (t *Tree) Outcome() Outcome { return t.links[t.history.At].outcome }

// Jumps returns the jumps that led to the position on the board.
func (t *Tree) Jumps() []Jump { return t.jumpsTo(t.history.At) }

// Line returns the jumps of the line in play, with those that Redo would play.
func (t *Tree) Line() []Jump { return t.jumpsTo(t.end(t.history.At)) }

// Played returns how many jumps of Line are played.
func (t *Tree) Played() int { return t.links[t.history.At].played }

// Attempt returns the index of the attempt on the board, and how many there are.
func (t *Tree) Attempt() (index, count int) { return t.links[t.history.At].attempt, t.attempts }

// HasJumps reports whether a jump was ever made, even one that has been deleted since.
func (t *Tree) HasJumps() bool { return len(t.links) > t.attempts }

// Play makes a jump. An illegal one changes nothing and gives a *JumpError. One
// that was made here before puts its old line back in play.
func (t *Tree) Play(j Jump) error {
	pegs, err := t.puzzle.Play(t.pegs, j)
	if err != nil {
		return err
	}
	from := t.history.At
	id := t.grow(from, j, pegs)
	t.node(from).Next = id
	t.node(from).Restart = 0
	t.history.At = id
	t.history.Undoable = 0
	t.pegs = pegs
	return nil
}

// grow returns the node of a legal jump that leads to pegs. It adds the node, or brings it back if it was deleted.
func (t *Tree) grow(from int, j Jump, pegs Position) int {
	id := t.child(from, j)
	if id == 0 {
		id = t.add(Node{Parent: from, Jump: j})
		t.links[id].outcome = t.puzzle.Outcome(pegs)
		if t.node(from).Prospect == Lost {
			t.node(id).Prospect = Lost
		}
	}
	t.node(id).Deleted = false
	return id
}

// child returns the node of a jump from id, or 0.
func (t *Tree) child(id int, j Jump) int {
	for _, child := range t.links[id].children {
		if t.node(child).Jump == j {
			return child
		}
	}
	return 0
}

// Restart begins a new attempt, the last, as a step that Undo takes back. An
// attempt that has never had a jump is new already.
func (t *Tree) Restart() {
	at := t.history.At
	if t.node(at).Start && t.links[at].children == nil {
		return
	}
	id := len(t.links) - 1
	if unused := t.node(id); unused.Start {
		if from := t.node(unused.Parent); from.Restart == id {
			from.Restart = 0
		}
		*unused = Node{Start: true, Parent: at}
	} else {
		id = t.add(Node{Start: true, Parent: at})
		t.links[id].outcome = t.links[0].outcome
	}
	t.enter(id)
}

// CanUndo reports whether Undo would change anything.
func (t *Tree) CanUndo() bool { return t.history.At != 0 || t.history.Undoable > 0 }

// CanRedo reports whether Redo would change anything.
func (t *Tree) CanRedo() bool { return t.node(t.history.At).redo() != 0 }

func (n *Node) redo() int { return cmp.Or(n.Restart, n.Next) }

// Undo takes back a deletion that has just been made, or else one jump or restart.
func (t *Tree) Undo() {
	if t.history.Undoable > 0 {
		t.Restore()
		return
	}
	at := t.history.At
	if at == 0 {
		return
	}
	back := t.node(at).Parent
	for t.node(back).Deleted { // a restart from a line that has since gone
		back = t.node(back).Parent
	}
	t.node(back).Restart = 0
	if t.node(at).Start {
		t.node(back).Restart = at
	}
	t.Follow(back)
}

// Redo repeats the jump or restart that Undo took back, if any.
func (t *Tree) Redo() {
	if next := t.node(t.history.At).redo(); next != 0 {
		t.enter(next)
	}
}

// GoTo shows the position after the first n jumps of Line, or the nearest one.
func (t *Tree) GoTo(n int) {
	path := t.pathInPlay()
	for _, id := range path {
		t.node(id).Restart = 0 // Redo is now to run along this line
	}
	t.enter(path[max(0, min(n, len(path)-1))])
}

// Follow puts a node on the board, and the line to it in play.
func (t *Tree) Follow(node int) {
	for _, id := range t.path(node)[1:] {
		n := t.node(id)
		n.Deleted = false
		t.node(n.Parent).Next = id
	}
	t.enter(node)
}

// Prospects returns what is known of the start of Line, and of the position after each of its jumps.
func (t *Tree) Prospects() []Prospect {
	var prospects []Prospect
	for _, id := range t.pathInPlay() {
		prospects = append(prospects, t.node(id).Prospect)
	}
	return prospects
}

// Judge keeps what has been proved of the position after the first n jumps of
// Line. All before a winnable position are winnable, and all after a lost one lost.
func (t *Tree) Judge(n int, p Prospect) {
	path := t.pathInPlay()[:n+1]
	switch p {
	case Winnable:
		for _, id := range path {
			t.node(id).Prospect = p
		}
	case Lost:
		todo := slices.Clone(path[n:])
		for len(todo) > 0 {
			t.node(todo[0]).Prospect = p
			todo = append(todo[1:], t.links[todo[0]].children...)
		}
	default:
	}
}
