package main

import (
	"cmp"
	"maps"
	"slices"
	"text/tabwriter"

	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
)

// table prints the tab-separated lines that rows prints, in columns.
func (c *console) table(rows func()) {
	out := c.out
	columns := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	c.out = columns
	rows()
	c.out = out
	c.err = cmp.Or(c.err, columns.Flush())
}

type boardsCommand struct {
	Pack string `arg:"" optional:"" help:"A file of puzzles, or - for standard input."`
}

type boardJSON struct {
	ID         string `json:"id"`
	Name       string `json:"name"`
	Lattice    string `json:"lattice"`
	Holes      int    `json:"holes"`
	Pegs       int    `json:"pegs"`
	Finish     string `json:"finish"`
	Group      string `json:"group"`
	Difficulty string `json:"difficulty"`
	About      string `json:"about"`
	Par        int    `json:"par,omitempty"`
	ParProved  bool   `json:"par_proved,omitempty"`
}

func (b *boardsCommand) entries() ([]catalog.Entry, error) {
	if b.Pack == "" {
		return catalog.All(), nil
	}
	return packEntries(b.Pack)
}

func (b *boardsCommand) Run(c *console) error {
	entries, err := b.entries()
	if err != nil {
		return err
	}
	var boards []boardJSON
	for _, e := range entries {
		p := e.Puzzle
		boards = append(boards, boardJSON{
			ID:         e.ID,
			Name:       p.Name,
			Lattice:    p.Board.Lattice().String(),
			Holes:      p.Board.Holes().Len(),
			Pegs:       p.Start.Len(),
			Finish:     p.Finish.String(),
			Group:      e.Group,
			Difficulty: e.Difficulty,
			About:      p.About,
			Par:        e.Par,
			ParProved:  e.ParProved,
		})
	}
	if c.json {
		printJSON(c, boards)
		return nil
	}
	c.table(func() {
		c.printf("ID\tNAME\tLATTICE\tHOLES\tPEGS\tDIFFICULTY\tFINISH\n")
		for _, b := range boards {
			c.printf("%s\t%s\t%s\t%d\t%d\t%s\t%s\n", model.PlainText(b.ID), b.Name, b.Lattice, b.Holes, b.Pegs, b.Difficulty, b.Finish)
		}
	})
	return c.err
}

type showCommand struct{ puzzleFlags }

type gameJSON struct {
	Name    string       `json:"name"`
	Lattice string       `json:"lattice"`
	Grid    string       `json:"grid"`
	Finish  string       `json:"finish"`
	Jumps   []model.Jump `json:"jumps"`
	Pegs    int          `json:"pegs"`
	Outcome string       `json:"outcome"`
	variantJSON
}

func (g game) json() gameJSON {
	p := g.puzzle
	return gameJSON{
		Name:    p.Name,
		Lattice: p.Board.Lattice().String(),
		Grid:    p.Board.Grid(p.Start),
		Finish:  p.Finish.String(),
		Jumps:   g.jumps,
		Pegs:    g.pegs.Len(),
		Outcome: p.Outcome(g.pegs).String(),

		variantJSON: variantOf(p),
	}
}

type ignoredJSON struct {
	Line int    `json:"line"`
	Text string `json:"text"`
}

type shownJSON struct {
	gameJSON
	Remarks []remarkJSON  `json:"remarks,omitempty"`
	Other   []lineJSON    `json:"other,omitempty"`
	Ignored []ignoredJSON `json:"ignored"`
}

type remarkJSON struct {
	Jump int    `json:"jump"` // from 1
	Text string `json:"text"`
}

type lineJSON struct {
	Jumps   []model.Jump `json:"jumps"`
	Remarks []remarkJSON `json:"remarks,omitempty"`
}

func inOrder(remarks map[int]string) (list []remarkJSON) {
	for _, i := range slices.Sorted(maps.Keys(remarks)) {
		list = append(list, remarkJSON{i + 1, remarks[i]})
	}
	return list
}

func (s *showCommand) Run(c *console) error {
	ignored := []ignoredJSON{}
	if c.json {
		s.ignored = &ignored
	}
	g, err := s.load()
	if err != nil {
		return err
	}
	if c.json {
		shown := shownJSON{gameJSON: g.json(), Remarks: inOrder(g.remarks), Ignored: ignored}
		for _, other := range g.others {
			shown.Other = append(shown.Other, lineJSON{other.Jumps, inOrder(other.Remarks)})
		}
		printJSON(c, shown)
		return nil
	}
	p := g.puzzle
	for _, line := range []string{p.Name, p.About} {
		if line != "" {
			c.printf("%s\n", line)
		}
	}
	c.printf("%s", draw(p, g.pegs))
	printRules(c, g.rest())
	board := p.Board.Lattice().String() + " lattice"
	if p.Board.Lattice() == model.Drawn {
		board = "drawn board"
	}
	c.printf("%s on a %s, finish %s: %v\n", counted(g.pegs.Len(), "peg"), board, p.Labels().Finish(p.Finish), p.Outcome(g.pegs))
	if len(g.jumps) > 0 {
		c.printf("After %s: %s\n", counted(len(g.jumps), "jump"), chains(p.Labels(), g.jumps))
	}
	for _, remark := range inOrder(g.remarks) {
		c.printf("Jump %d (%s): %s\n", remark.Jump, p.Labels().Jump(g.jumps[remark.Jump-1]), remark.Text)
	}
	for _, other := range g.others {
		c.printf("Other line: %s\n", other.Spelt(p.Labels()))
	}
	return nil
}
