package pagoda

const (
	// Smaller levels are searched sooner than their pagodas could be found.
	leastToFit = 2048
	// A sieve is fitted again to a level that is so many times as large.
	refitGrowth = 4
)

// Sieves keeps a sieve for each level of a search that is run again and again.
type Sieves struct {
	fitter   *Fitter
	holeBits []int
	size     int
	byDepth  map[int]fitted
}

type fitted struct {
	sieve     *Sieve
	levelSize int
}

// NewSieves returns sieves for positions of size bits, in which each hole has the given bit.
func NewSieves(fitter *Fitter, holeBits []int, size int) *Sieves {
	return &Sieves{fitter, holeBits, size, map[int]fitted{}}
}

// After returns the sieve for what follows a level, or nil. If it needs a new one, it asks for a sample of what follows.
func (s *Sieves) After(depth, levelSize int, sample func() [][]int) *Sieve {
	if levelSize >= max(leastToFit, refitGrowth*s.byDepth[depth].levelSize) {
		s.byDepth[depth] = fitted{s.fitter.Fit(sample(), s.holeBits, s.size), levelSize}
	}
	return s.byDepth[depth].sieve
}
