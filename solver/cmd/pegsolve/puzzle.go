package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/model/pack"
	"pegsolitaire/model/pegfile"
)

// puzzleFlags say which puzzle a command is about.
type puzzleFlags struct {
	Puzzle string  `arg:"" help:"A catalogue id, a file, PACK#N, or - for standard input."`
	Start  *string `placeholder:"HOLE" help:"Start from a full board with this hole empty."`
	Finish *string `placeholder:"any|\"HOLE…\"|\"stuck N\"" help:"End with one peg, in exactly these holes, or stuck with N pegs."`
	Marked *string `placeholder:"\"HOLE…\"" help:"Mark these pegs, which may not be jumped over. FROM>TO says where one must end."`
	Labels *string `enum:"names,numbers" placeholder:"names|numbers" help:"How text and pages call the holes. JSON keeps the names."`
	Moves  string  `placeholder:"FILE" help:"Play this move list too."`
	readingFlags
}

// readingFlags settle a file that has two fair readings.
type readingFlags struct {
	Peg     *string `group:"Reading a board" placeholder:"SYMBOL" help:"The symbol for a peg."`
	Empty   *string `group:"Reading a board" placeholder:"SYMBOL" help:"The symbol for an empty hole."`
	NoHole  *string `group:"Reading a board" placeholder:"SYMBOL" help:"The symbol for no hole."`
	Lattice string  `group:"Reading a board" placeholder:"NAME" help:"square, diagonal or triangular."`

	ignored *[]ignoredJSON // where lines that were passed over are listed; nil to name them on standard error
}

// maxNamed is how many lines of a file standard error names as passed over.
const maxNamed = 20

func (f *readingFlags) passOver(name string, lines []pegfile.IgnoredLine) {
	for i, l := range lines {
		switch {
		case f.ignored != nil:
			*f.ignored = append(*f.ignored, ignoredJSON(l))
		case i < maxNamed:
			complain(fmt.Sprintf("%s, line %d: passed over: %.80s", name, l.Line, l.Text))
		case i == maxNamed:
			complain(fmt.Sprintf("%s: and %d more, which show --json lists", name, len(lines)-i))
		}
	}
}

func (f *readingFlags) options() (pegfile.Options, error) {
	opts := pegfile.Options{Meanings: map[string]pegfile.Meaning{}}
	for meaning, symbol := range map[pegfile.Meaning]*string{pegfile.Peg: f.Peg, pegfile.Empty: f.Empty, pegfile.NoHole: f.NoHole} {
		if symbol == nil {
			continue
		}
		text := model.PlainText(*symbol)
		if _, twice := opts.Meanings[text]; twice {
			return opts, fmt.Errorf("%q cannot have two meanings", text)
		}
		opts.Meanings[text] = meaning
	}
	if f.Lattice != "" {
		lattice, err := model.ParseLattice(f.Lattice)
		if err != nil {
			return opts, fmt.Errorf("--lattice: %w", err)
		}
		opts.Lattice = &lattice
	}
	return opts, nil
}

func readInput(path string) (data []byte, name string, err error) {
	if path == "-" {
		data, err = pegfile.LoadFrom(os.Stdin, "standard input")
		return data, "standard input", err
	}
	data, err = pegfile.Load(path)
	return data, path, err
}

func (f *readingFlags) open(source string) (pegfile.Document, error) {
	opts, err := f.options()
	if err != nil {
		return pegfile.Document{}, err
	}
	if entry, found := catalog.Resolve(source); found {
		return onLattice(pegfile.Document{Puzzle: entry.Puzzle}, opts.Lattice)
	}
	if path, number, found := cutPackID(source); found {
		doc, err := packPuzzle(path, number)
		if err != nil {
			return doc, err
		}
		f.passOver(path, doc.Ignored)
		return onLattice(doc, opts.Lattice)
	}
	read := readInput
	if pack.Is(nil, source) {
		read = readPackInput
	}
	data, name, err := read(source)
	if errors.Is(err, fs.ErrNotExist) {
		return pegfile.Document{}, fmt.Errorf(`%w, and "pegsolve boards" lists no such id`, err)
	}
	if err != nil {
		return pegfile.Document{}, err
	}
	doc, err := pegfile.Parse(data, name, opts)
	if pack.Is(data, name) {
		// A lone board is read as one, whatever its file is called.
		p, _ := pack.Parse(data, name)
		if err != nil && !errors.Is(err, pegfile.ErrNotText) || err == nil && len(p.Puzzles) != 1 {
			return pegfile.Document{}, &packError{source, name, data}
		}
	}
	f.passOver(name, doc.Ignored)
	return doc, withAdvice(err)
}

// withAdvice adds to a refusal the flag that would settle it, if there is one.
func withAdvice(err error) error {
	refused, is := errors.AsType[*pegfile.Error](err)
	switch {
	case !is:
	case refused.Setting == "symbols":
		return fmt.Errorf("%w; settle it with --peg SYMBOL, --empty SYMBOL or --no-hole SYMBOL", err)
	case refused.Setting == "lattice":
		return fmt.Errorf("%w; settle it with --lattice square, diagonal or triangular", err)
	}
	return err
}

// onLattice gives a puzzle the lattice that the player chose, if any.
func onLattice(doc pegfile.Document, lattice *model.Lattice) (pegfile.Document, error) {
	old := doc.Puzzle
	if lattice == nil || *lattice == old.Board.Lattice() {
		return doc, nil
	}
	if old.Board.Lattice() == model.Drawn || *lattice == model.Drawn {
		return doc, errors.New("--lattice: a drawn board and a board on a lattice cannot be turned into each other")
	}
	p, err := model.ParseSpelling(lattice.String() + strings.TrimPrefix(old.Spelling(), old.Board.Lattice().String()))
	if err != nil {
		return doc, fmt.Errorf("--lattice: %w", err)
	}
	p.Name = old.Name
	p.Display = old.Display
	doc.Puzzle = p
	return doc, nil
}

// game is a puzzle with the jumps played on it so far.
type game struct {
	puzzle            model.Puzzle
	jumps             []model.Jump
	pegs              model.Position
	remarks, comments map[int]string // by index into jumps
	others            []pegfile.Line
}

// rest returns the problem that is left.
func (g game) rest() model.Puzzle { return g.puzzle.From(g.pegs) }

func (f *puzzleFlags) load() (game, error) {
	doc, err := f.open(f.Puzzle)
	if err != nil {
		return game{}, err
	}
	g := game{puzzle: doc.Puzzle, remarks: doc.Remarks, comments: doc.Comments, others: doc.Others}
	g.jumps = append([]model.Jump{}, doc.Jumps...)
	if f.Start != nil {
		hole, err := g.puzzle.Board.ParseHole(*f.Start)
		if err != nil {
			return g, fmt.Errorf("--start: %w", err)
		}
		g = game{puzzle: g.puzzle.Vacated(hole), jumps: []model.Jump{}}
	}
	g.puzzle, err = f.vary(g.puzzle)
	if err != nil {
		return g, err
	}
	g.pegs, err = g.puzzle.After(g.jumps)
	if err != nil {
		changed := "this finish"
		if f.Marked != nil {
			changed = "these flags"
		}
		return g, fmt.Errorf("%s: with %s, %w", f.Puzzle, changed, err)
	}
	// Under another finish or lattice, an other line may not be a game at all.
	g.others = slices.DeleteFunc(g.others, func(other pegfile.Line) bool {
		_, illegal := g.puzzle.After(other.Jumps)
		if illegal != nil {
			complain(fmt.Sprintf("%s: an other line was passed over, since with these flags %v", f.Puzzle, illegal))
		}
		return illegal != nil
	})
	if f.Moves == "" {
		return g, nil
	}
	return f.playMoves(g)
}

// vary gives a puzzle the finish, the marks and the labels that the flags ask for.
func (f *puzzleFlags) vary(p model.Puzzle) (_ model.Puzzle, err error) {
	if f.Finish != nil {
		p.Finish, err = p.Board.ParseFinish(*f.Finish)
		if err != nil {
			return p, fmt.Errorf("--finish: %w", err)
		}
		p.About = ""
	}
	if f.Marked != nil {
		marks, err := p.Board.ParseMarks(*f.Marked)
		if err == nil {
			p.Start, err = p.Start.WithMarks(marks...)
		}
		if err != nil {
			return p, fmt.Errorf("--marked: %w", err)
		}
		p.About = ""
	}
	if f.Labels != nil {
		p.Display.Numbers = *f.Labels == "numbers"
	}
	return p, nil
}

// playMoves adds the list that --moves names to a game.
func (f *puzzleFlags) playMoves(g game) (game, error) {
	data, name, err := readInput(f.Moves)
	if err != nil {
		return g, err
	}
	more, err := pegfile.ReadMoves(data, name, g.rest())
	if refused, is := errors.AsType[*pegfile.Error](err); is && refused.Vacancy != nil {
		return g, fmt.Errorf("%w; start there with --start %v", err, *refused.Vacancy)
	}
	if err != nil {
		return g, err
	}
	f.passOver(name, more.Ignored)
	g.remarks = withLater(g.remarks, len(g.jumps), more.Remarks)
	g.comments = withLater(g.comments, len(g.jumps), more.Comments)
	g.jumps = append(g.jumps, more.Jumps...)
	g.pegs, err = g.puzzle.After(g.jumps)
	return g, err
}

// withLater adds the words on some jumps that come after so many others.
func withLater(words map[int]string, jumps int, later map[int]string) map[int]string {
	if words == nil {
		words = map[int]string{}
	}
	for i, text := range later {
		words[jumps+i] = text
	}
	return words
}
