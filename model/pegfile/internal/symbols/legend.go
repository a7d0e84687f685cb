package symbols

import (
	"cmp"
	"slices"
	"strings"

	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/grid"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

var (
	// verbs tie a symbol to its meaning, and fillers may stand between the two as well.
	verbs = strings.Fields(`= is are be mean means mark marks marked denote denotes denoted represent represents represented
		stand stands indicate indicates indicated show shows shown drawn signifies for`)
	fillers  = strings.Fields(": - – — -> → a an the by as with to used we where there symbol symbols cell cells position positions")
	articles = strings.Fields("a an the each every")
	// Words for a meaning in a legend that are no cells of a picture.
	pegWords   = strings.Fields("counter token tee pawn bead checker stein stift kugel pion bille ficha canica")
	emptyWords = strings.Fields("gap space vacancy unoccupied missing removed absence loch leer frei trou vide hueco vacío")
	// symbolNames are the words for symbols, as in "the dots are pegs".
	symbolNames = map[string]string{"dot": ".", "period": ".", "star": "*", "asterisk": "*", "hash": "#", "dash": "-", "zero": "0", "zeroe": "0"}
	spacing     = strings.NewReplacer("=>", " = ", "=", " = ", ":", " : ", ",", " , ", ";", " , ", "(", " ", ")", " ", "{", " ", "}", " ",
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
// One entry alone must be explicit, since "leave 1 hole" is no legend.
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
		if isUnreadLegend(words, symbols, len(entries)) {
			conflict = cmp.Or(conflict, fault.UnreadLegend.At(note.Number, fault.Quote(note.Text)))
		}
		for _, e := range entries {
			switch earlier, twice := legend[e.symbol]; {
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
	for _, e := range legend {
		if e.force == explicit || len(legend) > 1 {
			return legend, conflict
		}
	}
	return nil, conflict
}

// isUnreadLegend spots a sentence on what symbols mean that gave no entry, or that pairs them off in order.
func isUnreadLegend(words, symbols []string, entries int) bool {
	at := slices.IndexFunc(words, func(word string) bool { return slices.Contains(symbols, word) && !plaintext.IsDigits(word) })
	explains := at >= 0 && at+1 < len(words) && words[at+1] != "=" && slices.Contains(verbs, words[at+1]) &&
		slices.ContainsFunc(words[at:], func(word string) bool { return word == "peg" || word == "pegs" })
	return entries == 0 && explains || entries > 0 && slices.Contains(words, "respectively")
}

func legendWords(text string, symbols []string) []string {
	words := strings.Fields(spacing.Replace(text))
	if len(words) > 2 && (words[0] == "#" || words[0] == "*") && words[1] != ":" && !slices.Contains(verbs, words[1]) {
		words = words[1:]
	}
	for i, word := range words {
		// A full stop may end the sentence, even after a symbol.
		if words[i] = plaintext.Symbol(word); len(word) > 1 && !slices.Contains(symbols, words[i]) {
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
		at, force := i+step, 0
		// As in "each . in the diagram is a peg".
		if step > 0 && i > 0 && slices.Contains(articles, words[i-1]) {
			at += max(0, slices.IndexFunc(words[at:min(len(words), at+6)], func(word string) bool { return word == "," || slices.Contains(verbs, word) }))
		}
		for ; at >= 0 && at < len(words) && (slices.Contains(verbs, words[at]) || slices.Contains(fillers, words[at])); at += step {
			if force = max(force, 1); slices.Contains(verbs, words[at]) {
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
		if meaning != grid.Undecided {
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
	case isNegation(phrase[0]):
		return grid.NoHole
	case phrase[1] == "solitaire", phrase[1] == "puzzle", phrase[1] == "game":
		return grid.Undecided
	case first == grid.Empty && slices.Contains([]string{"with", "containing", "holding"}, phrase[1]) && !isNegation(phrase[2]):
		return grid.Peg
	default:
		return first
	}
}

func wordMeaning(word string) grid.Meaning {
	switch word = strings.TrimSuffix(word, "s"); {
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
