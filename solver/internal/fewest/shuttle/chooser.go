package shuttle

import (
	"iter"
	"unsafe"
)

const (
	scoreBuckets = 2048
	// A level is chosen from this many times its width in candidates, since many are the same position.
	spare = 6
	// A level comes best first, so the cutoff soon falls, and few times that many candidates are filed.
	chooserBytesPerWidth = 4*spare*int(unsafe.Sizeof(candidate{})) + 32
)

// candidate is a jump from a position of the last level.
type candidate struct {
	parent int32
	next   int32 // in the same bucket, counted from one
	line   uint16
}

// chooser sorts candidates by score.
type chooser struct {
	candidates []candidate
	buckets    [scoreBuckets]int32 // the last candidate of each score, counted from one
	counts     [scoreBuckets]int32
	// No score of cutoff or more is wanted, once enough candidates are below it.
	cutoff, below, enough int32
}

func (c *chooser) reset(width int) {
	c.candidates = c.candidates[:0]
	c.buckets = [scoreBuckets]int32{}
	c.counts = [scoreBuckets]int32{}
	c.cutoff = scoreBuckets
	c.below = 0
	c.enough = int32(spare * width)
}

// file takes a candidate whose score is under the cutoff.
func (c *chooser) file(score int32, parent int, line uint16) {
	score = max(0, score)
	c.candidates = append(c.candidates, candidate{int32(parent), c.buckets[score], line})
	c.buckets[score] = int32(len(c.candidates))
	c.counts[score]++
	for c.below++; c.below-c.counts[c.cutoff-1] >= c.enough; {
		c.cutoff--
		c.below -= c.counts[c.cutoff]
	}
}

// best yields the candidates under the cutoff, the lowest score first.
func (c *chooser) best() iter.Seq[candidate] {
	return func(yield func(candidate) bool) {
		for _, at := range c.buckets[:c.cutoff] {
			for ; at != 0; at = c.candidates[at-1].next {
				if !yield(c.candidates[at-1]) {
					return
				}
			}
		}
	}
}
