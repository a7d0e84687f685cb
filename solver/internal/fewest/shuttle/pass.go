package shuttle

import (
	"math"
	"math/rand/v2"
	"slices"

	"pegsolitaire/solver/internal/board/bitboard"
)

// The guide is taken from this many positions of a level.
const guideSamples = 128

// pass is one run of the beam, from one end toward the other.
type pass[B bitboard.Bits] struct {
	*Shuttle[B]
	*end[B]
	leaning
	other  *end[B]
	style  *Style
	width  int
	lesson float64 // the strength of the guide that it leaves the other end

	fixed   []float64 // points for a peg in each hole, at every level
	weights []int32   // the same with the guide, for the level that is being made
	holes   []int
	legal   []uint16
}

// run returns the best meeting with the other end's last pass, or one of math.MaxInt moves.
func (p *pass[B]) run(random *rand.Rand) meeting[B] {
	p.fixed = p.weigh(p.places, p.sign, random)
	p.weights = make([]int32, len(p.places))
	best := meeting[B]{moves: math.MaxInt}
	for depth := 1; depth <= p.jumps; depth++ {
		p.levels[depth] = p.levels[depth][:0]
		if len(p.levels[depth-1]) == 0 || p.meter.Err() != nil {
			continue
		}
		p.weighJumps(depth)
		p.propose(depth)
		p.choose(depth)
		p.meet(depth, &best)
		p.teach(depth)
	}
	return best
}

func (p *pass[B]) weighJumps(depth int) {
	for h, points := range p.guides[depth] {
		p.weights[h] = int32(math.Round(float64(points) + p.fixed[h]))
	}
	for i, jump := range p.layout.Lines {
		p.lines[i].change = p.sign * (p.weights[jump.To] - p.weights[jump.From] - p.weights[jump.Over])
	}
}

// propose scores every jump of the last level.
func (p *pass[B]) propose(depth int) {
	last := p.levels[depth-1]
	work := 0
	p.reset(p.width)
	var zero int32
	for i := range last {
		e := &last[i]
		facing := bitboard.Xor(e.pegs, p.flip)
		d := p.ledger.Of(e.pegs)
		base := pointsPerMove*int32(e.moves) + p.sign*p.debt*int32(d.Moves) - p.pair*int32(e.pairs)
		p.holes = p.layout.AppendPegs(p.holes[:0], e.pegs)
		for _, h := range p.holes {
			base += p.weights[h]
		}
		p.legal = p.layout.AppendJumps(p.legal[:0], facing)
		if i == 0 {
			zero = base - scoreBuckets/2 // the best comes first, and no jump changes a score by so much
		}
		base -= zero
		work += 2 + len(p.legal)/2
		for _, n := range p.legal {
			line := &p.lines[n]
			score := base + line.change - p.pair*int32(line.pairsGained(&facing)) +
				pointsPerMove*int32(oneIf(!bitboard.Meets(&e.movers, &line.begin))) -
				p.sign*p.debt*int32(oneIf(bitboard.Meets(&d.Payers, &line.begin)))
			if score < p.cutoff {
				p.file(score, i, n)
			}
		}
	}
	p.meter.Spend(work + p.ledger.TakeWork())
}

// choose fills a level with the best different candidates.
func (p *pass[B]) choose(depth int) {
	last := p.levels[depth-1]
	next := slices.Grow(p.levels[depth], min(p.width, len(p.candidates)))
	p.index.Reset(p.width)
	for c := range p.best() {
		if len(next) == p.width {
			break
		}
		parent, line := &last[c.parent], &p.lines[c.line]
		pegs := bitboard.Xor(parent.pegs, p.layout.Flips[c.line])
		moves := int16(parent.after(line))
		n, fresh := p.index.Add(pegs)
		switch {
		case fresh:
			facing := bitboard.Xor(parent.pegs, p.flip)
			next = append(next, entry[B]{pegs, line.end, moves, parent.pairs + int16(line.pairsGained(&facing))})
		case moves < next[n].moves:
			next[n].moves = moves
			next[n].movers = line.end
		case moves == next[n].moves:
			next[n].movers = bitboard.Or(next[n].movers, line.end)
		}
	}
	p.levels[depth] = next
}

// teach makes a level the other end's guide.
func (p *pass[B]) teach(depth int) {
	entries, guide := p.levels[depth], p.other.guides[p.jumps-depth]
	if len(entries) == 0 {
		return
	}
	pegs := make([]int, len(guide))
	samples := 0.0
	for i := 0; i < len(entries); i += 1 + len(entries)/guideSamples {
		p.holes = p.layout.AppendPegs(p.holes[:0], entries[i].pegs)
		for _, h := range p.holes {
			pegs[h]++
		}
		samples++
	}
	for h := range guide {
		share := float64(pegs[h]) / samples
		guide[h] = float32(p.lesson*math.Log((1-share+p.style.doubt)/(share+p.style.doubt)) - p.style.echo*float64(p.guides[depth][h]))
	}
}
