package pegfile

import (
	"slices"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/moves"
	"pegsolitaire/model/pegfile/internal/native"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// keyedLine is a line of play with the key that it goes under.
type keyedLine struct {
	Line
	key string
}

// writtenList is a move list of a text, with what was read from it.
type writtenList struct {
	keyedLine
	lines native.List
	read  moves.List
}

// reviseLists gives each line of play the old list that is most like it, and adds the others below the last list.
func (r *revision) reviseLists(notLegal []string) {
	var wanted []keyedLine
	if len(r.want.Jumps) > 0 {
		wanted = append(wanted, keyedLine{r.want.mainLine(), native.Moves})
	}
	for _, other := range r.want.Others {
		wanted = append(wanted, keyedLine{other, native.Other})
	}
	pairing := pairLists(r.old.lists, wanted)
	last := 0
	for i, old := range r.old.lists {
		last = max(last, old.lines[len(old.lines)-1].Number)
		next, isPaired := pairing.next[i]
		// A "moves" key with no jumps may stay until the text has another.
		if isPaired || len(old.Jumps) > 0 || old.key == native.Other || len(r.want.Jumps) > 0 {
			r.reviseList(old, next)
		}
	}
	var added []string
	for i, line := range wanted {
		if !pairing.placed[i] {
			added = append(added, line.wrapped(line.key+":", 0, moves.Names{})...)
		}
	}
	added = append(added, notLegal...)
	if last == 0 && len(added) > 0 {
		last = len(r.source)
		if strings.TrimSpace(r.original(last)) != "" {
			r.insertAfter(last, "")
		}
	}
	if len(added) > 0 {
		r.insertAfter(last, added...)
	}
}

// listPairing says which line of play each old list is to hold.
type listPairing struct {
	next   map[int]keyedLine // by index of the old list
	placed map[int]bool      // by index of the line of play
}

// pairLists pairs what is unchanged first, then what begins alike, and last the two main lines.
func pairLists(old []writtenList, wanted []keyedLine) listPairing {
	p := listPairing{map[int]keyedLine{}, map[int]bool{}}
	bySpelling := map[string][]int{}
	for i, list := range old {
		bySpelling[list.String()] = append(bySpelling[list.String()], i)
	}
	all := make([]int, len(old))
	for i := range all {
		all[i] = i
	}
	same := func(line keyedLine) []int { return bySpelling[line.String()] }
	every := func(keyedLine) []int { return all }
	for _, round := range []struct {
		candidates func(keyedLine) []int
		score      func(old, line keyedLine) int // 0 for no match
	}{{same, sameKey}, {same, sharedStart}, {every, extended}, {every, sharedStart}, {every, bothMain}} {
		for n, line := range wanted {
			if p.placed[n] {
				continue
			}
			best, bestScore := 0, 0
			for _, i := range round.candidates(line) {
				if _, taken := p.next[i]; taken {
					continue
				}
				if score := round.score(old[i].keyedLine, line); score > bestScore {
					best, bestScore = i, score
				}
			}
			if bestScore > 0 {
				p.next[best], p.placed[n] = line, true
			}
		}
	}
	return p
}

func sameKey(old, line keyedLine) int {
	if old.key == line.key {
		return 1
	}
	return 0
}

func bothMain(old, line keyedLine) int {
	if line.key == native.Moves {
		return sameKey(old, line)
	}
	return 0
}

// sharedStart counts the jumps with which two lines both begin.
func sharedStart(old, line keyedLine) int {
	n := 0
	for n < min(len(old.Jumps), len(line.Jumps)) && old.Jumps[n] == line.Jumps[n] {
		n++
	}
	return n
}

// extended counts the jumps of the old line, if the new one begins with all of them.
func extended(old, line keyedLine) int {
	if sharedStart(old, line) == len(old.Jumps) {
		return len(old.Jumps)
	}
	return 0
}

// reviseList makes an old list hold a line of play, or removes it if that has no jumps.
func (r *revision) reviseList(old writtenList, next keyedLine) {
	samePuzzle := r.old.doc.Puzzle.Board == r.want.Puzzle.Board && r.old.doc.Puzzle.Start == r.want.Puzzle.Start &&
		r.old.doc.Puzzle.Finish == r.want.Puzzle.Finish
	if samePuzzle && old.key == next.key && old.equal(next.Line) {
		return
	}
	rewritten := r.rewrite(old, next, moves.Names{}, false)
	if r.keepsStyle && len(next.Jumps) > 0 {
		// A list may not mix notations, so new jumps are tried in each until the whole reads back.
		for _, notation := range moves.Notations(r.want.Puzzle.Board) {
			gentle := r.rewrite(old, next, notation, true)
			if readsBack(slices.Concat(gentle...), next, r.want.Puzzle) {
				rewritten = gentle
				break
			}
		}
	}
	// Only "moves" may be taken up again below another key, so a list that was so parted is gathered.
	first := old.lines[0].Number
	parted := r.isParted(old)
	for i, l := range old.lines {
		if i > 0 && parted && (next.key != native.Moves || !r.keepsStyle) {
			r.insertAfter(first, rewritten[i]...)
			r.replaced[l.Number] = nil
		} else {
			r.replaced[l.Number] = rewritten[i]
		}
	}
}

// isParted reports whether a list has a key on more than one of its lines.
func (r *revision) isParted(old writtenList) bool {
	return slices.ContainsFunc(old.lines[1:], func(l plaintext.Line) bool {
		key, _ := native.Key(r.original(l.Number))
		return key == native.Moves
	})
}

// rewrite returns what replaces each line of an old list. A line goes on holding the jumps at the same
// places in the game, so that its comment stays beside them. If gentle, a line that needs no change keeps its spelling.
func (r *revision) rewrite(old writtenList, next keyedLine, notation moves.Notation, gentle bool) [][]string {
	rewritten := make([][]string, len(old.lines))
	var braces plaintext.Braces
	from := 0
	for i, l := range old.lines {
		to := from
		for to < len(old.read.Ends) && old.read.Ends[to].Line == l.Number {
			to++
		}
		opening, value := r.opening(old, i, next.key)
		pieces, comment := braces.Cut(l.Text)
		jumps := next.spell(from, to, notation)
		unchanged := old.spell(from, to, moves.Names{}) == next.spell(from, to, moves.Names{})
		saysNothing := i == 0 && len(old.Jumps) == 0
		from = to
		if gentle && unchanged && !saysNothing {
			rewritten[i] = []string{opening + value}
			continue
		}
		if r.saysMore(old, l, pieces) {
			rewritten[i] = ownLine(r.original(l.Number))
			comment = ""
		}
		// Beside another jump, a comment would be taken for a remark on that one.
		if !saysNothing && comment != "" && to > sharedStart(old.keyedLine, next) && jumps != "" {
			rewritten[i] = ownLine(comment)
			comment = ""
		}
		if saysNothing {
			jumps = next.spell(0, jumpsPerLine, notation)
		}
		if jumps == "" && (i > 0 || len(next.Jumps) == 0) {
			rewritten[i] = append(rewritten[i], ownLine(comment)...)
			continue
		}
		if strings.TrimSpace(opening) == "" {
			opening = listIndent
		}
		rewritten[i] = append(rewritten[i], strings.TrimRight(opening+jumps+" "+comment, " "))
	}
	if len(old.Jumps) == 0 {
		from = jumpsPerLine
	}
	last := len(rewritten) - 1
	rewritten[last] = append(rewritten[last], next.wrapped(listIndent, from, notation)...)
	return rewritten
}

// opening returns what a line of an old list begins with under a key, and the rest of the line as it was.
func (r *revision) opening(old writtenList, i int, key string) (opening, value string) {
	value = r.original(old.lines[i].Number)
	if written, _ := native.Key(value); i > 0 && written != native.Moves {
		return "", value
	}
	opening, value = cutAtColon(value)
	switch {
	case key == old.key:
		return opening, value
	case i == 0:
		return key + ":", value
	}
	return listIndent, value
}

// saysMore reports whether a line of a list holds more than jumps, their remarks and a comment.
func (r *revision) saysMore(old writtenList, l plaintext.Line, pieces []plaintext.Piece) bool {
	var body strings.Builder
	remarked := false
	for _, piece := range pieces {
		remarked = remarked || piece.IsRemark
		if !piece.IsRemark {
			body.WriteString(piece.Text + " ")
		}
	}
	// A remark before the first jump belongs to none.
	isPassedOver := func(rest plaintext.Line) bool { return rest.Number == l.Number && strings.HasPrefix(rest.Text, "{") }
	strayRemark := remarked && (len(old.Jumps) == 0 || l.Number < old.read.Ends[0].Line || slices.ContainsFunc(old.read.Rest, isPassedOver))
	bare := l.With(body.String())
	return strayRemark || !saysNone.MatchString(bare.Text) && !moves.IsExact(bare, r.old.doc.Puzzle.Board)
}

// readsBack reports whether the lines of one list give a line of play.
func readsBack(lines []string, want keyedLine, p model.Puzzle) bool {
	p.Name, p.About = "", ""
	text := string(Format(Document{Puzzle: p})) + strings.Join(lines, "\n")
	doc, err := Parse([]byte(text), ".peg", Options{})
	if want.key == native.Other {
		return err == nil && len(doc.Others) == 1 && doc.Others[0].equal(want.Line)
	}
	return err == nil && doc.mainLine().equal(want.Line)
}
