package themes

import "image/color"

// light builds a light palette from its backgrounds, texts and accent.
func light(stage, panel, button, selection, text, muted, accent uint32) Palette {
	return Palette{
		Stage: rgb(stage), Panel: rgb(panel), Button: rgb(button), Selection: rgb(selection),
		Text: rgb(text), Muted: rgb(muted), Line: color.NRGBA{A: 0x30}, Accent: rgb(accent), OnAccent: rgb(0xFFFFFF),
		Good: rgb(0x175C33), GoodBack: rgb(0xD9EFDD), Bad: rgb(0x99241A), BadBack: rgb(0xF9DFDA),
	}
}

// dark is light's counterpart.
func dark(stage, panel, button, selection, text, muted, accent uint32) Palette {
	p := light(stage, panel, button, selection, text, muted, accent)
	p.Line = color.NRGBA{0xFF, 0xFF, 0xFF, 0x26}
	p.OnAccent = rgb(0x17130C)
	p.Good = rgb(0xA9EBC1)
	p.GoodBack = rgb(0x21392B)
	p.Bad = rgb(0xFFB9AE)
	p.BadBack = rgb(0x472622)
	return p
}

func marbles() Theme {
	walnut := Material{
		Light: rgb(0xBC8652), Dark: rgb(0x84532C), Edge: rgb(0x54311A), Hole: rgb(0x4A2A14), Grain: 1,
		Peg: Marble, Tints: oneTint(0x1B8BB2), Mark: rgb(0xFFD47E), Halo: rgb(0x38200C),
	}
	oak := walnut
	oak.Light = rgb(0xD09C62)
	oak.Dark = rgb(0xA06B38)
	oak.Edge = rgb(0x734522)
	oak.Hole = rgb(0x5C3719)
	oak.Mark = rgb(0xFFEDB8)
	return Theme{
		ID:    "marbles",
		Light: Look{light(0xEDE4D5, 0xFAF6EE, 0xE9DFCE, 0xF6DFB0, 0x2B2219, 0x615445, 0x8F4E08), oak},
		Dark:  Look{dark(0x1C1B19, 0x272421, 0x38332E, 0x4A3A1C, 0xF0EBE3, 0xB9B0A3, 0xE8A63E), walnut},
	}
}

func tees() Theme {
	pine := Material{
		Light: rgb(0xEBCB94), Dark: rgb(0xCDA064), Edge: rgb(0x96662F), Hole: rgb(0x4C3015), Grain: 1.3,
		// No tee is red or green, which are the verdicts' colours.
		Peg: Tee, Tints: [4]color.NRGBA{rgb(0xF6C21C), rgb(0x2F74D0), rgb(0xF7F4EC), rgb(0x8E5BC8)},
		Mark: rgb(0x12306B), Halo: rgb(0xFFF6E0),
	}
	return Theme{
		ID:    "tees",
		Light: Look{light(0xDDE8DA, 0xFBF9F1, 0xEAE6D6, 0xD8E4F7, 0x22261F, 0x515A4C, 0x1D4FA3), pine},
		Dark:  Look{dark(0x15251E, 0x1C2F27, 0x2B4137, 0x454022, 0xF2F0E6, 0xB4C2B6, 0xF2CB55), pine},
	}
}

func flat() Theme {
	day := Material{
		Light: rgb(0xFFFFFF), Dark: rgb(0xFFFFFF), Edge: rgb(0xCFD5E4), Hole: rgb(0xC3CADC),
		Peg: Disc, Tints: oneTint(0x4B55DD), Mark: rgb(0xD9480F), Halo: rgb(0xFFFFFF),
	}
	night := Material{
		Light: rgb(0x2D3347), Dark: rgb(0x2D3347), Edge: rgb(0x3E4660), Hole: rgb(0x12141D),
		Peg: Disc, Tints: oneTint(0x8593FF), Mark: rgb(0xFFC94D), Halo: rgb(0x12141D),
	}
	return Theme{
		ID:    "flat",
		Light: Look{light(0xE9ECF5, 0xFAFBFE, 0xE4E8F3, 0xDBDFFF, 0x1B1F2E, 0x50576E, 0x414ACB), day},
		Dark:  Look{dark(0x141620, 0x1D202D, 0x2D3244, 0x323966, 0xEDEFF7, 0xB0B6CC, 0xA3AEFF), night},
	}
}

func contrast() Theme {
	day := Look{
		light(0xFFFFFF, 0xFFFFFF, 0xFFFFFF, 0xFFF08A, 0x000000, 0x262626, 0x0030B8),
		Material{
			Light: rgb(0xFFFFFF), Dark: rgb(0xFFFFFF), Edge: rgb(0x000000), Hole: rgb(0xFFFFFF),
			Peg: Disc, Tints: oneTint(0x000000), Mark: rgb(0xD10000), Halo: rgb(0xFFFFFF),
		},
	}
	night := Look{
		dark(0x000000, 0x000000, 0x000000, 0x14347A, 0xFFFFFF, 0xE2E2E2, 0xFFE600),
		Material{
			Light: rgb(0x000000), Dark: rgb(0x000000), Edge: rgb(0xFFFFFF), Hole: rgb(0x000000),
			Peg: Disc, Tints: oneTint(0xFFFFFF), Mark: rgb(0xFFE600), Halo: rgb(0x000000),
		},
	}
	day.Line = day.Text
	day.Outlined = true
	night.Line = night.Text
	night.Outlined = true
	return Theme{ID: "contrast", Light: day, Dark: night}
}
