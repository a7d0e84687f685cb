package store

import (
	"errors"
	"slices"
	"strings"

	"pegsolitaire/model"
)

const startWord = "start"

// storedTree is a model.TreeHistory by columns, which keeps a large one quick to write.
type storedTree struct {
	// Jumps has a word for each node: its jump, or startWord.
	Jumps   string `json:"jumps"`
	Parents []int  `json:"parents"`
	Next    []int  `json:"next"`
	// These name only the nodes that they apply to.
	Restarts map[int]int `json:"restarts,omitempty"`
	Winnable []int       `json:"winnable,omitempty"`
	Lost     []int       `json:"lost,omitempty"`
	Deleted  []int       `json:"deleted,omitempty"`

	At        int              `json:"at"`
	Deletions []storedDeletion `json:"deletions,omitempty"`
	Undoable  int              `json:"undoable,omitempty"`
}

type storedDeletion struct {
	End int `json:"end"`
	At  int `json:"at"`
}

func storeTree(h model.TreeHistory) storedTree {
	t := storedTree{At: h.At, Undoable: h.Undoable, Restarts: map[int]int{}}
	t.Parents = make([]int, len(h.Nodes))
	t.Next = make([]int, len(h.Nodes))
	words := make([]string, len(h.Nodes))
	spelled := map[model.Jump]string{{}: startWord}
	for id, n := range h.Nodes {
		word, known := spelled[n.Jump]
		if !known {
			word = n.Jump.String()
			spelled[n.Jump] = word
		}
		words[id] = word
		t.Parents[id] = n.Parent
		t.Next[id] = n.Next
		if n.Restart != 0 {
			t.Restarts[id] = n.Restart
		}
		switch n.Prospect {
		case model.Winnable:
			t.Winnable = append(t.Winnable, id)
		case model.Lost:
			t.Lost = append(t.Lost, id)
		default:
		}
		if n.Deleted {
			t.Deleted = append(t.Deleted, id)
		}
	}
	t.Jumps = strings.Join(words, " ")
	for _, deletion := range h.Deletions {
		t.Deletions = append(t.Deletions, storedDeletion(deletion))
	}
	return t
}

func (t *storedTree) history() (model.TreeHistory, error) {
	words := strings.Fields(t.Jumps)
	h := model.TreeHistory{Nodes: make([]model.Node, len(words)), At: t.At, Undoable: t.Undoable}
	stray := func(id int) bool { return id < 0 || id >= len(words) }
	named := slices.Concat(t.Winnable, t.Lost, t.Deleted)
	if len(t.Parents) != len(words) || len(t.Next) != len(words) || slices.ContainsFunc(named, stray) {
		return h, errors.New("its lists of nodes do not match")
	}
	for id, word := range words {
		h.Nodes[id] = model.Node{Start: word == startWord, Parent: t.Parents[id], Next: t.Next[id], Restart: t.Restarts[id]}
		if word == startWord {
			continue
		}
		if err := h.Nodes[id].Jump.UnmarshalText([]byte(word)); err != nil {
			return h, err
		}
	}
	for _, id := range t.Winnable {
		h.Nodes[id].Prospect = model.Winnable
	}
	for _, id := range t.Lost {
		h.Nodes[id].Prospect = model.Lost
	}
	for _, id := range t.Deleted {
		h.Nodes[id].Deleted = true
	}
	for _, deletion := range t.Deletions {
		h.Deletions = append(h.Deletions, model.Deletion(deletion))
	}
	return h, nil
}
