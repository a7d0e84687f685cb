package files

import (
	"cmp"
	"strings"

	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/library"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model/pack"
)

const (
	faultsNamed       = 5
	maxShelfNameRunes = 60
)

// openedPack is a pack that has been read, and is not yet on a shelf.
type openedPack struct {
	pack.Pack
	data   []byte
	err    error
	name   string
	faults []error
	// shelved is the id of the shelf that holds this very file. Failing that, update may name one with another edition.
	shelved string
	update  library.Update
}

// addPack makes a pack a shelf, or offers to update the shelf that it has, and names its bad puzzles.
func (f *Files) addPack(in input) {
	fileName := in.name()
	job.Start(f.packing, func(j *job.Job) openedPack { return f.readPack(j, in, fileName) }, f.shelve)
	f.host.Say(i18n.T("Reading the pack…"))
	f.packing.Await()
}

func (f *Files) readPack(j *job.Job, in input, fileName string) openedPack {
	p := openedPack{data: in.data}
	p.Pack, p.err = pack.Parse(in.data, fileName)
	for _, puzzle := range p.Puzzles {
		if puzzle.Err != nil {
			p.faults = append(p.faults, puzzle.Err)
		}
	}
	p.name = p.Name
	if in.path != "" {
		p.name = cmp.Or(p.name, store.NameOfFile(in.path))
	}
	p.name = cmp.Or(p.name, library.Untitled)
	p.shelved, _ = f.store.FindPack(in.data)
	if p.shelved == "" && len(p.faults) < len(p.Puzzles) {
		p.update, _ = f.links.Library.FindUpdate(j.Context(), p.name, p.Pack)
	}
	return p
}

func (f *Files) shelve(p openedPack) {
	f.host.Say("")
	switch {
	case p.err != nil:
		f.refuse(p.err)
	case len(p.faults) == len(p.Puzzles):
		shell.Tell(f.host, i18n.T("That could not be opened"), i18n.T("No puzzle of this pack can be read.")+"\n"+p.namedFaults())
	case p.shelved != "":
		f.showPack(p, p.shelved, nil)
	case p.update.Shelf != nil:
		f.offerUpdate(p)
	default:
		f.addShelf(p)
	}
}

func (f *Files) addShelf(p openedPack) {
	id, err := f.links.Library.Add(p.name, p.data)
	f.showPack(p, id, err)
}

func (f *Files) offerUpdate(p openedPack) {
	u := p.update
	lines := []string{i18n.T("You already have the pack “%s”.", words.Clipped(words.Shelf(u.Shelf), maxShelfNameRunes))}
	if u.Added > 0 {
		lines = append(lines, i18n.N(u.Added, "This one has %d new puzzle.", "This one has %d new puzzles."))
	}
	if u.Removed > 0 {
		lines = append(lines, i18n.N(u.Removed, "It leaves out %d puzzle that you have.", "It leaves out %d puzzles that you have."))
	}
	if u.Added+u.Removed == 0 {
		lines = append(lines, i18n.T("This one has the same puzzles, with other words or in another order."))
	}
	text := words.Lines(words.Sentences(lines...), i18n.T("If you update it, you keep your stars and your games."))
	update := func() { f.showPack(p, u.Shelf.ID, f.links.Library.Replace(u.Shelf.Pack, p.data)) }
	shell.Confirm(f.host, i18n.T("Update the pack?"), f.host.Kit().Prose(text),
		shell.Offer{Label: i18n.T("Update"), Run: update},
		shell.Offer{Label: i18n.T("Keep both"), Run: func() { f.addShelf(p) }})
}

// showPack shows a pack's shelf, unless there was an error in saving it.
func (f *Files) showPack(p openedPack, id string, err error) {
	if err != nil {
		shell.Tell(f.host, i18n.T("That could not be saved"), words.Failure(err))
		return
	}
	f.links.ShowPack(id)
	if p.faults != nil {
		title := i18n.N(len(p.faults), "%d puzzle could not be read", "%d puzzles could not be read")
		shell.Tell(f.host, title, p.namedFaults()+"\n\n"+i18n.T("The others are on the shelf."))
	} else if len(p.Ignored) > 0 {
		shell.Tell(f.host, i18n.T("The pack is on its shelf"), words.PassedOver(p.Ignored))
	}
}

func (p openedPack) namedFaults() string {
	var lines []string
	for _, err := range p.faults[:min(len(p.faults), faultsNamed)] {
		lines = append(lines, words.Failure(err))
	}
	return strings.Join(lines, "\n")
}
