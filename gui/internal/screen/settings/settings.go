// Package settings is the dialog of the player's choices.
package settings

import (
	"slices"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/filetype"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/prefs"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/themes"
)

// Action returns the action that opens the settings. macOS moves an item with this English label to the application's menu.
// translate makes the window anew, in the language that the settings name.
func Action(host shell.Host, p *prefs.Prefs, boardsDir string, translate func()) *command.Action {
	return &command.Action{
		Label:     i18n.T("Settings…"),
		Shortcuts: command.Ctrl(fyne.KeyComma, 0),
		Run:       func() { show(host, p, boardsDir, translate) },
	}
}

func show(host shell.Host, p *prefs.Prefs, boardsDir string, translate func()) {
	k := host.Kit()
	var d *shell.Dialog
	language := languages(k, p, func() {
		d.Dismiss()
		translate()
		show(host, p, boardsDir, translate)
	})
	form := controls.Column(controls.Margin,
		k.Labelled(i18n.T("Language"), language),
		k.Labelled(i18n.T("Theme"), themeOptions(k, p)),
		k.Labelled(i18n.T("Light or dark"), modeOptions(k, p)),
		k.Labelled(i18n.T("In play"), switches(k, p)))
	if files := filetype.System(); files != nil {
		form.Add(k.Labelled(i18n.T("Files"), controls.Flow(0, false, doubleClick(host, files))))
	}
	form.Add(k.Labelled(i18n.T("My boards"), k.Paragraph(model.PlainText(boardsDir))))
	d = host.Show(i18n.T("Settings"), 616, form, shell.Offer{Label: i18n.T("Done")})
}

func themeOptions(k *controls.Kit, p *prefs.Prefs) fyne.CanvasObject {
	names := map[string]string{
		"marbles":  i18n.T("Marbles"),
		"tees":     i18n.T("Golf tees"),
		"flat":     i18n.T("Flat"),
		"contrast": i18n.T("High contrast"),
	}
	var ids, labels []string
	for _, t := range themes.All() {
		ids = append(ids, t.ID)
		labels = append(labels, names[t.ID])
	}
	return k.Options(labels, slices.Index(ids, themes.Find(p.Theme).ID), func(i int) {
		p.Change(func(settings *store.Settings) { settings.Theme = ids[i] })
	}).Container
}

func modeOptions(k *controls.Kit, p *prefs.Prefs) fyne.CanvasObject {
	modes := []string{"", "light", "dark"}
	labels := []string{i18n.T("As the system"), i18n.T("Light"), i18n.T("Dark")}
	return k.Options(labels, max(0, slices.Index(modes, p.Mode)), func(i int) {
		p.Change(func(settings *store.Settings) { settings.Mode = modes[i] })
	}).Container
}

func switches(k *controls.Kit, p *prefs.Prefs) fyne.CanvasObject {
	// Each is stored as its opposite, so that the default is on.
	switchFor := func(label string, off func(*store.Settings) *bool) *controls.Button {
		box := k.Button(controls.Face{Label: label, Style: controls.Check, On: !*off(&p.Settings)}, nil)
		box.OnPress = func() {
			p.Change(func(settings *store.Settings) { *off(settings) = box.Face().On })
			box.SetOn(!box.Face().On)
		}
		return box
	}
	return controls.Flow(controls.Gap, false,
		switchFor(i18n.T("Animation"), func(s *store.Settings) *bool { return &s.NoAnimation }),
		switchFor(i18n.T("Sounds"), func(s *store.Settings) *bool { return &s.NoSound }),
		switchFor(i18n.T("Clock"), func(s *store.Settings) *bool { return &s.NoClock }))
}
