package catalog

import _ "embed" // for the packs

// The packs are embedded as strings, which Find can search without a copy.
var (
	//go:embed shelves/lessons.pegs
	lessons string
	//go:embed shelves/variants.pegs
	variants string
	//go:embed shelves/sweeps.pegs
	sweeps string
	//go:embed shelves/triangles.pegs
	triangles string
	//go:embed shelves/patterns.pegs
	patterns string
	//go:embed shelves/endgames.pegs
	endgames string
	//go:embed shelves/leave.pegs
	leave string
	//go:embed shelves/pictures.pegs
	pictures string
	//go:embed shelves/pairs.pegs
	pairs string
	//go:embed shelves/classic.pegs
	classic string
	//go:embed shelves/large.pegs
	large string
)

// source is a shelf that is not yet read.
type source struct{ id, text string }

// sources stand in order of rising difficulty.
var sources = []source{
	{"lessons", lessons},
	{"variants", variants},
	{"sweeps", sweeps},
	{"triangles", triangles},
	{"patterns", patterns},
	{"endgames", endgames},
	{"leave", leave},
	{"pictures", pictures},
	{"pairs", pairs},
	{"classic", classic},
	{"large", large},
}
