package plaintext

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	maxKeyLength = 32
	// MaxLength is the longest line, in bytes, that is searched for a row or a note.
	MaxLength = 1024
	// hugeNumber stands for any number too large to be a size or a hole.
	hugeNumber = 1_000_000
)

var (
	dropBlanks = strings.NewReplacer(" ", "", "\t", "")
	dropCells  = strings.NewReplacer("o", "", "O", "", ".", "", "#", "")
)

// IsDigit holds for 0 to 9.
func IsDigit(b byte) bool { return b >= '0' && b <= '9' }

// IsLetter holds for the letters of ASCII.
func IsLetter(b byte) bool { return b|0x20 >= 'a' && b|0x20 <= 'z' }

// IsDigits holds for a whole number with no sign.
func IsDigits(text string) bool { return text != "" && strings.TrimLeft(text, Digits) == "" }

// IsInteger allows a minus sign too.
func IsInteger(text string) bool { return IsDigits(strings.TrimPrefix(text, "-")) }

// Number reads the digits that begin a text.
func Number(text string) (value, length int) {
	for ; length < len(text) && IsDigit(text[length]); length++ {
		value = min(10*value+int(text[length]-'0'), hugeNumber)
	}
	return value, length
}

// IsPunctuation holds for separators, quotes and brackets.
func IsPunctuation(r rune) bool { return strings.ContainsRune(Separators+`"'[]{}()`, r) }

// IsBoxLine holds for the characters that draw boxes.
func IsBoxLine(r rune) bool { return r >= '─' && r <= '╿' }

// Kinds counts the different characters of a text up to a limit, less spaces and the lines of boxes.
func Kinds(text string, limit int) int {
	kinds := make([]rune, 0, 16)
	for _, r := range text {
		if len(kinds) < limit && r != ' ' && !IsBoxLine(r) && !slices.Contains(kinds, r) {
			kinds = append(kinds, r)
		}
	}
	return len(kinds)
}

func isNoLetter(r rune) bool { return !unicode.IsLetter(r) }

// WordIndex returns the offset of the first word in text, or -1. A word has
// more kinds of letter, for its length, than a row of pegs and holes has, or a capital first.
func WordIndex(text string) int {
	for run := range strings.FieldsFuncSeq(text, isNoLetter) {
		kinds := Kinds(strings.ToLower(run), 5)
		length := utf8.RuneCountInString(run)
		first, size := utf8.DecodeRuneInString(run)
		isCapitalised := unicode.IsUpper(first) && !strings.ContainsFunc(run[size:], unicode.IsUpper)
		if kinds >= 3 && isCapitalised || kinds == 3 && length <= 4 || kinds == 4 && length <= 6 || kinds == 5 {
			return strings.Index(text, run)
		}
	}
	return -1
}

// HasWord reports whether WordIndex finds one.
func HasWord(text string) bool { return WordIndex(text) >= 0 }

// Words yields the runs of letters at the start of a text, in lower case.
func Words(text string) iter.Seq[string] {
	return strings.FieldsFuncSeq(strings.ToLower(text[:min(len(text), MaxLength)]), isNoLetter)
}

// Mentions reports whether a text holds one of some lower-case stems.
func Mentions(text string, stems []string) bool {
	text = strings.ToLower(text[:min(len(text), MaxLength)])
	return slices.ContainsFunc(stems, func(stem string) bool { return strings.Contains(text, stem) })
}

// CutKey splits a "key: value" line. Any other line is all value.
func CutKey(text string) (key, value string, found bool) {
	body := strings.TrimLeft(text, Blanks)
	for i, r := range body {
		if i > 0 && (r == ':' || r == '：') {
			return strings.TrimRight(body[:i], Blanks), body[i+utf8.RuneLen(r):], true
		}
		if i > maxKeyLength || !unicode.IsLetter(r) && (i == 0 || !strings.ContainsRune(" \t-_", r)) {
			break
		}
	}
	return "", text, false
}

// IsFence holds for a line that opens or closes code in Markdown.
func IsFence(text string) bool {
	text = strings.TrimLeft(text, Blanks)
	return strings.HasPrefix(text, "```") && !strings.ContainsAny(strings.TrimLeft(text, "`"), " .`") || text == "~~~"
}

// IsComment tells a comment line from a row that begins with the # of no hole,
// even when that row holds a typo.
func IsComment(text string) bool {
	text = strings.TrimLeft(text, Blanks)
	if !strings.HasPrefix(text, "#") {
		return strings.HasPrefix(text, "//") && (!strings.HasSuffix(text, "//") || len(text) == 2)
	}
	if row, _ := CutRowComment(text); strings.ContainsAny(row, "oO.") && strings.Trim(row, "oO.#"+Blanks) == "" {
		return false
	}
	marks := dropBlanks.Replace(text[1:])
	others := utf8.RuneCountInString(dropCells.Replace(marks))
	return others > 2 || others > 0 && 2*others >= utf8.RuneCountInString(marks) || others == 2 && strings.HasPrefix(text, "# ")
}

// IsAxis reports whether text counts at least minLength columns: a b c, or 0 1 2.
func IsAxis(text string, minLength int) bool {
	if len(text) < minLength || len(text) > MaxLength {
		return false
	}
	var last rune
	length, corner := 0, 0
	for _, r := range text {
		r = Narrow(r)
		if r == ' ' || !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			continue
		}
		r |= 0x20
		switch {
		case length > 0 && r == last+1:
			length++
		case length >= 9:
			// Numbers past 9, or letters that skip one.
			return true
		case length > 1 || corner > 3:
			return false
		case r == 'a' || r == '0' || r == '1':
			length = 1
		case length == 1:
			return false
		default:
			corner++
		}
		last = r
	}
	// With two symbols in a run, as in "2 2 0 1 2", it is more likely a row.
	return length >= minLength && (corner == 0 || length >= 5)
}
