package pegfile

import (
	"maps"
	"slices"
	"strings"
)

// legendFillers may stand between a symbol and its meaning.
var legendFillers = strings.Fields("= : - – — -> => → is are means marks denotes represents stands for a an the")

// readLegend finds entries such as "x = peg" or "empty: o" near a picture. One
// entry alone needs an equals sign, since "leave 1 hole" is no legend.
func readLegend(notes []line, symbols []string) map[string]Meaning {
	var readings [2]map[string]Meaning
	explicit := false
	for order := range readings {
		readings[order] = map[string]Meaning{}
		for _, note := range notes {
			if len(note.text) > maxRowLength {
				continue
			}
			before := len(readings[order])
			addEntries(readings[order], legendWords(note.text), symbols, order == 1)
			explicit = explicit || len(readings[order]) > before && strings.Contains(note.text, "=")
		}
	}
	legend := readings[0]
	if len(readings[1]) > len(legend) {
		legend = readings[1]
	}
	maps.DeleteFunc(legend, func(_ string, m Meaning) bool { return m == Undecided })
	if len(legend) < 2 && !explicit {
		return nil
	}
	return legend
}

var legendSpacing = strings.NewReplacer("=>", " = ", "=", " = ", ":", " : ", ",", " , ", ";", " , ", "(", " ", ")", " ", "{", " ", "}", " ")

func legendWords(text string) []string {
	words := strings.Fields(legendSpacing.Replace(text))
	if len(words) > 2 && (words[0] == "#" || words[0] == "*") && words[1] != "=" && words[1] != ":" {
		words = words[1:]
	}
	var merged []string
	for i := 0; i < len(words); i++ {
		word := words[i]
		if len(word) > 2 {
			word = strings.TrimSuffix(word, ".")
		}
		if strings.EqualFold(word, "no") || strings.EqualFold(word, "not") {
			// "no hole", "not a hole" and "not part of the board" against "no peg".
			word = "wall"
			if i+2 < len(words) && words[i+1] == "a" {
				i++
			}
			if i++; i < len(words) && legendMeaning(words[i]) == Peg {
				word = "empty"
			}
		}
		merged = append(merged, symbolText(word))
	}
	return merged
}

func legendMeaning(word string) Meaning {
	word = strings.ToLower(word)
	switch word {
	case "true", "false", "null":
		return Undecided
	case "finish", "target", "goal":
		return EmptyFinish
	}
	return wordMeanings[strings.TrimSuffix(word, "s")]
}

// addEntries pairs each symbol with the meaning after it, or else before it.
func addEntries(legend map[string]Meaning, words, symbols []string, meaningFirst bool) {
	step := 1
	if meaningFirst {
		step = -1
	}
	for i, symbol := range words {
		if !slices.Contains(symbols, symbol) || i > 0 && symbol == "-" && slices.Contains(symbols, words[i-1]) {
			continue
		}
		at := i + step
		for at >= 0 && at < len(words) && slices.Contains(legendFillers, strings.ToLower(words[at])) {
			at += step
		}
		if at < 0 || at == len(words) {
			continue
		}
		meaning := legendMeaning(words[at])
		isCount := isDigits(symbol) && strings.HasSuffix(words[at], "s") && (meaningFirst || at == i+1)
		if meaning == Undecided || isCount {
			continue
		}
		// "A hole with a peg" is a peg.
		if !meaningFirst && meaning == Empty && at+1 < len(words) && words[at+1] == "with" {
			meaning = Peg
		}
		if earlier, listed := legend[symbol]; listed && earlier != meaning {
			meaning = Undecided
		}
		legend[symbol] = meaning
	}
}
