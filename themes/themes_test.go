package themes

import (
	"image/color"
	"math"
	"testing"
)

// contrastOf is WCAG 2's contrast ratio.
func contrastOf(a, b color.NRGBA) float64 {
	luminance := func(c color.NRGBA) float64 {
		linear := func(v uint8) float64 {
			if v <= 10 {
				return float64(v) / 255 / 12.92
			}
			return math.Pow((float64(v)/255+0.055)/1.055, 2.4)
		}
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}

func TestTextContrast(t *testing.T) {
	for _, theme := range All() {
		for mode, look := range map[string]Look{"light": theme.Light, "dark": theme.Dark} {
			p := look.Palette
			surfaces := []color.NRGBA{p.Stage, p.Panel, p.Button, p.Selection}
			for name, c := range map[string]struct {
				text  color.NRGBA
				backs []color.NRGBA
			}{
				"text": {p.Text, surfaces}, "muted": {p.Muted, surfaces},
				"accent": {p.Accent, surfaces[:3]}, "on accent": {p.OnAccent, []color.NRGBA{p.Accent}},
				"good": {p.Good, append(surfaces, p.GoodBack)}, "bad": {p.Bad, append(surfaces, p.BadBack)},
			} {
				for _, back := range c.backs {
					if ratio := contrastOf(c.text, back); ratio < 4.5 {
						t.Errorf("%s %s: %s on %v is %.2f:1", theme.ID, mode, name, back, ratio)
					}
				}
			}
		}
	}
}

func TestAnUnknownThemeFallsBackOnTheDefault(t *testing.T) {
	if Find("tees").ID != "tees" || Find("gone").ID != All()[0].ID {
		t.Error("wrong theme")
	}
}
