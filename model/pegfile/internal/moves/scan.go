package moves

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

const (
	// maxStops is more names and numbers than the longest game has, with its boards.
	maxStops = 10 * model.MaxSide * model.MaxSide
	// maxBroken is the longest text that is taken for one garbled jump.
	maxBroken = 60
	ties      = plaintext.Dashes + ">→"
)

var (
	// captionWords mark a line that speaks of the game, and may name a hole without moving to it.
	captionWords = strings.Fields("start finish target goal solution board vacan empty end triangle puzzle problem complement " +
		"left last total time second")
	// glue may stand between two names in one word.
	glue = regexp.MustCompile(`^(?i:x|to|over)[a-zA-Z]`)
	// fieldName matches the text before the value of a field in source code.
	fieldName = regexp.MustCompile(`\w["']?\s*[:=]\s*$`)
	// countsMoves matches what follows the 31 of "31 jumps in all", and not the 4 of "4 jumps to 1".
	countsMoves = regexp.MustCompile(`^(?:moves|jumps)(?:$|[.,;)!]| in | and )`)
	// moveWords may stand in a line of moves without making it prose.
	moveWords = strings.Fields("move moves jump jumps step play go goes the peg at on in hole position from over to and then x y r c " +
		"row col column now next finally")
)

// stop is a hole's name or a number in a line.
type stop struct {
	hole     model.Hole
	value    int
	line     plaintext.Line
	at, end  int
	before   string // the text since the last stop
	link     link
	headings []model.Step // the directions that follow it
	terse    bool         // they are single letters, or follow a comma, and so could be prose
}

func (s stop) text() string { return s.line.Text[s.at:s.end] }

func (s stop) notAJump() *fault.Fault { return fault.NotAJump.At(s.line.Number, s.quote()) }

// entry is a line, less its comment, with the stops that may be moves.
type entry struct {
	plaintext.Line
	names, numbers []stop
	seen           int    // stops, with those that were left out
	odd            string // what looks like a garbled jump
}

func scan(l plaintext.Line, arrows bool) entry {
	text, _ := plaintext.CutComment(strings.Map(plaintext.Narrow, l.Text))
	e := entry{Line: l.With(text)}
	if strings.ContainsAny(text, plaintext.Digits) {
		e.findNames()
		if e.namesAreLabels() {
			e.names = nil
		}
		e.findNumbers()
		e.numbers = withoutOtherFields(e.numbers)
	}
	tie(e.names, arrows)
	tie(e.numbers, arrows)
	e.seen = len(e.names) + len(e.numbers)
	tail := text
	if e.names != nil {
		tail = text[e.names[len(e.names)-1].end:]
	}
	switch {
	case e.names != nil && e.isAside(tail):
		e.names = nil
		e.odd = ""
	case e.names == nil && plaintext.HasWord(text) && (e.odd == "" || !isMoveText(strings.Replace(text, e.odd, "", 1))):
		e.odd = ""
	case e.odd == "" && !isLabelled(e.numbers) && isBrokenJump(tail):
		e.odd = tail
	}
	if e.numbers != nil && e.isCaption() {
		e.numbers = nil
	}
	return e
}

// namesAreLabels holds for "r1c3" and "x3 y1", where the letters label two numbers.
func (e entry) namesAreLabels() bool {
	if len(e.names) < 2 {
		return false
	}
	first, second := e.names[0], e.names[1]
	return axisOf(e.Text[:first.at+1])*axisOf(e.Text[:second.at+1]) < 0 && second.at-first.end < 3
}

// withoutOtherFields drops a field such as "kind: 2" from a record that labels its rows and columns.
func withoutOtherFields(numbers []stop) []stop {
	isRecord := false
	for i := range numbers {
		isRecord = isRecord || isLabelled(numbers[i:])
	}
	if !isRecord {
		return numbers
	}
	return slices.DeleteFunc(numbers, func(s stop) bool { return axisOf(s.before) == unstated && fieldName.MatchString(s.before) })
}

// tie notes what stands before and after each stop of a line.
func tie(stops []stop, arrows bool) {
	labelled := isLabelled(stops)
	for i := range stops {
		s := &stops[i]
		next := len(stops[i].line.Text)
		if i+1 < len(stops) {
			next = stops[i+1].at
		}
		if i > 0 {
			s.link = linkOf(s.before)
		}
		after := s.line.Text[s.end:next]
		// The r of "r1c3" is a label, and only a whole pair takes a direction.
		if labelled && i+1 < len(stops) {
			after = strings.TrimRightFunc(after[:strings.LastIndexFunc(after, unicode.IsLetter)+1], unicode.IsLetter)
			if axisOf(s.before) == axisOf(stops[0].before) || strings.TrimSpace(after) == "→" {
				continue
			}
		}
		s.headings = headingsIn(after, arrows)
		s.terse = strings.HasPrefix(after, ",") || len(strings.Trim(after, plaintext.Separators+":-().")) == 1
	}
}

// findNames takes the words that are wholly names of holes, as "d2" and "d2xd4" are.
func (e *entry) findNames() {
	text := e.Text
	last := 0
	for start := 0; start < len(text) && len(e.names) <= maxStops; start++ {
		end := start
		for end < len(text) && (plaintext.IsLetter(text[end]) || plaintext.IsDigit(text[end])) {
			end++
		}
		before := len(e.names)
		from := last
		for at := start; at < end && len(e.names) <= maxStops; {
			hole, length := Names{}.Decode(text[at:end])
			if length == 0 {
				break
			}
			e.names = append(e.names, stop{hole: hole, line: e.Line, at: at, end: at + length, before: text[from:at]})
			from = at + length
			at = from + max(0, len(glue.FindString(text[from:end]))-1)
		}
		switch word := text[start:end]; {
		case from == end || len(e.names) > before && headingsIn(text[from:end], false) != nil:
			last = from
		case len(e.names) > before || isSpoiltName(word):
			e.odd, e.names = word, slices.Clip(e.names[:before])
		}
		start = end
	}
	if len(e.names) == 0 {
		e.names = nil
	}
}

// isSpoiltName holds for "dd3", but not for "move12".
func isSpoiltName(word string) bool {
	return word != "" && plaintext.IsLetter(word[0]) && plaintext.IsDigit(word[len(word)-1]) && (len(word) <= 4 || !isMoveText(word))
}

// findNumbers leaves out the digits of names, the numbers of moves and the counts of pegs.
func (e *entry) findNumbers() {
	text := e.Text
	last := 0
	label := 1
	for at := 0; at < len(text) && len(e.names)+len(e.numbers) <= maxStops; at++ {
		value, n := plaintext.Number(text[at:])
		if n == 0 {
			continue
		}
		lead := text[last:at]
		rest := text[at+n:]
		near := text[max(0, at-maxBroken):at]
		first := e.numbers == nil
		inBrackets := strings.LastIndexByte(near, '(') > strings.LastIndexByte(near, ')')
		// A wrapped line may go on with any move's number.
		inSequence := value == label || label == 1 && len(e.numbers) == 2 && linkOf(e.numbers[1].before) == linkDash
		word := strings.TrimLeft(rest[:min(len(rest), maxBroken)], " ")
		switch {
		case e.names != nil && (at > 0 && plaintext.IsLetter(text[at-1]) || rest != "" && plaintext.IsLetter(rest[0])):
		// In "18: up" the number is a hole, but the r of "1: r 2 c 4" is no direction.
		case strings.HasSuffix(lead, "#"), isMoveNumber(lead, rest, first, inSequence, inBrackets) &&
			(e.names != nil || rest[0] != ':' || strings.ContainsAny(word, "cC") || headingsIn(word, true) == nil):
			label = value + 1
		case strings.HasPrefix(word, "peg"), strings.HasPrefix(word, "remain"), countsMoves.MatchString(word),
			strings.HasPrefix(word, "left") && (inBrackets || strings.ContainsAny(near, ties) || strings.Contains(near, " to ")):
			last = at + n
		default:
			e.numbers = append(e.numbers, stop{value: value, line: e.Line, at: at, end: at + n, before: lead})
			last = at + n
		}
		at += n
	}
}

// isMoveNumber spots the 3 of "3. 4-1", "3) 4-1", "(3) 4-1" or "Move 3: 4-1".
func isMoveNumber(lead, rest string, first, inSequence, inBrackets bool) bool {
	if len(rest) < 2 || !strings.ContainsAny(rest[:1], ".):") {
		return false
	}
	if rest[0] == ')' && inBrackets {
		return inSequence && strings.HasSuffix(lead, "(") && len(rest) > 2 && rest[1] == ' ' && plaintext.IsDigit(rest[2])
	}
	// At the end of a sentence a full stop follows a hole.
	return first && (rest[0] != ':' || !plaintext.IsDigit(rest[1])) ||
		inSequence && len(lead) < maxBroken && axisOf(lead) == unstated && linkOf(lead) <= linkSpace && !plaintext.IsDigit(rest[1])
}

// leads reports whether only a label and the words of a move come before a line's first stop.
func (s stop) leads() bool {
	_, lead, _ := plaintext.CutKey(s.before)
	return isMoveText(lead)
}

func isMoveWord(word string) bool { return slices.Contains(moveWords, word) || directions[word] != nil }

func isMoveText(text string) bool {
	for word := range plaintext.Words(text) {
		if !isMoveWord(word) {
			return false
		}
	}
	return true
}

// isAside reports whether a line names holes only in passing: "Finish on d4".
func (e entry) isAside(tail string) bool {
	switch first := e.names[0]; {
	case len(e.odd) > 1 && (plaintext.IsDigit(e.odd[1]) || first.leads()):
	case len(e.names) == 1:
		isField := plaintext.Mentions(e.Text, []string{`"from"`, `"to"`, `"over"`})
		if !plaintext.HasWord(e.Text) || first.headings != nil && first.leads() || isField {
			return false
		}
		if first.leads() && countDirections(first.before) > 0 && plaintext.Mentions(first.before, []string{"from"}) {
			return false
		}
		halfJump := strings.ContainsAny(e.Text, ties) || plaintext.Mentions(tail+" ", []string{" to "}) ||
			first.leads() && len(strings.Fields(tail)) == 1 && plaintext.HasWord(tail)
		return !halfJump || plaintext.Mentions(e.Text, captionWords)
	case len(e.names) == 2:
		apart := distance(first.hole, e.names[1].hole)
		return apart == 0 && plaintext.Mentions(e.Text, captionWords) ||
			apart != 2 && e.names[1].link != linkDash && plaintext.Mentions(first.before, captionWords)
	}
	return false
}

// isCaption reports whether a line's numbers belong to a title, a date or a summary.
func (e entry) isCaption() bool {
	first := e.numbers[0]
	_, text, _ := plaintext.CutKey(e.Text)
	isYear := func(s stop) bool { return s.value > 1900 && s.value < 2100 }
	switch {
	case len(e.numbers) > 1 && slices.ContainsFunc(e.numbers[:min(len(e.numbers), 3)], isYear):
		return true
	case len(e.numbers) == 1:
		// Dashes on both sides only set off a heading.
		hasTie := strings.ContainsAny(e.Text[first.end:], ties) && !strings.Contains(first.before, "-") ||
			strings.ContainsAny(first.before, ">→")
		isMove := (first.headings != nil || hasTie) && isMoveText(text)
		return plaintext.HasWord(e.Text) && !strings.Contains(e.Text, `":`) && !isMove
	}
	return plaintext.HasWord(text) && !opensWithJump(e.numbers) && !e.isNumbered() &&
		(plaintext.Mentions(text, captionWords) || e.numbers[1].link == linkSign)
}

// isNumbered holds for a line of several numbers with no prose.
func (e entry) isNumbered() bool {
	if e.numbers == nil {
		return false
	}
	last := e.numbers[len(e.numbers)-1]
	tail := e.Text[last.end:]
	if at := strings.IndexAny(tail, "("+plaintext.Digits); at >= 0 {
		tail = tail[:at]
	}
	return (len(e.numbers) > 1 || last.headings != nil) && e.numbers[0].leads() &&
		(last.headings != nil || !plaintext.HasWord(tail)) && isMoveText(e.Text[e.numbers[0].at:last.at])
}

// isTied holds for a line that surely spells a jump in numbers.
func (e entry) isTied() bool {
	// With a colon after them, as in "Moves 1-5:", the numbers are a label.
	return opensWithJump(e.numbers) && (e.names != nil || e.numbers[0].leads()) &&
		!strings.HasPrefix(e.Text[e.numbers[len(e.numbers)-1].end:], ":")
}

// isTied tells numbers that open with a jump from a grid of digits.
func isTied(numbers []stop) bool {
	joins := func(s stop) bool {
		text := strings.ToLower(strings.Trim(s.before, plaintext.Blanks+"()[]"))
		isMinus := strings.HasSuffix(s.before, "-") && s.link != linkDash && s.value == 1 && !strings.Contains(s.before, ")")
		isSign := s.link >= linkSign && strings.ContainsAny(text, ties+"*") && !isMinus
		return isSign || text == "to" || text == "jumps to" || strings.HasSuffix(text, "over")
	}
	return len(numbers) > 0 && numbers[0].headings != nil ||
		len(numbers) > 1 && (joins(numbers[1]) && numbers[0].value != numbers[1].value || numbers[1].headings != nil) ||
		isLabelled(numbers) ||
		len(numbers) > 3 && strings.Contains(numbers[1].before, ",") && joins(numbers[2])
}

// opensWithJump holds for numbers that are tied, or paired like "(3,1) (3,3)".
func opensWithJump(numbers []stop) bool {
	return isTied(numbers) || len(numbers) > 3 && strings.Contains(numbers[1].before, ",") && strings.Contains(numbers[2].before, ")")
}

// isBrokenJump spots what is left of a jump whose holes are both unreadable.
func isBrokenJump(text string) bool {
	at := strings.IndexAny(text[:min(len(text), maxBroken)], plaintext.Dashes+"→")
	isPart := func(r rune) bool { return unicode.IsLetter(r) || r == '?' }
	if at < 0 || len(text) > maxBroken || plaintext.HasWord(text) {
		return false
	}
	if !strings.ContainsFunc(text[:at], isPart) || !strings.ContainsFunc(text[at:], isPart) {
		return false
	}
	// With one letter throughout, it is a row of a board.
	letters := strings.Join(slices.Collect(plaintext.Words(text)), "")
	return strings.Contains(text, "?") || strings.Trim(letters, plaintext.FirstGlyph(letters)) != ""
}
