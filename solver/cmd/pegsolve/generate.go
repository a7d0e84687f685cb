package main

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
	"pegsolitaire/solver/generate"
)

type generateCommand struct {
	Puzzle     string  `arg:"" optional:"" help:"The puzzle whose board to use."`
	Difficulty string  `placeholder:"NAME" help:"beginner, easy, medium (the default), hard or expert."`
	Seed       *uint64 `placeholder:"N" help:"The same seed gives the same puzzle."`
	Daily      bool    `help:"Make today's puzzle."`
	Date       string  `placeholder:"YYYY-MM-DD" help:"Make the daily puzzle of this date."`
	readingFlags
}

type generatedJSON struct {
	gameJSON
	Difficulty string `json:"difficulty"`
}

func (g *generateCommand) Run(c *console) error {
	build := g.random
	if g.Daily || g.Date != "" {
		build = g.daily
	}
	p, rating, err := build()
	if err != nil {
		return err
	}
	if c.json {
		printJSON(c, generatedJSON{game{puzzle: p, jumps: []model.Jump{}, pegs: p.Start}.json(), rating.String()})
	} else {
		c.printf("%s", pegfile.Format(pegfile.Document{Puzzle: p, Difficulty: rating.String()}))
	}
	return nil
}

func (g *generateCommand) daily() (p model.Puzzle, rating generate.Difficulty, err error) {
	if g.Puzzle != "" || g.Seed != nil || g.Difficulty != "" {
		return p, 0, errors.New("the daily puzzle is the same for everyone, so it takes no PUZZLE, --seed or --difficulty")
	}
	date := time.Now()
	if g.Date != "" {
		date, err = time.Parse(time.DateOnly, g.Date)
		if err != nil {
			return p, 0, fmt.Errorf("--date: %q is not a date such as 2030-01-31", g.Date)
		}
	}
	p, rating = generate.Daily(date)
	return p, rating, nil
}

func (g *generateCommand) random() (p model.Puzzle, rating generate.Difficulty, err error) {
	want, err := generate.ParseDifficulty(cmp.Or(g.Difficulty, generate.Medium.String()))
	if err != nil {
		return p, 0, fmt.Errorf("--difficulty: %w", err)
	}
	if g.Puzzle == "" {
		return p, 0, errors.New(`name the board to use, as in "pegsolve generate english", or give --daily`)
	}
	doc, err := g.open(g.Puzzle)
	if err != nil {
		return p, 0, err
	}
	seed := rand.Uint64N(1_000_000)
	if g.Seed != nil {
		seed = *g.Seed
	}
	p, rating, err = generate.Random(doc.Puzzle.Board, want, seed)
	p.Display = doc.Puzzle.Display
	if err == nil && rating != want {
		complain(fmt.Sprintf("found no %v puzzle on this board; this one is %v", want, rating))
	}
	return p, rating, err
}
