package pegfile

import (
	"strconv"
	"strings"

	"pegsolitaire/model"
)

const formatVersion = 1

const (
	keyFormat     = "format"
	keyName       = "name"
	keyAbout      = "about"
	keyLattice    = "lattice"
	keyFinish     = "finish"
	keyGroup      = "group"
	keyDifficulty = "difficulty"
	keyMoves      = "moves"
)

func parseNative(lines []line, opts Options) (Document, *Error) {
	keys := map[string]line{}
	var picture, moves []line
	for _, l := range lines {
		key, value, found := strings.Cut(l.text, ":")
		key = strings.ToLower(strings.TrimSpace(key))
		switch {
		case found && key == keyMoves:
			moves = append(moves, line{l.number, value})
		case found:
			keys[key] = line{l.number, model.PlainText(value)}
		case moves != nil:
			moves = append(moves, l)
		default:
			picture = append(picture, l)
		}
	}
	if v, _ := strconv.Atoi(keys[keyFormat].text); v > formatVersion {
		return Document{}, refuse(keys[keyFormat].number, "this file is in a newer format: upgrade the program")
	}
	spaced, staggered := true, false
	var cells []model.Cell
	for _, l := range picture {
		for x, r := range l.text {
			if r == 'o' || r == '.' {
				cells = append(cells, model.Cell{Hole: model.Hole{Col: x, Row: l.number}, Peg: r == 'o'})
				spaced = spaced && (x == 0 || l.text[x-1] == ' ')
				staggered = staggered || (x-cells[0].Hole.Col)%2 != 0
			} else if r != ' ' && r != '#' {
				return Document{}, refuse(l.number, "%s is not a peg or a hole", quote(string(r)))
			}
		}
	}
	lattice := model.Square
	if spaced && staggered {
		lattice = model.Triangular
	}
	var err error
	if l, ok := keys[keyLattice]; ok {
		if lattice, err = model.ParseLattice(l.text); err != nil {
			return Document{}, refuse(l.number, "%v", err)
		}
	}
	if opts.Lattice != nil {
		lattice = *opts.Lattice
	}
	for i := range cells {
		if h := &cells[i].Hole; spaced && lattice == model.Triangular {
			h.Col = (h.Col + h.Row) / 2
		} else if spaced {
			h.Col /= 2
		}
	}
	p, err := model.NewPuzzle(lattice, cells)
	if err != nil {
		return Document{}, refuse(0, "%v", err)
	}
	p.Name, p.About = keys[keyName].text, keys[keyAbout].text
	if l, ok := keys[keyFinish]; ok {
		if p.Finish, err = p.Board.ParseFinish(l.text); err != nil {
			return Document{}, refuse(l.number, "%v", err)
		}
	}
	jumps, fault := readMoves(moves, p)
	return Document{Puzzle: p, Jumps: jumps, Group: keys[keyGroup].text, Difficulty: keys[keyDifficulty].text}, fault
}

func readMoves(lines []line, p model.Puzzle) ([]model.Jump, *Error) {
	var jumps []model.Jump
	pegs := p.Start
	for _, l := range lines {
		for chain := range strings.FieldsSeq(l.text) {
			names := strings.Split(chain, "-")
			for i := 1; i < len(names); i++ {
				var j model.Jump
				err := j.UnmarshalText([]byte(names[i-1] + "-" + names[i]))
				if err == nil {
					pegs, err = p.Play(pegs, j)
				}
				if err != nil {
					return nil, refuse(l.number, "jump %d (%v): %v", len(jumps)+1, j, err).wrapping(err)
				}
				jumps = append(jumps, j)
			}
		}
	}
	return jumps, nil
}
