package files

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
)

// picker asks for a file's path. Fyne's own save dialog empties the file before
// the program hears of it, which rules out saving atomically.
type picker struct {
	*shell.Dialog
	host shell.Host
	// extension is set when saving, and is added to a name that does not end in it.
	extension string
	onPick    func(path string)

	folder  string
	entries []pickerEntry
	place   *controls.Text
	list    *controls.List
	name    *controls.Entry
}

type pickerEntry struct {
	name   string
	folder bool
}

// pick asks for a file to open or, given a name to suggest, one to save.
func (f *Files) pick(title, suggestion string, onPick func(path string)) {
	k := f.host.Kit()
	p := &picker{host: f.host, extension: filepath.Ext(suggestion), onPick: onPick, place: k.Text("", controls.Font{Size: 13, Lines: 2})}
	p.name = k.Entry(i18n.T("File name or path"), nil)
	p.name.SetText(suggestion)
	p.list = k.List(i18n.T("Files"), p.highlight)
	p.list.OnOpen = func(row int) {
		if p.entries[row].folder || p.extension == "" {
			p.submit(p.entries[row].name)
		}
	}
	home, _ := os.UserHomeDir()
	up := k.Button(controls.Face{Icon: controls.Up, Spoken: i18n.T("Parent folder")}, func() { p.enter(filepath.Dir(p.folder)) })
	body := controls.Column(controls.Gap,
		controls.Row(controls.Gap, up, k.Push(i18n.T("Home"), func() { p.enter(home) }), controls.Stretch(p.place)),
		k.Sized(0, 216, controls.Inset(2, 2, p.list, k.Surface(controls.Stage, controls.Radius))),
		p.name)
	verb := i18n.T("Open")
	if suggestion != "" {
		verb = i18n.T("Save")
	}
	p.Dialog = f.host.Show(title, 560, body, shell.Offer{Label: verb, Run: func() { p.submit(p.name.Text) }}, shell.Offer{Label: i18n.T("Cancel")})
	p.OnArrow = p.list.Step
	folder := f.links.Folder
	if recent := f.prefs.Recent; len(recent) > 0 && isFolder(filepath.Dir(recent[0])) {
		folder = filepath.Dir(recent[0])
	}
	p.enter(folder)
	p.name.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (p *picker) enter(folder string) {
	p.folder, p.entries = folder, nil
	found, err := os.ReadDir(folder)
	for _, e := range found {
		if !strings.HasPrefix(e.Name(), ".") {
			p.entries = append(p.entries, pickerEntry{e.Name(), e.IsDir() || !e.Type().IsRegular() && isFolder(filepath.Join(folder, e.Name()))})
		}
	}
	rank := map[bool]int{false: 1}
	slices.SortFunc(p.entries, func(a, b pickerEntry) int {
		return cmp.Or(rank[a.folder]-rank[b.folder], cmp.Compare(strings.ToLower(a.name), strings.ToLower(b.name)))
	})
	if p.place.SetText(model.PlainText(folder)); err != nil {
		p.place.SetText(words.Failure(err))
	}
	if p.extension == "" || isFolder(p.resolve(p.name.Text)) {
		p.name.SetText("")
	}
	p.showRows(-1)
	p.host.Kit().Uncover()
	p.Relayout()
	p.host.Kit().Canvas.Focus(p.name)
}

func (p *picker) showRows(current int) {
	entries := p.entries
	p.list.Set(len(entries), current, func(row int) controls.Item {
		item := controls.Item{Text: model.PlainText(entries[row].name)}
		if entries[row].folder {
			item.Icon = controls.Folder
		}
		return item
	})
}

func (p *picker) highlight(row int) {
	if p.showRows(row); row >= 0 {
		// A click on a folder must not cost the name being saved under.
		if e := p.entries[row]; !e.folder || p.extension == "" || p.host.Kit().Canvas.Focused() == fyne.Focusable(p.name) {
			p.name.SetText(e.name)
		}
	}
}

func (p *picker) resolve(name string) string {
	if home, err := os.UserHomeDir(); err == nil && (name == "~" || strings.HasPrefix(name, "~/")) {
		return filepath.Join(home, name[1:])
	}
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(p.folder, name)
}

func (p *picker) submit(name string) {
	path := p.resolve(name)
	if isFolder(path) {
		if name == p.name.Text {
			p.name.SetText("")
		}
		p.enter(path)
		return
	}
	if p.extension != "" && !strings.EqualFold(filepath.Ext(path), p.extension) {
		path += p.extension
	}
	if _, err := os.Stat(path); err != nil && p.extension == "" {
		shell.Tell(p.host, i18n.T("There is no such file"), model.PlainText(path))
		return
	} else if !isFolder(filepath.Dir(path)) {
		shell.Tell(p.host, i18n.T("There is no such folder"), model.PlainText(filepath.Dir(path)))
		return
	}
	pick := func() {
		p.Dismiss()
		p.onPick(path)
	}
	if _, err := os.Stat(path); err == nil && p.extension != "" {
		shell.Confirm(p.host, i18n.T("Replace this file?"), p.host.Kit().Prose(model.PlainText(path)), shell.Offer{Label: i18n.T("Replace"), Run: pick})
	} else {
		pick()
	}
}
