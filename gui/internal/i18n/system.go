package i18n

import (
	"encoding/json"
	"io"
	"log"
	"slices"
	"sync"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"
	"github.com/go-text/typesetting/fontscan"
)

// systemFonts reads the index that Fyne keeps for its own fallback fonts.
var systemFonts = sync.OnceValue(func() []fontscan.Footprint {
	fonts, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), "") // none, then
	return fonts
})

// HasFont reports whether a language can be drawn without a missing glyph.
// Fyne's own font has all but the Chinese and Japanese characters.
func HasFont(l Language) bool {
	foreign := func(r rune) bool { return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) }
	if !slices.ContainsFunc([]rune(l.Name), foreign) {
		return true
	}
	for _, r := range string(l.file()) {
		if foreign(r) && !slices.ContainsFunc(systemFonts(), func(font fontscan.Footprint) bool { return font.Runes.Contains(r) }) {
			return false
		}
	}
	return true
}

// ShareWithFyne gives Fyne our words for Quit and for the menu of a text field. It
// cannot be told which language to use, so they are filed under the system's.
func ShareWithFyne() {
	data, _ := json.Marshal(map[string]string{ // strings always can be
		"Quit":       T("Quit"),
		"Cut":        T("Cut"),
		"Copy":       T("Copy"),
		"Paste":      T("Paste"),
		"Select all": T("Select all"),
		"Undo":       T("Undo"),
		"Redo":       T("Redo"),
	})
	if err := lang.AddTranslationsForLocale(data, lang.SystemLocale()); err != nil {
		fyne.LogError("translating Fyne's menus", err)
	}
}
