package pegfile

import (
	"slices"
	"strings"
)

const finishSymbol = "◎"

// How symbols look. A look only counts beside another: see pegOfPair.
var (
	solidSymbols = strings.Fields("1 x * + @ p # ● ⬤ • ◉ ■ ◆ ★ ▲ ♟ ⚫ 🔴 🔵 🟢 🟡 🟠 🟣 🟤")
	ringSymbols  = strings.Fields("o о ο ○ ◯ 〇 ⚪ ⭕")
	openSymbols  = strings.Fields("○ ◯ 〇 ◦ ◌ □ ◇ ☆ △ ⚪ ⭕ 🕳")
	faintSymbols = strings.Fields(". - _")
	dotSymbols   = strings.Fields("· ・ ⋅ ∙")
	wallSymbols  = strings.Fields("# -1 █ ▓ ▒ ░ 🧱")
)

var wordMeanings = map[string]Meaning{
	"peg": Peg, "pin": Peg, "marble": Peg, "ball": Peg, "stone": Peg, "piece": Peg,
	"full": Peg, "filled": Peg, "occupied": Peg, "true": Peg,
	"empty": Empty, "hole": Empty, "vacant": Empty, "free": Empty, "open": Empty, "false": Empty,
	"wall": NoHole, "border": NoHole, "invalid": NoHole, "outside": NoHole, "out": NoHole, "off": NoHole,
	"blocked": NoHole, "void": NoHole, "unused": NoHole, "nohole": NoHole,
	"null": NoHole, "none": NoHole, "nil": NoHole, "nan": NoHole, "undefined": NoHole,
}

// wordMeaning reads a cell that is a word, such as true or Cell::Empty.
func wordMeaning(symbol string) Meaning {
	return wordMeanings[strings.ToLower(symbol[strings.LastIndexAny(symbol, ".:")+1:])]
}

// look returns a symbol in lower case, and without the brackets of "[o]".
func look(symbol string) string {
	if bracketedCell(symbol) == len(symbol) && symbol != "" {
		symbol = strings.TrimSpace(symbol[1 : len(symbol)-1])
	}
	return strings.ToLower(symbol)
}

func looksLikeWall(symbol string) bool {
	return slices.Contains(wallSymbols, symbol) || wordMeaning(symbol) == NoHole
}

func looksEmpty(symbol string) bool {
	s := look(symbol)
	return s == "" || s == "0" || slices.Contains(faintSymbols, s) || slices.Contains(dotSymbols, s) || wordMeaning(s) == Empty
}

// clarity is how surely two symbols tell which is the peg.
type clarity uint8

const (
	unclear clarity = iota
	likely
	certain
)

// pegOfPair says how clearly the first symbol is the peg and the second the hole.
func pegOfPair(peg, empty string) clarity {
	peg, empty = look(peg), look(empty)
	solid, ring := slices.Contains(solidSymbols, peg), slices.Contains(ringSymbols, peg)
	faint := empty == "" || slices.Contains(faintSymbols, empty)
	switch {
	case peg == "1" && empty == "0", peg == "●" && empty == "○", peg == "o" && faint, peg == "p" && empty == "h",
		wordMeaning(peg) == Peg && wordMeaning(empty) != Peg, wordMeaning(empty) == Empty && wordMeaning(peg) != Empty:
		return certain
	case (solid || ring) && faint, solid && slices.Contains(dotSymbols, empty),
		solid && slices.Contains(openSymbols, empty), peg == "p" && empty == "e",
		(peg == "●" || peg == "•") && empty == "o":
		return likely
	}
	return unclear
}

func isClearPair(a, b string) bool { return pegOfPair(a, b) != unclear || pegOfPair(b, a) != unclear }
