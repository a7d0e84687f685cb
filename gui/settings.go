package gui

import (
	"slices"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/themes"
)

func (w *window) showSettings() {
	s := w.session
	names := map[string]string{"marbles": i18n.T("Marbles"), "tees": i18n.T("Golf tees"), "flat": i18n.T("Flat"), "contrast": i18n.T("High contrast")}
	var ids, labels []string
	for _, t := range themes.All() {
		ids, labels = append(ids, t.ID), append(labels, names[t.ID])
	}
	theme := w.options(labels, slices.Index(ids, themes.Find(s.Settings.Theme).ID), func(i int) {
		s.Configure(func(settings *store.Settings) { settings.Theme = ids[i] })
	})
	modes := []string{"", "light", "dark"}
	mode := w.options([]string{i18n.T("As the system"), i18n.T("Light"), i18n.T("Dark")}, max(0, slices.Index(modes, s.Settings.Mode)), func(i int) {
		s.Configure(func(settings *store.Settings) { settings.Mode = modes[i] })
	})
	animate := w.Button(controls.Face{Label: i18n.T("Animate jumps and wins"), Style: controls.Check, On: !s.Settings.NoAnimation}, nil)
	animate.OnPress = func() {
		s.Configure(func(settings *store.Settings) { settings.NoAnimation = !settings.NoAnimation })
		animate.SetOn(!s.Settings.NoAnimation)
	}
	z3 := w.Entry(i18n.T("Path of z3, if it is not on PATH"), nil)
	z3.SetText(s.Settings.Z3)
	z3.OnChanged = func(path string) { s.Configure(func(settings *store.Settings) { settings.Z3 = path }) }
	w.showDialog(i18n.T("Settings"), 616, controls.Column(margin,
		w.labelled(i18n.T("Theme"), theme.Container),
		w.labelled(i18n.T("Light or dark"), mode.Container),
		w.labelled(i18n.T("Motion"), animate),
		w.labelled(i18n.T("SMT solver"), z3),
		w.labelled(i18n.T("My boards"), w.Paragraph(model.PlainText(w.store.BoardsDir()))),
	), offer{label: i18n.T("Done")})
}

func (w *window) showAbout() {
	w.tell(i18n.T("Peg Solitaire %s", w.app.Metadata().Version),
		i18n.T("Play on any board, ask whether you can still win, and replay a solution.\nThe same solver runs on the command line, as pegsolve."))
}
