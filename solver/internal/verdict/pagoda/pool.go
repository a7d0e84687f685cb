package pagoda

import (
	"math/bits"

	"pegsolitaire/solver/internal/board/topology"
)

const (
	slackWords = 16
	// PoolSize is how many pagodas a Pool keeps.
	PoolSize = 4 * slackWords
	laneBias = 0x8000
	laneTops = 0x8000_8000_8000_8000
)

// Slack holds, for each pagoda of a Pool, how much heavier a position is than
// the finish. Each is a 16-bit lane whose top bit clears when it goes negative,
// so one subtraction tests four pagodas.
type Slack [slackWords]uint64

// Pool keeps the pagodas that have lately pruned the most. It is for one goroutine.
type Pool struct {
	lines   []topology.Line
	pagodas []Pagoda
	costs   []Slack // by line
	hits    [PoolSize]uint32
	added   int
}

// NewPool returns an empty pool.
func NewPool(board *topology.Board) *Pool { return &Pool{lines: board.Lines} }

// Len returns how many pagodas the pool holds.
func (p *Pool) Len() int { return len(p.pagodas) }

// Add copies a pagoda in, over the least useful one if the pool is full, and
// returns its lane. Slacks must then be measured again for that lane. It
// returns -1 for a pagoda too heavy for a lane.
func (p *Pool) Add(pagoda Pagoda) int {
	if pagoda.span() >= laneBias {
		return -1
	}
	if p.costs == nil {
		p.costs = make([]Slack, len(p.lines))
	}
	lane := len(p.pagodas)
	if lane < PoolSize {
		p.pagodas = append(p.pagodas, make(Pagoda, len(pagoda)))
	} else {
		lane = p.evict()
	}
	copy(p.pagodas[lane], pagoda)
	for i, l := range p.lines {
		p.costs[i].set(lane, uint64(pagoda.Cost(l)))
	}
	return lane
}

func (p *Pool) evict() int {
	lane := 0
	for i, hits := range p.hits {
		if hits < p.hits[lane] {
			lane = i
		}
	}
	// A newcomer gets a head start, and old glory fades.
	p.hits[lane] = 2*p.hits[lane] + 8
	p.added++
	if p.added%16 == 0 {
		for i := range p.hits {
			p.hits[i] /= 2
		}
	}
	return lane
}

func (s *Slack) set(lane int, value uint64) {
	shift := lane % 4 * 16
	s[lane/4] = s[lane/4]&^(0xFFFF<<shift) | value<<shift
}

// MeasureLane sets one lane for pegs against the lightest of the finishes.
func (p *Pool) MeasureLane(s *Slack, lane int, pegs []int, finishes [][]int) {
	s.set(lane, uint64(laneBias+p.pagodas[lane].Weigh(pegs)-p.pagodas[lane].Lightest(finishes)))
}

// Measure sets every lane.
func (p *Pool) Measure(s *Slack, pegs []int, finishes [][]int) {
	for w := range s {
		s[w] = laneTops
	}
	for lane := range p.pagodas {
		p.MeasureLane(s, lane, pegs, finishes)
	}
}

// Spent reports whether some pagoda shows the position to be lost.
func (s *Slack) Spent() bool {
	all := uint64(laneTops)
	for _, word := range s {
		all &= word
	}
	return all != laneTops
}

// Advance sets child to the slack after a jump, or reports false if that loses.
func (p *Pool) Advance(parent *Slack, line uint16, child *Slack) bool {
	if p.costs == nil {
		*child = *parent
		return true
	}
	cost := &p.costs[line]
	for w := 0; w < slackWords; w += 4 {
		a := parent[w] - cost[w]
		b := parent[w+1] - cost[w+1]
		c := parent[w+2] - cost[w+2]
		d := parent[w+3] - cost[w+3]
		child[w] = a
		child[w+1] = b
		child[w+2] = c
		child[w+3] = d
		if a&b&c&d&laneTops != laneTops {
			p.credit(child, w)
			return false
		}
	}
	return true
}

func (p *Pool) credit(s *Slack, w int) {
	for s[w]&laneTops == laneTops {
		w++
	}
	p.hits[w*4+bits.TrailingZeros64(^s[w]&laneTops)/16]++
}
