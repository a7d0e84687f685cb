// Package learn finds solutions of few moves, with a beam that teaches itself which positions are good.
//
// The beam goes a whole move at a time, and scores a position by its debt and by the patterns of pegs in
// small patches of the board. After each pass, the patterns' weights are corrected by how the
// positions turned out. So it learns, for one problem, what strands a peg and what sets up a long move. It proves nothing.
package learn

import (
	"math/bits"
	"math/rand/v2"
	"unsafe"

	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/fewest/regions"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/verdict/pagoda"
)

const (
	// A run makes so many passes to learn from. In each, every hole has a random weight of about so many moves.
	lessons     = 40
	lessonNoise = 0.18
	firstWidth  = 8
	// A lesson may take so many moves more than the best line, since a pass that wins teaches the most.
	leeway = 1
	// No pass is wider than a run's work would pay for at this price.
	leastWorkPerNode = 24
	// A run's last pass is as wide as this share of its work allows.
	lastPassShare = 0.25
)

// Beam belongs to one goroutine.
type Beam[B bitboard.Bits] struct {
	mover[B]
	meter    *meter.Meter
	start    B
	finishes []B
	fitter   *pagoda.Fitter
	random   *rand.Rand
	nodes    []node[B]
	levels   []int // where each begins in nodes, and where the last ends
	reported int   // work
}

// New returns a beam from a start that is not won.
func New[B bitboard.Bits](layout *bitboard.Layout[B], m *meter.Meter, start B, finishes []B, followed *regions.Regions[B]) *Beam[B] {
	return &Beam[B]{
		mover: mover[B]{
			layout:    layout,
			ledger:    regions.NewLedger(followed),
			linesFrom: layout.LinesFrom(),
			holeNoise: make([]float32, len(layout.Holes)),
			lineNoise: make([]float32, len(layout.Lines)),
			stages:    make([]stage[B], bitboard.Count(start)),
		},
		meter:    m,
		start:    start,
		finishes: finishes,
	}
}

// Task is one run of a beam.
type Task struct {
	Seed  uint64
	Work  int   // about how much it may do
	Bytes int64 // its passes are narrowed to fit in so many
	Limit int   // only a solution of fewer moves is wanted
}

// Run begins with nothing learned, and makes passes of growing width. What a run learns draws it ever closer to
// one way of playing, so several runs do better than one long one. It returns its best solution if that is under the limit.
func (b *Beam[B]) Run(t Task) (best []uint16) {
	var n node[B]
	each := int64(t.Limit+leeway+4) * int64(unsafe.Sizeof(n))
	mostWidth := min(int64(1+t.Work/(t.Limit*leastWorkPerNode)), min(t.Bytes, b.meter.Room())/each)
	reserved := mostWidth > 0 && b.meter.Reserve(each*mostWidth)
	if !reserved {
		return nil
	}
	defer b.meter.Release(each * mostWidth)
	b.begin(t.Seed)
	defer b.forget()
	try := func(width float64, limit int, noise float64) (work int) {
		before := b.work
		lines := b.pass(int(max(1, min(width, float64(mostWidth)))), limit, noise)
		moves := len(b.levels) - 1
		if lines != nil && moves < t.Limit {
			best = lines
			t.Limit = moves
		}
		return b.work - before
	}
	workPerWidth := float64(t.Work) * shareOf(0) / firstWidth
	for lesson := range lessons {
		width := float64(t.Work) * shareOf(lesson) / workPerWidth
		work := try(width, t.Limit+leeway, lessonNoise)
		going := b.report()
		if !going {
			return best
		}
		b.refit(lesson)
		b.study()
		// A pass that dies early says little about the next, so the forecast moves only halfway.
		workPerWidth = (workPerWidth + float64(work)/width) / 2
	}
	try(float64(t.Work)*lastPassShare/workPerWidth, t.Limit-1, 0)
	b.report()
	return best
}

// shareOf returns the share of a run's work that a lesson gets. Each gets more than the one before.
func shareOf(lesson int) float64 {
	const head = 5
	return (1 - lastPassShare) * float64(2*(lesson+head)) / float64(lessons*(lessons+2*head))
}

func (b *Beam[B]) begin(seed uint64) {
	b.random = rand.New(rand.NewPCG(seed, 1))
	b.estimate = newEstimate(b.layout, b.random)
	b.fitter = pagoda.NewFitter(b.layout.Board, b.layout.PegsOfEach(b.finishes), b.layout.Identity().Symmetries)
	b.sieve = nil
}

func (b *Beam[B]) forget() {
	b.nodes = nil
	b.chooser = chooser[B]{}
}

// refit finds pagodas against the positions that the beam now favours, each time that the lessons have doubled.
func (b *Beam[B]) refit(lesson int) {
	if bits.OnesCount(uint(lesson)) > 1 {
		return
	}
	sample := b.layout.SampleAfter(len(b.nodes), pagoda.Samples, func(i int) B { return b.nodes[i].pegs })
	b.sieve = b.fitter.Fit(sample, b.layout.Bit, 64*len(b.start))
}

func (b *Beam[B]) jumpsLeft(p B) int { return bitboard.Count(p) - bitboard.Count(b.finishes[0]) }

// report tells the meter of the work done, and returns whether the run may go on.
func (b *Beam[B]) report() (going bool) {
	b.work += b.ledger.TakeWork()
	going = b.meter.Spend(b.work - b.reported)
	b.reported = b.work
	return going
}
