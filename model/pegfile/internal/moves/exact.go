package moves

import (
	"slices"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// exactLinks may join the holes of a move that is spelt exactly. The longer come first.
var exactLinks = []string{"->", "-", "–", "→", "to "}

// chain is the holes that one peg visits.
type chain []stop

// decodeLine reads a line that holds only moves such as "d2-d4" or "3. c1-e1-e3" in one notation, and perhaps a comment.
func decodeLine(l plaintext.Line, n Notation) (chains []chain, exact bool) {
	body, _ := plaintext.CutComment(l.Text)
	line := l.With(body)
	rest := strings.TrimLeft(body, plaintext.Blanks)
	for rest != "" {
		rest = withoutMoveNumber(rest)
		var move chain
		for linked := true; linked; {
			hole, length := n.Decode(rest)
			if length == 0 {
				return nil, false
			}
			at := len(body) - len(rest)
			move = append(move, stop{hole: hole, line: line, at: at, end: at + length})
			rest, linked = cutLink(rest[length:])
		}
		next := strings.TrimLeft(rest, plaintext.Blanks+",;")
		if len(move) < 2 || next == rest && rest != "" {
			return nil, false
		}
		chains = append(chains, move)
		rest = next
	}
	return chains, true
}

// withoutMoveNumber drops a leading "12. " or "12) ".
func withoutMoveNumber(text string) string {
	_, length := plaintext.Number(text)
	if rest := text[length:]; length > 0 && (strings.HasPrefix(rest, ". ") || strings.HasPrefix(rest, ") ")) {
		return strings.TrimLeft(rest[1:], plaintext.Blanks)
	}
	return text
}

func cutLink(text string) (rest string, found bool) {
	bare := strings.TrimLeft(text, " ")
	for _, link := range exactLinks {
		if strings.HasPrefix(bare, link) {
			return strings.TrimLeft(bare[len(link):], " "), true
		}
	}
	return text, false
}

// decode reads a list whose every line is exact. It returns nil for any other.
func decode(lines []plaintext.Line, n Notation) (chains []chain) {
	for _, l := range lines {
		more, exact := decodeLine(l, n)
		if !exact {
			return nil
		}
		chains = append(chains, more...)
	}
	return chains
}

// IsExact reports whether a line says nothing but its jumps and its comment.
func IsExact(l plaintext.Line, board model.Board) bool {
	return slices.ContainsFunc(Notations(board), func(n Notation) bool {
		_, exact := decodeLine(l, n)
		return exact
	})
}

// playChains plays exact moves. With a fault it returns the jumps before it.
func playChains(chains []chain, from model.Puzzle) (List, *fault.Fault) {
	g := &game{Puzzle: from}
	for _, move := range chains {
		for len(move) > 1 {
			landing := 1
			if g.isOver(move) {
				landing = 2
			}
			err := g.jump(model.Jump{From: move[0].hole, To: move[landing].hole}, move[0].upTo(move[landing]))
			if err != nil {
				return g.played, err
			}
			move = move[landing:]
		}
	}
	return g.played, nil
}

// comments returns the comments of some lines.
func comments(lines []plaintext.Line) (found []plaintext.Line) {
	for _, l := range lines {
		if _, comment := plaintext.CutComment(l.Text); comment != "" {
			found = append(found, l.With(comment))
		}
	}
	return found
}
