package pagoda

import (
	"math/bits"
	"slices"

	"pegsolitaire/solver/internal/board/topology"
)

// Samples is the most positions that a sieve is fitted to.
const Samples = 384

const (
	maxCandidates   = 96
	programmeWork   = 2000
	maxLearningWork = 200_000
	// A linear programme is tried on one sample in so many.
	samplesPerProgramme = 4
)

// Fitter finds the pagodas that refute the most of a sample of positions. What it finds lasts from sample to sample.
type Fitter struct {
	board      *topology.Board
	finishes   [][]int
	symmetries []topology.Symmetry
	programme  *Programme
	// candidates holds pagodas, each with its mirror images. A position is dropped
	// whichever way round it is reached only if they are used together.
	candidates [][]Pagoda
}

// NewFitter returns a fitter for finishes that the symmetries preserve as a whole.
func NewFitter(board *topology.Board, finishes [][]int, symmetries []topology.Symmetry) *Fitter {
	return &Fitter{board: board, finishes: finishes, symmetries: symmetries}
}

// sampleSet has a bit for each sampled position.
type sampleSet [Samples / 64]uint64

// Fit returns a sieve for positions of size bits, in which each hole has the
// given bit, or nil if it would drop none of the sample.
func (f *Fitter) Fit(sample [][]int, holeBits []int, size int) *Sieve {
	refuted := f.learn(sample)
	sieve := newSieve(f.board, holeBits, size, f.finishes)
	var dropped sampleSet
	for {
		best, bestRate := -1, 0
		for i, family := range f.candidates {
			gain := 0
			for w, word := range refuted[i] {
				gain += bits.OnesCount64(word &^ dropped[w])
			}
			if rate := gain * 64 / (len(family) + 1); rate > bestRate && len(family) <= sieve.room() {
				best, bestRate = i, rate
			}
		}
		if best < 0 {
			break
		}
		for _, weights := range f.candidates[best] {
			sieve.add(weights)
		}
		for w, word := range refuted[best] {
			dropped[w] |= word
		}
	}
	if dropped == (sampleSet{}) {
		return nil
	}
	sieve.tabulate()
	return sieve
}

// learn adds candidates for positions that none refutes, and returns what each refutes.
func (f *Fitter) learn(sample [][]int) (refuted []sampleSet) {
	var covered sampleSet
	measure := func(family []Pagoda) {
		var s sampleSet
		for _, weights := range family {
			lightest := weights.Lightest(f.finishes)
			for i, pegs := range sample {
				if weights.Weigh(pegs) < lightest {
					s[i/64] |= 1 << (i % 64)
					covered[i/64] |= 1 << (i % 64)
				}
			}
		}
		refuted = append(refuted, s)
	}
	for _, family := range f.candidates {
		measure(family)
	}
	if f.programme == nil {
		f.programme = NewProgramme(f.board)
	}
	surplus := make([]int, len(f.board.Holes))
	limit := f.programme.Work + maxLearningWork
	for i := 0; i < len(sample); i += samplesPerProgramme {
		if covered[i/64]>>(i%64)&1 != 0 || len(f.candidates) == maxCandidates || f.programme.Work > limit {
			continue
		}
		Surplus(surplus, sample[i], f.finishes[i/samplesPerProgramme%len(f.finishes)])
		outcome := f.programme.Solve(surplus, programmeWork)
		if outcome == Refuted && fitsSieve(f.programme.Proof) {
			f.candidates = append(f.candidates, f.family(f.programme.Proof))
			measure(f.candidates[len(f.candidates)-1])
		}
	}
	return refuted
}

func (f *Fitter) family(weights Pagoda) (family []Pagoda) {
	for _, s := range f.symmetries {
		image := make(Pagoda, len(weights))
		for hole, weight := range weights {
			image[s[hole]] = weight
		}
		if !slices.ContainsFunc(family, func(known Pagoda) bool { return slices.Equal(known, image) }) {
			family = append(family, image)
		}
	}
	return family
}
