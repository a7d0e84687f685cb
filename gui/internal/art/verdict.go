package art

import "math"

// badge is how a verdict looks. No two share a glyph, nor both an outline and a lightness, so none needs its colour.
type badge struct {
	fill, glyph ink
	square      bool
	strokes     [][]Point
}

var badges = map[Kind]badge{
	Winning: {
		fill: ink{0.03, 0.45, 0.19, 1}, glyph: white,
		strokes: [][]Point{{{-0.075, 0.005}, {-0.022, 0.06}, {0.078, -0.058}}},
	},
	Losing: {
		fill: white, glyph: ink{0.72, 0.1, 0.08, 1}, square: true,
		strokes: [][]Point{{{-0.062, -0.062}, {0.062, 0.062}}, {{-0.062, 0.062}, {0.062, -0.062}}},
	},
	Undecided: {
		fill: ink{0.78, 0.78, 0.8, 1}, glyph: ink{0.12, 0.12, 0.14, 1},
		strokes: [][]Point{
			{{-0.048, -0.045}, {-0.028, -0.078}, {0.012, -0.085}, {0.046, -0.06}, {0.04, -0.022}, {0.002, 0.003}, {0, 0.025}},
			{{0, 0.083}, {0, 0.085}},
		},
	},
}

// verdict is a badge with a tick, a cross or a question mark. With a heading, it points that way.
func (b brush) verdict(s Sprite) func(Point) ink {
	look := badges[s.Kind]
	nose := []Point{{0.06, -0.135}, {0.3, 0}, {0.06, 0.135}}
	pointed := s.Heading != Point{}
	scale := 1.5
	if pointed {
		scale = 1.1
	}
	return func(p Point) ink {
		edge := p.Length() - 0.15*scale
		if look.square {
			edge = p.toSquare(0.135*scale, 0.03)
		}
		if pointed {
			edge = min(edge, turned(p, s.Heading).toPolygon(nose))
		}
		glyph := math.Inf(1)
		for _, stroke := range look.strokes {
			for i := 1; i < len(stroke); i++ {
				glyph = min(glyph, p.toSegment(stroke[i-1].Times(scale), stroke[i].Times(scale)))
			}
		}
		return b.edged(look.fill, look.glyph, edge).with(look.glyph, b.cover(glyph-b.width(0.042*scale)/2))
	}
}
