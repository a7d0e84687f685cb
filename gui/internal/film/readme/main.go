// Command readme writes the README's GIF, a plan for the English game, to standard output.
package main

import (
	"context"
	"log"
	"os"

	"pegsolitaire/gui/internal/film"
	"pegsolitaire/gui/internal/session/coach"
	"pegsolitaire/model/catalog"
	"pegsolitaire/solver"
	"pegsolitaire/solver/teach"
	"pegsolitaire/themes"
)

func main() {
	ctx := context.Background()
	entry, _ := catalog.Find("english")
	plan, result := teach.Plan(ctx, entry.Puzzle, solver.Limits{Workers: 1})
	if result.Verdict != solver.Solved {
		log.Fatal("no plan was found: ", result.Reason)
	}
	f := film.Film{Puzzle: entry.Puzzle, Jumps: coach.JumpsOf(plan), Look: film.ForPaper(themes.All()[0]), Side: 340}
	if err := f.Write(ctx, os.Stdout, func(int) {}); err != nil {
		log.Fatal(err)
	}
}
