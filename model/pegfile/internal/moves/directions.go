package moves

import (
	"slices"
	"strings"
	"unicode"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

var (
	up, down, left, right = model.Step{Rows: -1}, model.Step{Rows: 1}, model.Step{Cols: -1}, model.Step{Cols: 1}

	directions = map[string][]model.Step{
		"up": {up}, "down": {down}, "left": {left}, "right": {right}, "u": {up}, "d": {down}, "l": {left}, "r": {right},
		"north": {up}, "south": {down}, "west": {left}, "east": {right}, "n": {up}, "s": {down}, "w": {left}, "e": {right},
		"nw": {up, left}, "ne": {up, right}, "sw": {down, left}, "se": {down, right},
		"northwest": {up, left}, "northeast": {up, right}, "southwest": {down, left}, "southeast": {down, right},
	}
	arrowWords = strings.NewReplacer("↑", " n ", "↓", " s ", "←", " w ", "⬆", " n ", "⬇", " s ", "⬅", " w ",
		"↖", " nw ", "↗", " ne ", "↙", " sw ", "↘", " se ", ",", " then ")
)

// headingsIn reads the directions that begin a text, as the screen shows them, with a zero step for a
// pause. An arrow to the right is one only in a list with other arrows, since it also joins two holes.
func headingsIn(text string, arrows bool) (headings []model.Step) {
	if at := strings.IndexAny(text, plaintext.Digits); at >= 0 {
		text = strings.TrimRightFunc(text[:at], unicode.IsLetter)
	}
	if len(text) > maxBroken || strings.Trim(text, " ,-") == "" {
		return nil
	}
	if arrows {
		text = strings.ReplaceAll(strings.ReplaceAll(text, "→", " e "), "➡", " e ")
	}
	for word := range plaintext.Words(arrowWords.Replace(text)) {
		if word == "then" && headings != nil {
			headings = append(headings, model.Step{})
			continue
		}
		if directions[word] == nil && (headings != nil || !slices.Contains(moveWords, word)) {
			break
		}
		headings = append(headings, directions[word]...)
	}
	return headings
}

// countDirections counts those that are spelt out, but not the "left" of "3 pegs left".
func countDirections(text string) (n int) {
	last := ""
	for word := range plaintext.Words(text) {
		if len(word) > 1 && directions[word] != nil && !strings.HasPrefix(last, "peg") {
			n++
		}
		last = word
	}
	return n
}

// steps turns a stop's headings into steps on the lattice. Off a square one, "down left" is one step.
func (g *game) steps(s stop) (steps []model.Step) {
	if s.terse && !g.headed {
		return nil
	}
	lattice := g.Board.Lattice()
	for i := 0; i < len(s.headings); i++ {
		step := s.headings[i]
		if lattice != model.Square && step.Rows != 0 && i+1 < len(s.headings) && s.headings[i+1].Cols != 0 {
			i++
			step.Cols = s.headings[i].Cols
		}
		if lattice == model.Triangular && step.Rows != 0 {
			// Straight up or down leads nowhere, and so becomes no step.
			step = model.Step{Cols: (step.Cols + step.Rows) / 2, Rows: step.Rows * step.Cols * step.Cols}
		}
		if s.headings[i] != (model.Step{}) {
			steps = append(steps, step)
		}
	}
	return steps
}

// follow jumps with the peg on a stop in each direction in turn.
func (g *game) follow(s stop, steps []model.Step) *fault.Fault {
	end := s.end
	s.end = len(s.line.Text)
	for _, step := range steps {
		to := s.hole.Plus(step).Plus(step)
		if to == s.hole || !g.Board.Holes().Has(to) {
			return s.notAJump()
		}
		err := g.jump(model.Jump{From: s.hole, To: to}, s)
		if err != nil {
			return err
		}
		// A message quotes the rest of the line, but a remark may stand anywhere in that.
		g.played.Ends[len(g.played.Ends)-1].Offset = end
		s.hole = to
	}
	return nil
}
