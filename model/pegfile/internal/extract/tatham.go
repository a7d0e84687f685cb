package extract

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/grid"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// maxIDLine is the last line on which a game ID is looked for.
const maxIDLine = 20

var tathamID = regexp.MustCompile(`(?i)(?:^|[^0-9a-z])(\d{1,4}x\d{1,4})[a-z]*(?:(?::|%3a)\s*([a-z]*[pho]{3}[a-z]*)|(#|%23)\S)`)

// Tatham finds a game ID or saved game of Pegs, from Simon Tatham's Portable Puzzle
// Collection, that starts in the first lines. In other text it finds no picture and no fault.
func Tatham(lines []plaintext.Line, first int) (Finding, *fault.Fault) {
	for i, l := range lines[:min(first, maxIDLine)] {
		if key, _, _ := plaintext.CutKey(l.Text); strings.EqualFold(key, "SAVEFILE") {
			return savedGame(lines[i:], slices.Clone(lines[:i]))
		}
		if len(l.Text) > grid.MaxCells {
			continue
		}
		if match := tathamID.FindStringSubmatch(l.Text); match != nil && match[3] != "" {
			return Finding{}, fault.RandomSeed.At(l.Number)
		} else if match != nil {
			return gameID(match[1], l.With(match[2]), slices.Concat(lines[:i], lines[i+1:]))
		}
	}
	return Finding{}, nil
}

// gameID reads a size such as "7x7cross", and P, H or O for each cell.
func gameID(size string, description plaintext.Line, rest []plaintext.Line) (found Finding, err *fault.Fault) {
	cols, n := plaintext.Number(size)
	rows, _ := plaintext.Number(strings.TrimLeft(size[n:], "xX"))
	rows = cmp.Or(rows, cols)
	cells := strings.ToUpper(description.Text)
	switch odd := strings.TrimLeft(cells, "PHO"); {
	case cols*rows > grid.MaxCells:
		return found, fault.TooBig.At(description.Number, cols, rows)
	case odd != "":
		return found, fault.OddGameID.At(description.Number, fault.Quote(plaintext.FirstGlyph(odd)))
	case len(cells) != cols*rows:
		return found, fault.ShortGameID.At(description.Number, len(cells), cols, rows, cols*rows)
	}
	found.Meanings = map[string]grid.Meaning{}
	for i := range cells {
		symbol := cells[i : i+1]
		found.Meanings[symbol] = map[string]grid.Meaning{"P": grid.Peg, "H": grid.Empty, "O": grid.NoHole}[symbol]
		found.Picture = found.Picture.Add(i%cols, i/cols, description.Number, symbol)
	}
	found.Members = []plaintext.Line{description.With("lattice:square")}
	found.leave(rest, sourceReach)
	return found, nil
}

// savedGame reads lines of the form "KEY     :length:value", up to the game's current state.
func savedGame(lines, rest []plaintext.Line) (Finding, *fault.Fault) {
	values := map[string]plaintext.Line{}
	var history []plaintext.Line // "3,1-3,3" for a jump, and nothing for a restart
	for _, l := range lines {
		key, value, keyed := plaintext.CutKey(l.Text)
		_, value, _ = strings.Cut(value, ":")
		key = strings.ToUpper(key)
		value = strings.TrimSpace(value)
		switch {
		case !keyed:
			rest = append(rest, l)
		case key == "GAME" && !strings.EqualFold(value, "Pegs"):
			return Finding{}, fault.OtherGame.At(l.Number, fault.Quote(value))
		case key == "MOVE", key == "SOLVE":
			history = append(history, l.With(value))
		case key == "RESTART":
			history = append(history, plaintext.Line{})
		default:
			values[key] = l.With(value)
		}
	}
	size := cmp.Or(values["CPARAMS"].Text, values["PARAMS"].Text)
	state, notANumber := strconv.Atoi(values["STATEPOS"].Text)
	if notANumber != nil || state < 1 || state > len(history)+1 || values["DESC"].Text == "" || size == "" {
		return Finding{}, fault.CutShortSave.At(values["STATEPOS"].Number)
	}
	history = history[:state-1]
	for slices.Contains(history, plaintext.Line{}) {
		history = history[slices.Index(history, plaintext.Line{})+1:]
	}
	found, err := gameID(size, values["DESC"], rest)
	// The coordinates count any margin without holes.
	corner, _ := found.Picture.Holes(found.Meanings).Bounds()
	hole := func(x, y uint16) model.Hole { return model.Hole{Col: int(x) - corner.X/2, Row: int(y) - corner.Y} }
	for _, l := range history {
		var x, y, toX, toY uint16
		_, odd := fmt.Sscanf(l.Text, "%4d,%4d-%4d,%4d\n", &x, &y, &toX, &toY)
		if odd != nil {
			return found, cmp.Or(err, fault.NotAPegsMove.At(l.Number, fault.Quote(l.Text)))
		}
		found.Members = append(found.Members, l.With(fmt.Sprintf("moves:%v-%v", hole(x, y), hole(toX, toY))))
	}
	return found, err
}
