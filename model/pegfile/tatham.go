package pegfile

import (
	"regexp"
	"strconv"
	"strings"

	"pegsolitaire/model"
)

// maxIDLine is the last line on which a game ID is looked for.
const maxIDLine = 20

var (
	tathamID   = regexp.MustCompile(`(?i)(?:^|[^0-9a-z])(\d{1,4})x(\d{1,4})[a-z]*(?:(?::|%3a)\s*([a-z]*[pho]{3}[a-z]*)|(#|%23)\S)`)
	tathamSize = regexp.MustCompile(`^(\d{1,4})(?:x(\d{1,4}))?`)
	tathamMove = regexp.MustCompile(`^(\d{1,4}),(\d{1,4})-(\d{1,4}),(\d{1,4})$`)
)

// tathamGame is a game ID or saved game of Pegs, from Simon Tatham's Portable
// Puzzle Collection.
type tathamGame struct {
	size        string // such as "7x7cross"
	description line   // P, H or O for each cell: a peg, an empty hole or no hole
	history     []line // "=3,1-3,3" for a jump, "" for a restart
	fault       *Error
}

func findTatham(lines []line) (tathamGame, bool) {
	for i, l := range lines[:min(len(lines), maxIDLine)] {
		if strings.HasPrefix(strings.ToUpper(clip(strings.TrimSpace(l.text), maxQuote)), "SAVEFILE:") {
			return readTathamSave(lines[i:]), true
		}
		if len(l.text) > maxCells {
			continue
		}
		if key, _, _ := cutKey(l.text); knownKey(key) != "" {
			return tathamGame{}, false
		}
		match := tathamID.FindStringSubmatch(l.text)
		if match == nil {
			continue
		}
		game := tathamGame{size: match[1] + "x" + match[2], description: line{l.number, match[3]}}
		if match[4] != "" {
			game.fault = refuse(l.number, "this is a random seed, which only Simon Tatham's Pegs can turn into a board: "+
				"copy the game ID from its Game > Specific menu instead")
		}
		return game, true
	}
	return tathamGame{}, false
}

// readTathamSave reads lines of the form "KEY     :length:value".
func readTathamSave(lines []line) tathamGame {
	var game tathamGame
	position := line{}
	for _, l := range lines {
		key, rest, _ := strings.Cut(l.text, ":")
		_, value, _ := strings.Cut(rest, ":")
		value = strings.TrimSpace(value)
		switch strings.ToUpper(strings.TrimSpace(key)) {
		case "GAME":
			if !strings.EqualFold(value, "Pegs") {
				return tathamGame{fault: refuse(l.number, "this is a saved game of %s, not of Pegs", quote(value))}
			}
		case "PARAMS":
			if game.size == "" {
				game.size = value
			}
		case "CPARAMS":
			game.size = value
		case "DESC":
			game.description = line{l.number, value}
		case "STATEPOS":
			position = line{l.number, value}
		case "MOVE", "SOLVE":
			game.history = append(game.history, line{l.number, "=" + value})
		case "RESTART":
			game.history = append(game.history, line{l.number, ""})
		}
	}
	// The states after STATEPOS were undone.
	state, err := strconv.Atoi(position.text)
	if err != nil || state < 1 || state > len(game.history)+1 || game.description.text == "" {
		return tathamGame{fault: refuse(position.number, "the saved game is incomplete")}
	}
	game.history = game.history[:state-1]
	return game
}

func (g tathamGame) document(opts Options) (Document, *Error) {
	if g.fault != nil {
		return Document{}, g.fault
	}
	pic, err := g.picture()
	if err != nil {
		return Document{}, err
	}
	symbols := newSymbolTable(pic)
	symbols.meanings = map[string]Meaning{"P": Peg, "H": Empty, "O": NoHole}
	if err := symbols.choose(opts.Meanings, nil); err != nil {
		return Document{}, err.settledBy(settingSymbols, symbols.reading())
	}
	reading, holes := symbols.reading(), symbols.holes()
	if len(holes.picture) == 0 {
		return Document{}, refuse(g.description.number, "the board has no holes")
	}
	if lattice, err := (keySet{}).lattice(opts); err != nil {
		return Document{}, err
	} else if lattice != nil {
		reading.Lattice = *lattice
	}
	puzzle, err := holes.puzzle(reading.Lattice)
	if err != nil {
		return Document{}, err
	}
	corner, _ := holes.bounds()
	jumps, err := g.jumps(puzzle, model.Step{Cols: -corner.x / 2, Rows: -corner.y})
	return Document{Puzzle: puzzle, Jumps: jumps, Reading: reading}, err
}

func (g tathamGame) picture() (picture, *Error) {
	at := g.description.number
	size := tathamSize.FindStringSubmatch(strings.ToLower(clip(g.size, maxQuote)))
	if size == nil {
		return nil, refuse(at, "the saved game gives no board size")
	}
	cols, rows := number(size[1]), number(size[1])
	if size[2] != "" {
		rows = number(size[2])
	}
	if cols*rows > maxCells {
		return nil, refuse(at, "the board is %d×%d, and the limit is %d×%d", cols, rows, model.MaxSide, model.MaxSide)
	}
	cells := strings.ToUpper(g.description.text)
	if odd := strings.TrimLeft(cells, "PHO"); odd != "" {
		return nil, refuse(at, "the game ID holds %s, where Pegs has only P, H and O", quote(odd[:glyphLength(odd)]))
	}
	if len(cells) != cols*rows {
		return nil, refuse(at, "the game ID has %d cells, and a %d×%d board needs %d", len(cells), cols, rows, cols*rows)
	}
	pic := make(picture, len(cells))
	for i := range pic {
		pic[i] = cell{x: i % cols * 2, y: i / cols, line: at, symbol: cells[i : i+1]}
	}
	return pic, nil
}

// jumps plays the history since the last restart. Its coordinates count any
// margin without holes, which shift takes off.
func (g tathamGame) jumps(puzzle model.Puzzle, shift model.Step) ([]model.Jump, *Error) {
	history := g.history
	for i, state := range g.history {
		if state.text == "" {
			history = g.history[i+1:]
		}
	}
	game := replay{puzzle: puzzle, pegs: puzzle.Start}
	for _, state := range history {
		move := tathamMove.FindStringSubmatch(clip(state.text[1:], maxQuote))
		if move == nil {
			return nil, refuse(state.number, "%s is not a move of Pegs", quote(state.text[1:]))
		}
		from := model.Hole{Col: number(move[1]), Row: number(move[2])}
		to := model.Hole{Col: number(move[3]), Row: number(move[4])}
		if err := game.play(model.Jump{From: from.Plus(shift), To: to.Plus(shift)}, state.number); err != nil {
			return nil, err
		}
	}
	return game.jumps, nil
}
