package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"pegsolitaire/model/catalog"
	"pegsolitaire/model/pack"
	"pegsolitaire/solver/teach"
	"pegsolitaire/solver/teach/handout"
)

func (e *exportCommand) writeWorksheet(c *console) error {
	set, err := e.set()
	if err != nil {
		return err
	}
	size := handout.ForPencil
	if e.Coins {
		size = handout.ForCoins
	}
	return handout.WriteWorksheet(c.out, set, size, teach.English)
}

func (e *exportCommand) writeAnswers(c *console) error {
	set, err := e.set()
	if err != nil {
		return err
	}
	stop := c.interruptible()
	show := progressLine()
	key := handout.Solve(c.ctx, set, e.limits(), func(done int) { show(fmt.Sprintf("puzzle %d of %d", done+1, len(set.Tasks))) })
	show("")
	stop()
	if unknown := key.Unknown(); unknown > 0 {
		complain(fmt.Sprintf(`the key says "not known" of %s; --timeout and --memory are for each one`, counted(unknown, "puzzle")))
	}
	return key.Write(c.out, teach.English)
}

// set returns the puzzles to put on paper: a shelf's, a pack's, or just one.
func (e *exportCommand) set() (set handout.Set, err error) {
	if e.Shelf {
		set, err = shelfSet(e.Puzzle)
	} else {
		var g game
		g, err = e.load()
		whole, isPack := errors.AsType[*packError](err)
		if !isPack {
			return handout.Single(g.puzzle, g.line()), err
		}
		set, err = e.packSet(whole)
	}
	if err != nil {
		return set, err
	}
	if e.Start != nil || e.Finish != nil || e.Marked != nil || e.Moves != "" {
		return set, errors.New("--start, --finish, --marked and --moves are for one puzzle, not for a pack or a shelf")
	}
	for i, task := range set.Tasks {
		set.Tasks[i].Puzzle, _ = e.vary(task.Puzzle) // only the labels are left to change
	}
	return set, nil
}

func shelfSet(id string) (handout.Set, error) {
	var ids []string
	for _, shelf := range catalog.Shelves() {
		ids = append(ids, shelf.ID)
		if shelf.ID != id {
			continue
		}
		set := handout.Set{Title: shelf.Name}
		for i, entry := range shelf.Entries {
			set.Tasks = append(set.Tasks, handout.Task{Number: i + 1, Puzzle: entry.Puzzle})
		}
		return set, nil
	}
	return handout.Set{}, fmt.Errorf("there is no shelf %q; the shelves are %s", id, strings.Join(ids, ", "))
}

// packSet lists a pack's good puzzles under their own numbers, and names the bad ones on standard error.
func (e *exportCommand) packSet(file *packError) (handout.Set, error) {
	p, err := pack.Parse(file.data, file.name)
	if err != nil {
		return handout.Set{}, err
	}
	set := handout.Set{Title: p.Name, About: p.About}
	if e.Puzzle != "-" {
		set.Title = cmp.Or(p.Name, strings.TrimSuffix(filepath.Base(file.name), pack.Extension))
	}
	good, err := goodPuzzles(p, file.name)
	for _, each := range good {
		doc := each.Document
		set.Tasks = append(set.Tasks, handout.Task{Number: each.Number, Puzzle: doc.Puzzle, Line: doc.Lines()[0]})
	}
	return set, err
}
