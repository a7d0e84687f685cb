package settings

import (
	"slices"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/prefs"
	"pegsolitaire/gui/internal/store"
)

// languages offers those that the system has a font for. changed is called after one is chosen.
func languages(k *controls.Kit, p *prefs.Prefs, changed func()) fyne.CanvasObject {
	codes := []string{""}
	labels := []string{i18n.T("As the system")}
	for _, l := range i18n.Languages {
		if i18n.HasFont(l) {
			codes = append(codes, l.Code)
			labels = append(labels, l.Name)
		}
	}
	chosen := max(0, slices.Index(codes, p.Language))
	options := k.Options(labels, chosen, func(i int) {
		p.Change(func(settings *store.Settings) { settings.Language = codes[i] })
		changed()
	})
	if len(codes) > len(i18n.Languages) {
		return options.Container
	}
	note := k.Paragraph(i18n.T("Japanese and Chinese need a font that has their characters, such as Noto Sans CJK."))
	return controls.Column(2, options.Container, note)
}
