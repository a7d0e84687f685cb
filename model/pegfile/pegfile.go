// Package pegfile reads and writes .peg files, and reads the boards and move
// lists that people keep in text files, spreadsheets, source code and chat
// messages. Every line is used or reported as passed over, and a text with two
// fair readings is refused, never guessed at.
package pegfile

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/extract"
	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/grid"
	"pegsolitaire/model/pegfile/internal/moves"
	"pegsolitaire/model/pegfile/internal/native"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// MaxSize is the size in bytes of the largest input that is read.
const MaxSize = 1 << 20

// maxRetried is the size in bytes of the largest refused list that is tried in other ways, which keeps a refusal quick.
const maxRetried = 128 << 10

// ErrNoMoves is wrapped by ParseMoves when the text holds no move list at all.
var ErrNoMoves = errors.New("no moves found")

// Document is the content of a file: a puzzle and the jumps played on it.
type Document struct {
	Puzzle     model.Puzzle
	Jumps      []model.Jump   // legal from Puzzle.Start
	Remarks    map[int]string // by index into Jumps; nil if there are none
	Comments   map[int]string // as a Line's
	Others     []Line         // further lines of play, each legal from Puzzle.Start
	Group      string         // the gallery group of a built-in puzzle
	Difficulty string
	Reading    *Reading // how the picture was understood; nil for .peg text
	Ignored    []IgnoredLine
	// InNumbers is set by ReadMoves if the list calls the holes by the numbers that the board can show.
	InNumbers bool
}

// IgnoredLine is a line that was passed over, or the remark on one that was
// used.
type IgnoredLine struct {
	Line int
	Text string
}

// Meaning is what a symbol in a picture stands for.
type Meaning uint8

// The meanings. EmptyFinish and PegFinish are an empty and a full hole that holds a peg at the end.
const (
	Undecided Meaning = iota
	NoHole
	Empty
	Peg
	EmptyFinish
	PegFinish
)

// Symbol is one kind of cell in a picture.
type Symbol struct {
	Text    string // "" is the blank cell
	Count   int
	Meaning Meaning
}

// Reading is how a picture was understood.
type Reading struct {
	Symbols []Symbol // in order of first appearance, the blank cell last
	Lattice model.Lattice
	Ignored []IgnoredLine // in an Error, the lines that have found no use so far
}

// Options are the player's choices, which settle what a text leaves open.
type Options struct {
	Meanings   map[string]Meaning // by Symbol.Text; overrides any inference
	Lattice    *model.Lattice     // overrides inference and the file's key
	LinesAbove int                // for a part of a longer file, added to the number of each line
}

// Parse reads a board in any known spelling. The name is for messages, and a
// .peg extension holds the text to the .peg format. Any error is an *Error.
func Parse(data []byte, name string, opts Options) (Document, error) {
	r := reader{opts: opts}
	lines, err := decode(data)
	for i := range lines {
		lines[i].Number += opts.LinesAbove
	}
	if err == nil {
		err = r.read(lines, isPegFile(name))
	}
	if err == nil {
		return r.doc, nil
	}
	refused := refusal(err, name)
	if r.setting != "" {
		refused.Setting = r.setting
		refused.Reading = r.doc.Reading
		refused.Reading.Ignored = ignored(r.Rest)
	}
	return Document{}, refused
}

// ParseMoves reads a move list and plays it from from.Start. Any error is an *Error.
func ParseMoves(data []byte, name string, from model.Puzzle) ([]model.Jump, error) {
	doc, err := ReadMoves(data, name, from)
	return doc.Jumps, err
}

// ReadMoves is ParseMoves for a caller that wants the Ignored lines too. A .peg
// text or a saved game of Pegs serves as a list of its moves.
func ReadMoves(data []byte, name string, from model.Puzzle) (Document, error) {
	lines, err := decode(data)
	if saved, spoilt := tatham(lines); saved.Picture != nil {
		// The first member is the lattice.
		lines = slices.Concat(saved.Members[1:], saved.Rest)
		err = spoilt
	}
	if err != nil {
		return Document{}, refusal(err, name)
	}
	dialect := native.DialectOf(lines, false)
	lists, unlisted := native.SplitLists(lines, dialect)
	list := slices.Clone(lists.Moves)
	passedOver := slices.Concat(lists.Others...)
	for _, l := range unlisted {
		if key, value := dialect.Key(l.Text); key == "" || key == native.Moves {
			list = append(list, l.With(value))
		} else if isNotationNote(key, value) {
			list = append(list, l)
		} else {
			passedOver = append(passedOver, l)
		}
	}
	slices.SortStableFunc(list, func(a, b plaintext.Line) int { return a.Number - b.Number })
	read := moves.Read
	if lists.Moves != nil {
		read = moves.ReadRemarked
	}
	played, err := read(list, from)
	if err != nil && len(data) <= maxRetried {
		played, err = afterFault(err, list, from)
	}
	if err != nil {
		return Document{}, refusal(err, name)
	}
	doc := Document{Puzzle: from, Jumps: played.Jumps, Remarks: played.Remarks, InNumbers: played.InNumbers}
	doc.Comments = played.Comments(list)
	doc.Ignored = ignored(append(played.Rest, passedOver...))
	return doc, nil
}

// isNotationNote holds for "Format: row, col", which is about the moves and not the file.
func isNotationNote(key, value string) bool {
	return key == native.Format && strings.ContainsFunc(value, unicode.IsLetter) && !strings.ContainsAny(value, plaintext.Digits)
}

// afterFault tries a text that is no legal list as a game in pictures, and then from other starts.
func afterFault(err *fault.Fault, lines []plaintext.Line, from model.Puzzle) (moves.List, *fault.Fault) {
	if !slices.ContainsFunc(lines, moves.HoldsJump) {
		shown, spoilt := moves.ReadPictures(lines, from)
		if shown.Jumps != nil || spoilt != nil && err.Err == nil {
			return shown, spoilt
		}
	}
	return moves.List{}, moves.WithVacancy(err, lines, from)
}

// Kind is what a text holds.
type Kind uint8

// The kinds. An Unclear text is worth trying as both.
const (
	Unclear Kind = iota
	Board
	MoveList
)

// Classify says what a text is meant to be, whether or not it can be read. A
// faulty .peg text is a Board, since its moves belong to no other.
func Classify(data []byte, name string) Kind {
	lines, _ := decode(data)
	hasKey := func(keys ...string) bool { return firstKey(lines, keys) < len(lines) }
	saved, spoilt := tatham(lines)
	if isPegFile(name) || hasKey(native.Format, native.Lattice, native.Finish) || saved.Picture != nil || spoilt != nil {
		return Board
	}
	var r reader
	err := r.read(lines, false)
	if err == nil || hasKey(native.Moves) && (err.Code != fault.NoPicture || hasKey(native.Name, native.About)) {
		return Board
	}
	start := err.Line
	bare := false
	if r.Picture != nil {
		start = r.Picture[0].Line
	}
	for _, l := range lines[:min(len(lines), grid.MaxRows)] {
		switch opens, holds := moves.Spot(l); {
		case !holds:
			bare = bare || opens
		case err.Code == fault.NoPicture || l.Number <= start:
			return MoveList
		case r.Picture != nil && err.Code != fault.SecondPicture:
			return Board
		default:
			return Unclear
		}
	}
	// Bare numbers may be cells or holes.
	if bare || err.Code == fault.NoPicture {
		return Unclear
	}
	return Board
}

func isPegFile(name string) bool { return strings.EqualFold(filepath.Ext(name), ".peg") }

func decode(data []byte) ([]plaintext.Line, *fault.Fault) {
	if len(data) > MaxSize {
		return nil, fault.TooLarge.At(0)
	}
	return plaintext.Lines(data)
}

// tatham looks for a game of Pegs above the first key, whose value may be any text.
func tatham(lines []plaintext.Line) (extract.Finding, *fault.Fault) {
	return extract.Tatham(lines, firstKey(lines, nil))
}

// firstKey returns the index of the first line with one of some keys, or with any key for nil, or else len(lines).
func firstKey(lines []plaintext.Line, keys []string) int {
	for i, l := range lines {
		if key, _ := native.Key(l.Text); key != "" && (keys == nil || slices.Contains(keys, key)) {
			return i
		}
	}
	return len(lines)
}

// ignored leaves out the lines that hold only fences, brackets or box drawing, which are never data.
func ignored(lines []plaintext.Line) (list []IgnoredLine) {
	isContent := func(r rune) bool { return !plaintext.IsBoxLine(r) && !plaintext.IsPunctuation(r) && r != '`' }
	for _, l := range lines {
		if strings.ContainsFunc(l.Text, isContent) && !plaintext.IsFence(l.Text) {
			list = append(list, IgnoredLine{l.Number, strings.TrimSpace(l.Text)})
		}
	}
	slices.SortStableFunc(list, func(a, b IgnoredLine) int { return a.Line - b.Line })
	return list
}
