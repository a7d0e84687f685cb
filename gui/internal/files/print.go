package files

import (
	"bytes"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/solver/teach"
)

// print opens the replay on show, or else a plan from the game's position, as a page in the browser.
func (f *Files) print() {
	if r := f.session.Replay(); r != nil {
		f.printSteps(r.Puzzle, r.Before, r.Steps)
	} else {
		f.session.FindPlan(func(p model.Puzzle, steps []teach.Step) { f.printSteps(p, f.session.Game.Jumps(), steps) })
	}
}

func (f *Files) printSteps(p model.Puzzle, before []model.Jump, steps []teach.Step) {
	if v := f.session.View(); v.Reversed {
		// Played forwards, the jumps that came before the steps lead on from them to the finish.
		var jumps []model.Jump
		p, jumps = v.Forwards(f.session.Puzzle(), slices.Concat(before, session.JumpsOf(steps)))
		steps = teach.Cut(p, jumps)
	}
	p.Name, p.About = words.Puzzle(p, f.session.CatalogID)
	var page bytes.Buffer
	var path string
	err := teach.WriteSheet(&page, p, steps, words.Teach)
	if err == nil {
		path, err = f.store.SavePage(p.Name, page.Bytes())
	}
	if err != nil {
		shell.Tell(f.host, i18n.T("That could not be printed"), words.Failure(err))
		return
	}
	// A path on Windows lacks the slash that a URL's begins with.
	if f.links.Browse(&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}) != nil {
		shell.Tell(f.host, i18n.T("No browser could be opened"), i18n.T("Open this page in a browser, and print it from there:\n%s", model.PlainText(path)))
		return
	}
	f.host.Say(i18n.T("The page is opening in your browser: %s", model.PlainText(path)))
}
