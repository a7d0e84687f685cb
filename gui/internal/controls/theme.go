package controls

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"pegsolitaire/themes"
)

// Theme dresses Fyne's own widgets, such as menus and text fields, in the kit's look.
type Theme struct {
	Look *themes.Look
	// Enlarged is as in Kit.
	Enlarged float32
}

// Color implements fyne.Theme.
func (t Theme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	p := &t.Look.Palette
	faint := func(c color.NRGBA, alpha uint8) color.NRGBA {
		c.A = alpha
		return c
	}
	switch name {
	case theme.ColorNameBackground, theme.ColorNameMenuBackground, theme.ColorNameOverlayBackground, theme.ColorNameHeaderBackground:
		return p.Panel
	case theme.ColorNameButton, theme.ColorNameDisabledButton:
		return p.Button
	case theme.ColorNameInputBackground:
		return p.Stage
	case theme.ColorNameForeground:
		return p.Text
	case theme.ColorNamePlaceHolder:
		return p.Muted
	case theme.ColorNameDisabled:
		return Blend(p.Muted, p.Panel, 0.4)
	case theme.ColorNamePrimary, theme.ColorNameHyperlink:
		return p.Accent
	case theme.ColorNameForegroundOnPrimary:
		return p.OnAccent
	case theme.ColorNameFocus, theme.ColorNameSelection:
		return p.Selection
	case theme.ColorNameHover, theme.ColorNamePressed:
		return faint(p.Text, 0x18)
	case theme.ColorNameSeparator, theme.ColorNameInputBorder:
		return p.Line
	case theme.ColorNameScrollBar:
		return faint(p.Muted, 0xA0)
	case theme.ColorNameScrollBarBackground:
		return color.Transparent
	case theme.ColorNameShadow:
		return color.NRGBA{A: 0x20}
	default:
		return theme.DefaultTheme().Color(name, variant)
	}
}

// Font implements fyne.Theme.
func (Theme) Font(style fyne.TextStyle) fyne.Resource { return theme.DefaultTheme().Font(style) }

// Icon implements fyne.Theme.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Size implements fyne.Theme.
func (t Theme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameInputRadius:
		return Radius
	case theme.SizeNameInnerPadding:
		return 7 * (1 + t.Enlarged)
	case theme.SizeNameText:
		return BodySize * (1 + t.Enlarged)
	case theme.SizeNamePadding:
		return 2
	default:
		return theme.DefaultTheme().Size(name)
	}
}
