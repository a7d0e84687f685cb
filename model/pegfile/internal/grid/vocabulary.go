package grid

import (
	"slices"
	"strings"

	"pegsolitaire/model/pegfile/internal/plaintext"
)

// Meaning is what a symbol stands for.
type Meaning uint8

// The meanings, with the values that pegfile exports.
const (
	Undecided Meaning = iota
	NoHole
	Empty
	Peg
	EmptyFinish
	PegFinish
)

// How symbols look. A look only counts beside another: see PegOfPair.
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

// WordMeaning reads a cell that is a word, such as true or Cell::Empty.
func WordMeaning(symbol string) Meaning {
	return wordMeanings[strings.ToLower(symbol[strings.LastIndexAny(symbol, ".:")+1:])]
}

// Look returns a symbol in lower case, without the brackets of "[o]", and "XX" as one.
func Look(symbol string) string {
	if plaintext.BracketedCell(symbol) == len(symbol) && symbol != "" {
		symbol = strings.TrimSpace(symbol[1 : len(symbol)-1])
	} else if half := len(symbol) / 2; symbol[:half] == symbol[half:] {
		symbol = symbol[:half]
	}
	return strings.ToLower(symbol)
}

// LooksLikeWall holds for the usual symbols and words for no hole.
func LooksLikeWall(symbol string) bool {
	return slices.Contains(wallSymbols, Look(symbol)) || WordMeaning(symbol) == NoHole
}

// LooksFaint holds for a full stop, a hyphen and an underscore.
func LooksFaint(symbol string) bool { return slices.Contains(faintSymbols, symbol) }

// LooksEmpty holds for the usual symbols for an empty hole.
func LooksEmpty(symbol string) bool {
	s := Look(symbol)
	return s == "" || s == "0" || LooksFaint(s) || slices.Contains(dotSymbols, s)
}

// Clarity is how surely two symbols tell which is the peg.
type Clarity uint8

// The clarities, in rising order.
const (
	Unclear Clarity = iota
	Likely
	Certain
)

// PegOfPair says how clearly the first symbol is the peg and the second the hole.
func PegOfPair(peg, empty string) Clarity {
	peg, empty = Look(peg), Look(empty)
	solid, ring := slices.Contains(solidSymbols, peg), slices.Contains(ringSymbols, peg)
	faint := empty == "" || LooksFaint(empty)
	switch {
	case peg == "1" && empty == "0", peg == "●" && empty == "○", peg == "o" && faint, peg == "p" && empty == "h",
		WordMeaning(peg) == Peg && WordMeaning(empty) != Peg, WordMeaning(empty) == Empty && WordMeaning(peg) != Empty:
		return Certain
	case (solid || ring) && faint, solid && slices.Contains(dotSymbols, empty), solid && slices.Contains(openSymbols, empty),
		peg == "p" && empty == "e", (peg == "●" || peg == "•") && empty == "o":
		return Likely
	}
	return Unclear
}

// IsClearPair reports whether either of two symbols is clearly the peg.
func IsClearPair(a, b string) bool { return PegOfPair(a, b) != Unclear || PegOfPair(b, a) != Unclear }
