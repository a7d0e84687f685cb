package beam

// The styles were picked greedily from 300 random ones, each for solving the
// most sample problems that those before it had missed.
var (
	forwardStyles = []Style{
		{Pair: 32, Distance: 32, Edge: 64, Keep: 16, Noise: 12},
		{Pair: 32, Distance: 8, Edge: 64, Noise: 12},
		{Pair: 16, Distance: 16, Edge: 32, Keep: 64, Noise: 6},
		{Pair: 16, Distance: 4, Noise: 12},
		{Pair: 8, Distance: 4, Edge: 48, Keep: 96, Noise: 4},
	}
	backwardStyles = []Style{
		{Pair: 32, Distance: 8, Edge: 32, Keep: 32, Noise: 12},
		{Pair: 32, Distance: 4, Edge: 64, Keep: 64, Noise: 12},
		{Pair: 32, Distance: 24, Noise: 12},
		{Pair: 16, Noise: 12},
		{Pair: 8, Distance: 8, Keep: 64, Noise: 8},
	}
)

const quickRounds = 5

// Plan returns the width and style to try in a round. The width doubles each
// round at first, and later every second round, so that more styles get a turn.
func Plan(round int, backward bool) (width int, style Style) {
	styles := forwardStyles
	if backward {
		styles = backwardStyles
	}
	style = styles[round%len(styles)]
	style.Seed = uint64(round)
	return 8 << min(round, quickRounds+max(0, round-quickRounds)/2, 22), style
}

// PlanFewMoves is Plan for solutions with few moves.
func PlanFewMoves(round int, backward bool) (width int, style Style) {
	width, style = Plan(round+quickRounds, backward)
	style.Move = []float64{64, 128, 96}[round%3]
	return width, style
}
