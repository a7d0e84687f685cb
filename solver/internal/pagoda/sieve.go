package pagoda

import "pegsolitaire/solver/internal/topology"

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

func (l *Lanes) add(lane int, value int64) {
	*[...]*uint64{&l.a, &l.b, &l.c, &l.d}[lane/8] += uint64(value) << (lane % 8 * 8)
}

// Sieve is a fixed choice of light pagodas, for weighing millions of unrelated
// positions. A Pool suits a search that goes from each position to the next.
type Sieve struct {
	// Empty is the slack of a position with no pegs. Bytes holds what each
	// value of each byte of a position adds to it.
	Empty Lanes
	Bytes [][256]Lanes

	costs    []Lanes // by line
	board    *topology.Board
	bits     []int
	finishes [][]int
	used     int
}

// NewSieve returns an empty sieve for positions of size bits, in which each hole has the given bit.
func NewSieve(board *topology.Board, bits []int, size int, finishes [][]int) *Sieve {
	return &Sieve{
		Empty: Lanes{byteTops, byteTops, byteTops, byteTops}, Bytes: make([][256]Lanes, size/8), costs: make([]Lanes, len(board.Lines)),
		board: board, bits: bits, finishes: finishes,
	}
}

// FitsSieve reports whether every slack under p fits a byte.
func FitsSieve(p Pagoda) bool { return p.span() < byteBias }

// Room returns how many more pagodas the sieve can take.
func (s *Sieve) Room() int { return sieveLanes - s.used }

// Add takes a pagoda that fits.
func (s *Sieve) Add(p Pagoda) {
	s.Empty.add(s.used, -p.Lightest(s.finishes))
	for hole, weight := range p {
		s.Bytes[s.bits[hole]/8][1<<(s.bits[hole]%8)].add(s.used, weight)
	}
	for i, line := range s.board.Lines {
		s.costs[i].add(s.used, p.Cost(line))
	}
	s.used++
}

// Tabulate completes Bytes, once every pagoda is added.
func (s *Sieve) Tabulate() {
	for i := range s.Bytes {
		for value := 3; value < 256; value++ {
			if rest := value & (value - 1); rest != 0 {
				s.Bytes[i][value] = s.Bytes[i][rest].Plus(&s.Bytes[i][value-rest])
			}
		}
	}
}

// Keep returns the jumps whose cost every lane has the slack to pay.
func (s *Sieve) Keep(slack Lanes, lines []uint16) []uint16 {
	kept, costs := 0, s.costs
	for _, line := range lines {
		cost := &costs[line]
		short := ^((slack.a - cost.a) & (slack.b - cost.b) & (slack.c - cost.c) & (slack.d - cost.d)) & byteTops
		// Counting without a branch, which would be mispredicted a third of the time.
		lines[kept] = line
		kept += int((short>>1 - 1) >> 63)
	}
	return lines[:kept]
}
