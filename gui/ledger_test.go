package gui

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

// ledger is the plain model of the player's files. It knows only their texts, and what the player has given up.
type ledger struct {
	folders []string
	texts   map[string]string // by path
	// deleted holds, for each path, the lines that the player has deleted from its game.
	deleted map[string][][]model.Jump
	// reworded holds the line to each jump whose remark the player has changed.
	reworded [][]model.Jump
}

// consent is what one action of the player's allows. The zero value allows no change at all.
type consent struct {
	// writes is the one file that may change, and source the file whose contents it must then hold, if that is another.
	writes, source string
	// moves is set if the source may go, and replaces if the player has agreed to lose what was in the file.
	moves, replaces bool
}

var (
	commentPattern = regexp.MustCompile(`//.*`)
	factPattern    = regexp.MustCompile(`(group|about|difficulty): \w+`)
	jumpPattern    = regexp.MustCompile(`[a-z]\d+-[a-z]\d+`)
)

func (l *ledger) read() map[string]string {
	texts := map[string]string{}
	for _, folder := range l.folders {
		for _, path := range must(filepath.Glob(filepath.Join(folder, "*"))) {
			texts[path] = string(must(os.ReadFile(path)))
		}
	}
	return texts
}

// audit compares the files with what they were before an action.
func (l *ledger) audit(c consent) error {
	before := l.texts
	l.texts = l.read()
	for _, path := range slices.Concat(slices.Sorted(maps.Keys(before)), slices.Sorted(maps.Keys(l.texts))) {
		now, stays := l.texts[path]
		moved := c.moves && path == c.source && !stays
		if now != before[path] && path != c.writes && !moved {
			return fmt.Errorf("%s changed, and only %q was named", path, c.writes)
		}
	}
	now, written := l.texts[c.writes]
	for _, path := range []string{c.writes, c.source} {
		if !written || before[path] == "" || c.replaces {
			continue
		}
		if lost := lostFrom(before[path], now, l.deleted[path], l.reworded); lost != "" {
			return fmt.Errorf("%s has lost %q. It was:\n%s\nand is:\n%s", path, lost, before[path], now)
		}
	}
	return nil
}

// lostFrom names something that was in a text, is there no longer, and was not deleted.
func lostFrom(before, after string, deleted, reworded [][]model.Jump) string {
	for _, kept := range slices.Concat(commentPattern.FindAllString(before, -1), factPattern.FindAllString(before, -1)) {
		if !strings.Contains(after, kept) {
			return kept
		}
	}
	was, is := parsed(before), parsed(after)
	redrawn := was.Puzzle.Start != is.Puzzle.Start
	comments := strings.Join(commentPattern.FindAllString(after, -1), " ")
	commented := strings.Join(jumpPattern.FindAllString(comments, -1), " ")
	stands := func(jumps []model.Jump) bool {
		// On a new drawing, a line is a comment from its first illegal jump on.
		for legal := len(jumps); legal >= 0; legal-- {
			played := slices.ContainsFunc(linesOf(is), func(line pegfile.Line) bool { return startsWith(line.Jumps, jumps[:legal]) })
			rest := strings.Trim(fmt.Sprint(jumps[legal:]), "[]")
			if played && (rest == "" || redrawn && strings.Contains(commented, rest)) {
				return true
			}
		}
		return false
	}
	for _, line := range linesOf(was) {
		for i := range line.Jumps {
			jumps := line.Jumps[:i+1]
			switch {
			case slices.ContainsFunc(deleted, func(gone []model.Jump) bool { return startsWith(gone, jumps) }):
			case !stands(jumps):
				return fmt.Sprint(jumps)
			case slices.ContainsFunc(reworded, func(changed []model.Jump) bool { return slices.Equal(changed, jumps) }):
			case !strings.Contains(after, line.Remarks[i]):
				return line.Remarks[i]
			}
		}
	}
	return ""
}

func parsed(text string) pegfile.Document {
	return must(pegfile.Parse([]byte(text), "saved.peg", pegfile.Options{}))
}

func linesOf(doc pegfile.Document) []pegfile.Line {
	return append([]pegfile.Line{{Jumps: doc.Jumps, Remarks: doc.Remarks}}, doc.Others...)
}

func startsWith(line, jumps []model.Jump) bool {
	return len(jumps) <= len(line) && slices.Equal(line[:len(jumps)], jumps)
}

func newLedger(folders ...string) ledger {
	l := ledger{folders: folders, deleted: map[string][][]model.Jump{}}
	l.texts = l.read()
	return l
}
