package pagoda

import "pegsolitaire/solver/internal/board/topology"

const (
	sieveLanes = 32
	byteBias   = 0x80
	byteTops   = 0x8080_8080_8080_8080
)

// Lanes holds a byte for each pagoda of a Sieve. As a struct of four words it stays in registers.
type Lanes struct{ a, b, c, d uint64 }

// Plus adds weights. A negative weight borrows from the next lane, which comes
// right again once every lane is back between 0 and 255.
func (l Lanes) Plus(w *Lanes) Lanes { return Lanes{l.a + w.a, l.b + w.b, l.c + w.c, l.d + w.d} }

// Enough reports whether no lane's slack is negative.
func (l Lanes) Enough() bool { return l.a&l.b&l.c&l.d&byteTops == byteTops }

func (l *Lanes) addTo(lane int, value int64) {
	*[...]*uint64{&l.a, &l.b, &l.c, &l.d}[lane/8] += uint64(value) << (lane % 8 * 8)
}

// Sieve is a fixed choice of light pagodas, for weighing millions of positions
// from scratch. A Pool suits a search that finds its pagodas as it goes.
type Sieve struct {
	// Empty is the slack of a position with no pegs. Bytes holds what each
	// value of each byte of a position adds to it.
	Empty Lanes
	Bytes [][256]Lanes
	Jumps []Lanes // what each line's jump adds, which is never more than nothing

	board    *topology.Board
	bits     []int
	finishes [][]int
	used     int
}

func newSieve(board *topology.Board, bits []int, size int, finishes [][]int) *Sieve {
	return &Sieve{
		Empty: Lanes{byteTops, byteTops, byteTops, byteTops}, Bytes: make([][256]Lanes, size/8), Jumps: make([]Lanes, len(board.Lines)),
		board: board, bits: bits, finishes: finishes,
	}
}

// Slack adds to a slack the pegs of a word, which begins at the given byte of a position.
func (s *Sieve) Slack(slack Lanes, first int, word uint64) Lanes {
	for i := first; word != 0; i, word = i+1, word>>8 {
		slack = slack.Plus(&s.Bytes[i][uint8(word)])
	}
	return slack
}

// fitsSieve reports whether every slack under p fits a byte.
func fitsSieve(p Pagoda) bool { return p.span() < byteBias }

// room returns how many more pagodas the sieve can take.
func (s *Sieve) room() int { return sieveLanes - s.used }

// add takes a pagoda that fits.
func (s *Sieve) add(p Pagoda) {
	s.Empty.addTo(s.used, -p.Lightest(s.finishes))
	for hole, weight := range p {
		s.Bytes[s.bits[hole]/8][1<<(s.bits[hole]%8)].addTo(s.used, weight)
	}
	for i, line := range s.board.Lines {
		s.Jumps[i].addTo(s.used, -p.Cost(line))
	}
	s.used++
}

// tabulate completes Bytes, once every pagoda is added.
func (s *Sieve) tabulate() {
	for i := range s.Bytes {
		for value := 3; value < 256; value++ {
			if rest := value & (value - 1); rest != 0 {
				s.Bytes[i][value] = s.Bytes[i][rest].Plus(&s.Bytes[i][value-rest])
			}
		}
	}
}
