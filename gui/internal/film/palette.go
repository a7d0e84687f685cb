package film

import (
	"image"
	"image/color"
	"math"
	"slices"
)

// paletteOf picks up to count of the colours in some pictures. Each pick is the one that is worst served so far,
// with a little weight for being common. So the wood gets its shades, and a lone marble or the arrow still gets its own.
func paletteOf(count int, pictures []*image.RGBA) (palette color.Palette) {
	var colours []color.RGBA
	pixels := map[color.RGBA]float64{}
	for _, picture := range pictures {
		for pixel := range slices.Chunk(picture.Pix, 4) {
			c := color.RGBA{pixel[0], pixel[1], pixel[2], pixel[3]}
			if pixels[c] == 0 {
				colours = append(colours, c)
			}
			pixels[c]++
		}
	}
	weights := make([]float64, len(colours))
	needs := make([]float64, len(colours))
	for i, c := range colours {
		weights[i] = math.Pow(pixels[c], 0.6)
		needs[i] = weights[i] * distance(color.RGBA{}, color.RGBA{R: 0xFF, G: 0xFF, B: 0xFF})
	}
	for range min(count, len(colours)) {
		pick := colours[slices.Index(needs, slices.Max(needs))]
		palette = append(palette, pick)
		for i, c := range colours {
			needs[i] = min(needs[i], weights[i]*distance(c, pick))
		}
	}
	return palette
}

// distance is squared.
func distance(a, b color.RGBA) float64 {
	red := float64(a.R) - float64(b.R)
	green := float64(a.G) - float64(b.G)
	blue := float64(a.B) - float64(b.B)
	return red*red + green*green + blue*blue
}
