package symbols

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/grid"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

var (
	// verbs tie a symbol to its meaning, and fillers may stand between the two as well.
	verbs = strings.Fields(`= is are be mean means mark marks marked denote denotes denoted represent represents represented
		stand stands indicate indicates indicated show shows shown drawn signifies for`)
	fillers = strings.Fields(": - – — -> → a an the by as with to used we where there symbol symbols cell cells position positions")
	signs   = strings.Fields(": - – — -> →")
	bullets = strings.Fields("// - * • > #")
	// With one of these, a denial means no hole.
	placeWords = strings.Fields("hole board part place cell square field space spot position used valid playable play allowed available")
	openers    = append(strings.Fields("a A I % ; ! + = _"), bullets...)
	gameWords  = strings.Fields("solitaire puzzle game")
	endWords   = strings.Fields("last final survivor survive end ends stop stops")
	articles   = strings.Fields("a an the each every")
	// Words for a meaning in a legend that are no cells of a picture.
	pegWords   = strings.Fields("counter token tee pawn bead checker stein stift kugel pion bille ficha canica")
	emptyWords = strings.Fields("gap space vacancy unoccupied missing removed absence loch leer frei trou vide hueco vacío")
	// symbolNames are the words for symbols, as in "the dots are pegs".
	symbolNames = map[string]string{
		"dot": ".", "period": ".", "star": "*", "asterisk": "*", "hash": "#", "dash": "-", "zero": "0", "zeroe": "0",
	}
	spacing = strings.NewReplacer("=>", " = ", "=", " = ", ":", " : ", ",", " , ", ";", " , ", "(", " ", ")", " ", "{", " ", "}", " ",
		"“", `"`, "”", `"`, "‘", "'", "’s ", " ", "’", "'", "'s ", " ")
)

// entry is what a legend says of one symbol.
type entry struct {
	symbol  string
	meaning grid.Meaning
	note    plaintext.Line
	force   int // 0 for "1 peg", 1 for "peg: 1", and explicit for a verb or an equals sign
}

const explicit = 2

// readLegend finds entries such as "x = peg", "empty: o" or "let . denote a peg".
func readLegend(notes []plaintext.Line, symbols []string) (legend map[string]entry, conflict *fault.Fault) {
	legend = map[string]entry{}
	for _, note := range notes {
		if len(note.Text) > plaintext.MaxLength {
			continue
		}
		words := legendWords(note.Text, symbols)
		entries, turned := entriesIn(words, symbols, 1), entriesIn(words, symbols, -1)
		if len(turned) > len(entries) {
			entries = turned
		}
		if isUnreadLegend(words, symbols, entries) {
			conflict = cmp.Or(conflict, fault.UnreadLegend.At(note.Number, fault.Quote(note.Text)))
		}
		for _, e := range entries {
			earlier, twice := legend[e.symbol]
			switch {
			case e.force < earlier.force:
			case !twice, e.force > earlier.force, e.meaning == earlier.meaning:
				legend[e.symbol] = entry{e.symbol, e.meaning, note, e.force}
			case e.force == explicit:
				conflict = cmp.Or(conflict, fault.TwoLegends.At(note.Number, fault.Quote(e.symbol)))
			default:
				delete(legend, e.symbol)
			}
		}
	}
	return legend, conflict
}

// isUnreadLegend spots a line that says what a symbol means and gave no entry for it, or that pairs symbols off in order.
func isUnreadLegend(words, symbols []string, entries []entry) bool {
	for at, word := range words {
		isRead := slices.ContainsFunc(entries, func(e entry) bool { return e.symbol == word })
		if slices.Contains(symbols, word) && !isRead && (defines(words, at) || entries == nil && explains(words[at:])) {
			return true
		}
	}
	return entries != nil && slices.Contains(words, "respectively")
}

// defines holds for "x = words", "x words" and "words = x", where the symbol begins or ends a clause.
func defines(words []string, at int) bool {
	isSign := func(i int) bool {
		return i >= 0 && i < len(words) && (words[i] == "=" || !plaintext.IsDigits(words[at]) && slices.Contains(signs, words[i]))
	}
	isWord := func(i int) bool {
		return i >= 0 && i < len(words) && !strings.ContainsFunc(words[i], func(r rune) bool { return !unicode.IsLetter(r) })
	}
	opens := at == 0 || words[at-1] == "," || words[at-1] == ":" || at == 1 && slices.Contains(bullets, words[0])
	closes := at+1 == len(words) || words[at+1] == ","
	// A list of steps counts from 1, and a sentence or a bullet may begin like a symbol.
	isZeroEntry := words[at] == "0" && at+1 < len(words) && words[at+1] == ":" && isWord(at+2)
	isSubject := at == 0 && isWord(1) && len(words[1]) > 1 && !plaintext.IsDigits(words[0]) && !slices.Contains(openers, words[0]) &&
		plaintext.GlyphCount(words[0]) == 1
	return isSubject || opens && (isZeroEntry || isSign(at+1) && isWord(at+2)) ||
		closes && !plaintext.IsDigits(words[at]) && isSign(at-1) && isWord(at-2)
}

// explains holds for a symbol, a verb, and some words about pegs or holes.
func explains(words []string) bool {
	hasMeaning := func(word string) bool { return wordMeaning(word) == grid.Peg || wordMeaning(word) == grid.Empty }
	isTitle := slices.ContainsFunc(words, func(word string) bool { return slices.Contains(gameWords, word) })
	return len(words) > 2 && words[1] != "=" && slices.Contains(verbs, words[1]) && slices.ContainsFunc(words[2:], hasMeaning) &&
		(!plaintext.IsDigits(words[0]) || !isTitle)
}

// isQualified reports whether the rest of a clause may change the meaning that it began with,
// as in "a hole that starts with a marble" or "a peg that must end here".
func isQualified(meaning grid.Meaning, rest, symbols []string) bool {
	negated := false
	for i, word := range rest {
		// What stands before the next symbol may be the meaning of that one.
		isNext := func(n int) bool { return i+n < len(rest) && slices.Contains(symbols, rest[i+n]) }
		if isNext(0) || isNext(2) && rest[i+1] == "=" {
			break
		}
		negated = negated || isNegation(word)
		switch other := wordMeaning(word); {
		case meaning == grid.NoHole:
		case meaning != grid.EmptyFinish && (other == grid.EmptyFinish || slices.Contains(endWords, word)):
			return true
		case meaning == grid.Peg && (negated || slices.Contains(emptyWords, word) || word == "empty" || word == "taken"):
			return true
		case meaning == grid.Empty && (other == grid.Peg && !negated || negated && (word == "board" || word == "used")):
			return true
		}
	}
	return false
}

func legendWords(text string, symbols []string) []string {
	words := strings.Fields(spacing.Replace(text))
	if len(words) > 2 && (words[0] == "#" || words[0] == "*") && words[1] != ":" && !slices.Contains(verbs, words[1]) {
		words = words[1:]
	}
	for i, word := range words {
		// A full stop may end the sentence, even after a symbol.
		words[i] = plaintext.Symbol(word)
		if len(word) > 1 && !slices.Contains(symbols, words[i]) {
			words[i] = plaintext.Symbol(strings.TrimSuffix(word, "."))
		}
		if lower := strings.ToLower(words[i]); !slices.Contains(symbols, words[i]) {
			words[i] = cmp.Or(symbolNames[strings.TrimSuffix(lower, "s")], lower)
		}
	}
	return words
}

// entriesIn pairs each symbol with the meaning after it or, with a step of -1, before it.
func entriesIn(words, symbols []string, step int) (entries []entry) {
	for i, symbol := range words {
		if !slices.Contains(symbols, symbol) || i > 0 && symbol == "-" && slices.Contains(symbols, words[i-1]) {
			continue
		}
		at := i + step
		force := 0
		// As in "each . in the diagram is a peg".
		if step > 0 && i > 0 && slices.Contains(articles, words[i-1]) {
			endsSubject := func(word string) bool { return word == "," || slices.Contains(verbs, word) }
			at += max(0, slices.IndexFunc(words[at:min(len(words), at+6)], endsSubject))
		}
		for ; at >= 0 && at < len(words) && (slices.Contains(verbs, words[at]) || slices.Contains(fillers, words[at])); at += step {
			force = max(force, 1)
			if slices.Contains(verbs, words[at]) {
				force = explicit
			}
		}
		if at < 0 || at == len(words) || plaintext.IsDigits(symbol) && strings.HasSuffix(words[at], "s") && at == i+step {
			continue
		}
		// Read backwards, a meaning may be two words too.
		meaning := phraseMeaning(words[at:])
		if step < 0 {
			meaning = wordMeaning(words[at])
		}
		if step < 0 && at > 0 && meaning != grid.Undecided {
			meaning = cmp.Or(phraseMeaning(words[at-1:at+1]), meaning)
		}
		if meaning != grid.Undecided && (step < 0 || !isQualified(meaning, words[at+1:], symbols)) {
			entries = append(entries, entry{symbol: symbol, meaning: meaning, force: force})
		}
	}
	return entries
}

func isNegation(word string) bool { return word == "no" || word == "not" || word == "without" }

// phraseMeaning reads "empty", "no hole", "not part of the board", "a hole with a peg" and the like.
func phraseMeaning(words []string) grid.Meaning {
	phrase := slices.DeleteFunc(slices.Clone(words[:min(len(words), 5)]), func(word string) bool { return word == "a" || word == "an" })
	phrase = append(phrase, "", "", "")
	switch first := wordMeaning(phrase[0]); {
	case isNegation(phrase[0]) && wordMeaning(phrase[1]) == grid.Peg:
		return grid.Empty
	case isNegation(phrase[0]) && slices.ContainsFunc(phrase, func(word string) bool { return slices.Contains(placeWords, word) }):
		return grid.NoHole
	case slices.Contains(gameWords, phrase[1]):
		return grid.Undecided
	case first == grid.Empty && slices.Contains([]string{"with", "containing", "holding"}, phrase[1]) && !isNegation(phrase[2]):
		return grid.Peg
	default:
		return first
	}
}

func wordMeaning(word string) grid.Meaning {
	word = strings.TrimSuffix(word, "s")
	switch {
	case word == "true", word == "false", word == "null":
		return grid.Undecided
	case word == "finish", word == "target", word == "goal":
		return grid.EmptyFinish
	case slices.Contains(pegWords, word):
		return grid.Peg
	case slices.Contains(emptyWords, word):
		return grid.Empty
	}
	return grid.WordMeaning(word)
}
