package intprog

import (
	"math"

	"gonum.org/v1/gonum/floats"
)

const (
	tolerance     = 1e-6
	noise         = 1e-9
	workPerReport = 1024
	// A demand that is met with less to spare than this is likely to be missed again soon.
	looseBy = 0.4
	// Prices drift back by this share at each solve. Keeping them stops demands from undoing each other's work.
	priceDrift = 0.05
	leastPrice = 1e-3
)

// variable is a jump's count, or else the left side of a demand.
type variable struct {
	line      int // -1 for a demand
	demand    *demand
	value     float64
	low, high float64
}

type row struct {
	variable
	rates []float64 // how it changes with each free variable
}

// tableau looks for fractional counts within bounds, by the dual simplex method.
// It works in floating point, so nothing that it says is believed unchecked.
type tableau struct {
	basis   *Basis
	surplus []int
	rows    []row
	free    []variable // each at one of its bounds
	prices  []float64  // by free variable; they only steer the pivots away from cycles
	leeways []float64  // by free variable
	spare   [][]float64
	solved  bool // every variable is within its bounds
	resets  int  // seeds the prices, so that a failure is not repeated
	pivots  int
	work    int
}

// reset starts again from the basis, with no demands and no rounding errors.
func (t *tableau) reset() {
	for len(t.rows) > 0 {
		t.remove(len(t.rows) - 1)
	}
	for _, v := range t.free {
		if v.demand != nil {
			v.demand.active = false
		}
	}
	t.free = t.free[:0]
	t.prices = t.prices[:0]
	t.pivots = 0
	t.solved = false
	for _, line := range t.basis.free {
		t.resets++
		t.free = append(t.free, variable{line: line})
		t.prices = append(t.prices, 1+jitter(t.resets))
	}
	for r, line := range t.basis.basic {
		v := variable{line: line}
		for h, n := range t.surplus {
			v.value += t.basis.inverse[r][h] * float64(n)
		}
		copy(t.newRow(v), t.basis.rates[r])
	}
}

func (t *tableau) newRow(v variable) (rates []float64) {
	if n := len(t.spare); n > 0 {
		rates = t.spare[n-1]
		t.spare = t.spare[:n-1]
		clear(rates)
	} else {
		rates = make([]float64, len(t.free))
	}
	t.rows = append(t.rows, row{v, rates})
	return rates
}

func (t *tableau) remove(r int) {
	if d := t.rows[r].demand; d != nil {
		d.active = false
	}
	last := len(t.rows) - 1
	t.spare = append(t.spare, t.rows[r].rates)
	t.rows[r] = t.rows[last]
	t.rows = t.rows[:last]
}

// add makes a demand part of the programme.
func (t *tableau) add(d *demand) {
	d.active = true
	rates := t.newRow(variable{line: -1, demand: d, low: float64(d.least), high: math.Inf(1)})
	value := 0.0
	for k, v := range t.free {
		if v.line >= 0 {
			rates[k] = float64(d.times[v.line])
			value += rates[k] * v.value
		}
	}
	for i := range t.rows {
		if r := &t.rows[i]; r.line >= 0 && d.times[r.line] != 0 {
			floats.AddScaled(rates, float64(d.times[r.line]), r.rates)
			value += float64(d.times[r.line]) * r.value
			t.work += len(rates) / 64
		}
	}
	t.rows[len(t.rows)-1].value = value
}

// dropLoose removes the demands that are more than met, since every row slows every pivot.
func (t *tableau) dropLoose() {
	for r := len(t.rows) - 1; r >= 0; r-- {
		if v := &t.rows[r]; v.demand != nil && v.value > v.low+looseBy {
			t.remove(r)
		}
	}
}

// confine gives the counts their bounds.
func (t *tableau) confine(b *bounds) {
	for i := range t.rows {
		if r := &t.rows[i]; r.line >= 0 {
			r.low = float64(b.low(r.line))
			r.high = float64(b.high(r.line))
		} else {
			r.low = float64(r.demand.within(b))
		}
	}
	t.leeways = t.leeways[:0]
	for k := range t.free {
		v := &t.free[k]
		t.prices[k] += priceDrift * (1 + jitter(k+t.pivots) - t.prices[k])
		if v.line < 0 {
			v.low = float64(v.demand.within(b))
		} else {
			v.low = float64(b.low(v.line))
			v.high = float64(b.high(v.line))
		}
		if v.value != v.low && v.value != v.high {
			for i := range t.rows {
				t.rows[i].value += t.rows[i].rates[k] * (v.low - v.value)
			}
			v.value = v.low
		}
		t.leeways = append(t.leeways, v.leeway())
	}
	t.work += len(t.free) / 8
}

func jitter(n int) float64 { return float64(uint32(n+1)*2654435761>>8) / (1 << 26) }

// solve pivots until every variable is within its bounds, or goOn returns false,
// or there is a row, stuck, that no pivot can bring within them.
func (t *tableau) solve(b *bounds, goOn func() bool) (stuck *row) {
	t.confine(b)
	// Stopping now and then lets the caller clear a cycle with a reset.
	for range len(t.free) + 1 {
		r := t.worstRow()
		t.solved = r == nil
		if t.solved {
			break
		}
		k := t.entering(r)
		if k < 0 {
			return r
		}
		t.pivot(r, k)
		if t.work > workPerReport && !goOn() {
			break
		}
	}
	return nil
}

// miss returns what must be added to bring a variable within its bounds.
func (v *variable) miss() float64 {
	if v.value < v.low {
		return v.low - v.value
	} else if v.value > v.high {
		return v.high - v.value
	}
	return 0
}

// worstRow returns the row that is furthest out of bounds, for the length of its rates.
func (t *tableau) worstRow() (worst *row) {
	by := 0.0
	for i := range t.rows {
		r := &t.rows[i]
		if miss := max(r.low-r.value, r.value-r.high); miss > tolerance {
			length := floats.Dot(r.rates, r.rates) + noise
			t.work += len(r.rates) / 64
			if miss*miss > by*length {
				worst = r
				by = miss * miss / length
			}
		}
	}
	return worst
}

// leeway returns the way in which a free variable can leave its bound: 1, -1, or 0 if it is fixed.
func (v *variable) leeway() float64 {
	switch v.high {
	case v.low:
		return 0
	case v.value:
		return -1
	default:
		return 1
	}
}

// entering returns the free variable that mends a row most cheaply, or -1 if none can.
func (t *tableau) entering(r *row) int {
	sign := math.Copysign(1, r.miss())
	prices, leeways, rates := t.prices, t.leeways[:len(t.prices)], r.rates[:len(t.prices)]
	best := -1
	bestRatio := math.MaxFloat32
	for k, price := range prices {
		// The price comes first, since that test is seldom passed and so is well predicted.
		if help := sign * leeways[k] * rates[k]; price < bestRatio*help && help > tolerance {
			best = k
			bestRatio = price / help
		}
	}
	if best < 0 {
		return best
	}
	for k, price := range prices {
		price -= sign * bestRatio * leeways[k] * rates[k]
		if price < leastPrice {
			price = leastPrice * (1 + jitter(k))
		}
		prices[k] = price
	}
	prices[best] = bestRatio
	return best
}

// pivot brings a row's variable to its bound, and swaps it with the kth free one.
func (t *tableau) pivot(r *row, k int) {
	inverse := 1 / r.rates[k]
	change := r.miss() * inverse
	r.value = max(r.low, min(r.high, r.value))
	r.variable, t.free[k] = t.free[k], r.variable
	t.leeways[k] = t.free[k].leeway()
	r.value += change
	floats.Scale(-inverse, r.rates)
	r.rates[k] = inverse
	changed := 4
	for i := range t.rows {
		if other := &t.rows[i]; other != r {
			rate := other.rates[k]
			other.rates[k] = 0
			if rate*rate > noise*noise {
				floats.AddScaled(other.rates, rate, r.rates)
				other.value += rate * change
				changed++
			}
		}
	}
	t.pivots++
	t.work += 1 + changed*len(t.free)/64
}

// amount is how often a jump is made, in a fractional solution.
type amount struct {
	line  int
	times float64
}

// appendAmounts appends the jumps that the solution makes.
func (t *tableau) appendAmounts(amounts []amount) []amount {
	for i := range t.rows {
		if r := &t.rows[i]; r.line >= 0 && r.value > tolerance {
			amounts = append(amounts, amount{r.line, r.value})
		}
	}
	for i := range t.free {
		if v := &t.free[i]; v.line >= 0 && v.value > tolerance {
			amounts = append(amounts, amount{v.line, v.value})
		}
	}
	return amounts
}
