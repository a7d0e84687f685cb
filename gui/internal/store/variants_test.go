package store

import (
	"testing"

	"pegsolitaire/gui/internal/remarks"
	"pegsolitaire/model"
)

func TestAMistakeOfAVariantOpens(t *testing.T) {
	visitSamples(t, "v2", func(s *Store) {
		p := s.Mistakes(day("2026-12-26"))[0].Puzzle
		if p.Spelling() != "square .oo.o any; marked c1" || p.Display != (model.Display{Numbers: true, Turn: 90}) {
			t.Errorf("%s, %+v", p.Spelling(), p.Display)
		}
	})
}

func TestAGameOfAVariantComesBackWhole(t *testing.T) {
	p := must(model.ParseSpelling("drawn oo.o stuck 1; hole 0 0; hole 1 0.25; hole 2 0; hole 3 0; line 1 2 3 4; marked 4>2"))
	p.Display = model.Display{Flip: true, Turn: 45}
	dir := t.TempDir()
	visit(dir, func(s *Store) {
		slot, g := s.ClaimGame(p, Origin{})
		check(t, g.Tree.Play(p.Board.Jumps(p.Start)[0]))
		g.Remarks = []remarks.Entry{{Jump: g.Tree.Jumps()[0], Text: "forced"}}
		slot.SaveGame(g)
	})
	visit(dir, func(s *Store) {
		_, g := s.ClaimGame(p, Origin{})
		if g.Tree.Puzzle() != p || g.Tree.Played() != 1 || g.Remarks[0].Text != "forced" {
			t.Errorf("%s after %v", g.Tree.Puzzle().Spelling(), g.Tree.Jumps())
		}
	})
}
