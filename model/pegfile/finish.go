package pegfile

import (
	"regexp"
	"slices"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/moves"
	"pegsolitaire/model/pegfile/internal/native"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

var (
	// finishNote matches "Target: d4" or "the last peg must end in the centre". It captures the
	// words between, and then names of holes, the centre, or a number.
	finishNote = regexp.MustCompile(`(?i)\b(?:` + strings.Join(finishWords, "|") + `)(?:s|es|ing|_\w+)?\b` +
		`([^.!?]{0,60}?)(?:\b([a-z]\d\d?(?:(?:[ ,;&"']|and)+[a-z]\d\d?)*)\b|\b(cent(?:re|er)|middle)\b|` +
		`(?:[:=]|\b(?:at|on|in|hole|row))[ "(\[]*(\d+)\b\s*(?:$|[^\pL\s]|col))`)
	finishWords = strings.Split("target,goal,finish,end,destination,aim,win,survivor,last peg,last marble,last hole,"+
		"final peg,final marble,final hole,final position,one peg,one marble,single peg", ",")
	// With these words between, the hole is not the finish.
	otherHole = []string{"start", "begin", "empty", "vacan", "ideal", "prefer"}
	// With these, a number is no hole.
	measures = []string{"time", "moves", "jumps", "score", "date"}
	hedge    = regexp.MustCompile(`(?i)\b(?:not|never|or|cannot|except)\b|n['’]t\b`)
)

// readFinish takes the finish from its key and from the notes, which must agree.
func (r *reader) readFinish() (err *fault.Fault) {
	p := &r.doc.Puzzle
	source, given := r.keys.Values[native.Finish]
	if given {
		p.Finish, err = native.ReadFinish(source, *p)
	} else if !p.Finish.Any() {
		source.Number = r.last
		given = true
	}
	for i := 0; err == nil && i < len(r.Notes); i++ {
		l := r.Notes[i]
		note := l
		own := r.Notes[i : i+1]
		hasNext := i+1 < len(r.Notes) && r.Notes[i+1].Number == l.Number+1
		if strings.HasSuffix(l.Text, ":") && hasNext && !plaintext.HasWord(r.Notes[i+1].Text) {
			note.Text += r.Notes[i+1].Text
			own = r.Notes[i : i+2]
		}
		value, found := finishIn(note, *p)
		// A line that the legend used may hold "goal = 2".
		if !found || value == "" && !slices.Contains(r.Rest, l) {
			continue
		}
		finish, bad := native.ReadFinish(l.With(value), *p)
		switch {
		case value == "":
			return fault.NotAFinish.At(l.Number, fault.Quote(l.Text))
		case bad == nil && given && finish != p.Finish:
			return fault.TwoFinishes.At(max(l.Number, source.Number), min(l.Number, source.Number))
		}
		p.Finish = finish
		err = bad
		source, given = l, true
		r.use(own...)
	}
	return err
}

// finishIn returns the holes that a note gives as the finish, or "" if it gives one that is not clear.
func finishIn(l plaintext.Line, p model.Puzzle) (value string, found bool) {
	if len(l.Text) > plaintext.MaxLength || !plaintext.Mentions(l.Text, finishWords) {
		return "", false
	}
	match := finishNote.FindStringSubmatch(l.Text)
	isJump := moves.HoldsJump(l) && strings.ContainsAny(l.Text, plaintext.Dashes+"→>")
	if match == nil || isJump || plaintext.Mentions(match[1], otherHole) || match[4] != "" && plaintext.Mentions(match[1], measures) {
		return "", false
	}
	cols, rows := p.Board.Size()
	switch {
	case hedge.MatchString(l.Text):
	case match[4] != "" && p.Labels().Numbers() && strings.Contains(strings.ToLower(match[0]), "hole"):
		value = match[4]
	case match[3] != "" && cols&rows&1 == 1 && slices.Contains([]model.Lattice{model.Square, model.Diagonal}, p.Board.Lattice()):
		value = model.Hole{Col: cols / 2, Row: rows / 2}.String()
	default:
		value = strings.NewReplacer("and", " ", "&", " ", `"`, " ", "'", " ").Replace(match[2])
	}
	return value, true
}
