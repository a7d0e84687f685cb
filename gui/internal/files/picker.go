package files

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/chooser"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
)

// picker asks for a file's path in place of the system's dialog. Fyne's own save dialog
// empties the file before the program hears of it, which rules out saving atomically.
type picker struct {
	*shell.Dialog
	host    shell.Host
	request chooser.Request
	saving  bool
	onPick  func(path string)

	folder  string
	entries []pickerEntry
	// clicked is the name that was clicked last.
	clicked string
	place   *controls.Text
	list    *controls.List
	name    *controls.Entry
}

type pickerEntry struct {
	name   string
	folder bool
}

func (f *Files) showPicker(r chooser.Request, onPick func(path string)) {
	k := f.host.Kit()
	p := &picker{host: f.host, request: r, saving: r.Name != "", onPick: onPick}
	p.place = k.Text("", controls.Font{Size: 13, Lines: 2})
	p.name = k.Entry(i18n.T("File name or path"), nil)
	p.name.SetText(r.Name)
	p.list = k.List(p.highlight)
	p.list.OnOpen = p.open
	home, _ := os.UserHomeDir()
	up := k.Button(controls.Face{Icon: controls.Up}, func() { p.enter(filepath.Dir(p.folder)) })
	body := controls.Column(controls.Gap,
		controls.Row(controls.Gap, up, k.Push(i18n.T("Home folder"), func() { p.enter(home) }), controls.Stretch(p.place)),
		k.Sized(0, 216, controls.Inset(2, 2, p.list, k.Surface(controls.Stage, controls.Radius))),
		p.name)
	verb := i18n.T("Open")
	if p.saving {
		verb = i18n.T("Save")
	}
	accept := shell.Offer{Label: verb, Run: func() { p.submit(p.name.Text) }}
	p.Dialog = f.host.Show(r.Title, 560, body, accept, shell.Offer{Label: i18n.T("Cancel")})
	p.OnArrow = p.list.Step
	p.enter(r.Folder)
	p.name.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// offers reports whether a file is of the kind asked for, and can be read.
func (p *picker) offers(path string) bool {
	extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
	if !slices.Contains(p.request.Kinds[0].Extensions, extension) {
		return false
	}
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	_ = file.Close() // nothing was written
	return true
}

func (p *picker) enter(folder string) {
	p.folder, p.entries = folder, nil
	found, err := os.ReadDir(folder)
	for _, e := range found {
		if strings.HasPrefix(e.Name(), ".") {
			continue
		}
		path := filepath.Join(folder, e.Name())
		inner := e.IsDir() || !e.Type().IsRegular() && isFolder(path)
		if inner || p.offers(path) {
			p.entries = append(p.entries, pickerEntry{e.Name(), inner})
		}
	}
	rank := map[bool]int{true: 0, false: 1} // folders come first
	slices.SortFunc(p.entries, func(a, b pickerEntry) int {
		return cmp.Or(rank[a.folder]-rank[b.folder], cmp.Compare(strings.ToLower(a.name), strings.ToLower(b.name)))
	})
	p.place.SetText(model.PlainText(folder))
	if err != nil {
		p.place.SetText(words.Failure(err))
	}
	if !p.saving || isFolder(p.resolve(p.name.Text)) {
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
	p.showRows(row)
	if row < 0 {
		return
	}
	// A click on a folder must not cost the name being saved under.
	entry := p.entries[row]
	byArrowKey := p.host.Kit().Canvas.Focused() == fyne.Focusable(p.name)
	if !entry.folder || !p.saving || byArrowKey {
		p.name.SetText(entry.name)
	}
}

// open enters a folder. The first click on a file only chooses it; a second one, or Enter, opens it.
func (p *picker) open(row int) {
	e := p.entries[row]
	meant := e.name == p.clicked || p.host.Kit().Canvas.Focused() == fyne.Focusable(p.list)
	p.clicked = e.name
	if e.folder || meant && !p.saving {
		p.submit(e.name)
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
	path = withExtension(path, p.request.Name)
	pick := func(path string) {
		p.Dismiss()
		p.onPick(path)
	}
	_, err := os.Stat(path)
	switch {
	case err != nil && !p.saving:
		shell.Tell(p.host, i18n.T("There is no such file"), model.PlainText(path))
	case !isFolder(filepath.Dir(path)):
		shell.Tell(p.host, i18n.T("There is no such folder"), model.PlainText(filepath.Dir(path)))
	case p.saving:
		confirmReplacing(p.host, path, pick)
	default:
		pick(path)
	}
}
