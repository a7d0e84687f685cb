package beam

// Each style is here for solving sample problems that those before it miss.
var (
	forwardStyles = []Style{
		{Pair: 32, Distance: 32, Edge: 64, Keep: 16, Noise: 12},
		{Pair: 32, Distance: 8, Edge: 64, Noise: 12},
		{Pair: 8, Distance: 32, Edge: 160, Noise: 6},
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

// firstWidths holds the widths of the rounds that settle most problems.
var firstWidths = [...]int{8, 20, 64, 96, 160}

// Plan returns the width and style to try in a round. After the first rounds the
// width doubles only every second one, so that more styles get a turn.
func Plan(round int, backward bool) (width int, style Style) {
	styles := forwardStyles
	if backward {
		styles = backwardStyles
	}
	style = styles[round%len(styles)]
	style.Seed = uint64(round)
	if round < len(firstWidths) {
		return firstWidths[round], style
	}
	return 256 << min((round-len(firstWidths))/2, 17), style
}
