package gui

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/chooser"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/myboards"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model/pegfile"
)

var runSeeds = flag.Int("runs", 4, "how many seeded runs TestNoRunLosesWhatAFileHeld plays")

const smallBoard = "\no o . o o\no o o o o\n. o o o .\n\n"

// Two of the files hold one puzzle, and the third opens as a replay.
var runFiles = map[string]string{
	"mine/one.peg": "// first of all\nformat: 2\nname: Same\ngroup: club\n" + smallBoard +
		"moves: a1-c1 {opening} c3-a3 // a hunch\nother: e1-c1 {mirror} c3-e3 {late}\n",
	"mine/other.peg":  "name: Same\nabout: second\n" + smallBoard + "// never mind\nmoves: c3-c1 a2-c2\n",
	"mine/solved.peg": "format: 2\ndifficulty: easy\n\no o . o . // one row\n\nmoves: a1-c1 d1-b1 {wins}\nother: a1-c1 c1-e1 {too}\n",
	"data/boards/warm-up.peg": "// by hand\nformat: 2\nname: Warm-up\ngroup: mine\n" + smallBoard +
		"moves: a1-c1 {left}\nother: c3-c1 {up} e2-c2\n",
}

// randomRun is a player who does things at random, in two windows on one data folder.
type randomRun struct {
	*testing.T
	ledger
	random  *rand.Rand
	root    string
	windows [2]*player
	// names and drawings hold, by id, what each board must be called, and all that it has ever been.
	names    map[string]string
	drawings map[string]map[string]bool
}

type runAction struct {
	name   string
	weight int
	do     func(*randomRun, *player) consent
}

var gameActions = []runAction{
	{"open", 3, (*randomRun).open},
	{"jump", 8, (*randomRun).jump},
	{"undo", 3, inGame("Undo", 1)},
	{"hold undo", 1, inGame("Undo", 8)},
	{"redo", 1, inGame("Redo", 1)},
	{"restart", 2, inGame("Restart", 1)},
	{"next line", 2, inGame("Next line", 1)},
	{"restore line", 1, inGame("Restore a deleted line", 1)},
	{"delete line", 2, (*randomRun).deleteLine},
	{"remark", 4, (*randomRun).remark},
	{"save", 6, (*randomRun).saveGame},
	{"save as", 1, (*randomRun).saveGameAs},
	{"edit", 1, (*randomRun).edit},
	{"rename", 1, (*randomRun).rename},
}

var editorActions = []runAction{
	{"paint", 5, (*randomRun).paint},
	{"undo", 2, (*randomRun).undoDrawing},
	{"name", 1, (*randomRun).name},
	{"save", 4, (*randomRun).saveBoard},
	{"save as", 1, (*randomRun).saveBoardAs},
	{"edit", 2, (*randomRun).edit},
	{"rename", 1, (*randomRun).rename},
	{"duplicate", 1, (*randomRun).duplicate},
	{"open", 3, (*randomRun).open},
}

func TestNoRunLosesWhatAFileHeld(t *testing.T) {
	skipUnderRace(t)
	for seed := range *runSeeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			r := newRandomRun(t, uint64(seed))
			for range 150 {
				switch r.random.IntN(60) {
				case 0:
					r.quit()
				case 1:
					r.kill()
				default:
					r.act()
				}
			}
		})
	}
}

func newRandomRun(t *testing.T, seed uint64) *randomRun {
	r := &randomRun{T: t, random: rand.New(rand.NewPCG(seed, seed)), root: t.TempDir()}
	for name, text := range runFiles {
		r.check(os.MkdirAll(filepath.Dir(r.path(name)), 0o700))
		writeFile(t, r.path(name), text)
	}
	r.ledger = newLedger(r.path("mine"), r.path("data/boards"))
	r.names, r.drawings = map[string]string{}, map[string]map[string]bool{}
	for i := range r.windows {
		r.launch(i)
		r.open(r.windows[i])
	}
	r.settle(consent{})
	return r
}

func (r *randomRun) path(name string) string { return filepath.Join(r.root, filepath.FromSlash(name)) }

func (r *randomRun) check(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func oneOf[T any](r *randomRun, choices ...T) T { return choices[r.random.IntN(len(choices))] }

func (r *randomRun) launch(i int) {
	r.windows[i] = start(r.T, r.path("data"))
	r.windows[i].resume()
}

func (r *randomRun) act() {
	i := r.random.IntN(len(r.windows))
	p := r.windows[i]
	table := gameActions
	if p.draft.Open {
		table = editorActions
	}
	var weighted []runAction
	for _, a := range table {
		weighted = append(weighted, slices.Repeat([]runAction{a}, a.weight)...)
	}
	a := oneOf(r, weighted...)
	r.Logf("window %d, %q: %s", i, p.window.Native().Title(), a.name)
	r.settle(a.do(r, p))
}

// settle lets both windows finish, and holds the files and the boards against the model.
func (r *randomRun) settle(c consent) {
	for _, p := range r.windows {
		p.settle()
		p.store.Flush()
	}
	r.check(r.audit(c))
	stored := r.windows[0].store
	for _, b := range stored.Boards() {
		if r.drawings[b.ID] == nil {
			r.drawings[b.ID] = map[string]bool{}
		}
		r.drawings[b.ID][store.DrawingDigest(b.Document.Puzzle)] = true
		if _, known := r.names[b.ID]; !known || c.replaces {
			r.names[b.ID] = b.Document.Puzzle.Name
		}
	}
	for id, name := range r.names {
		b, _ := stored.BoardByID(id)
		if b.Document.Puzzle.Name != name {
			r.Fatalf("the board %q is gone, or is now %q", name, b.Document.Puzzle.Name)
		}
		if filepath.Base(c.writes) == b.File.Path {
			r.wantEveryDrawing(b, stored.EarlierVersions(b))
		}
	}
}

func (r *randomRun) wantEveryDrawing(b store.Board, earlier []store.Version) {
	missing := maps.Clone(r.drawings[b.ID])
	for _, v := range append(earlier, store.Version{Board: b}) {
		delete(missing, store.DrawingDigest(v.Document.Puzzle))
	}
	if len(missing) > 0 {
		r.Fatalf("%d versions of %s cannot be had back", len(missing), b.File.Path)
	}
}

func (r *randomRun) quit() {
	i := r.random.IntN(len(r.windows))
	r.Logf("window %d quits", i)
	r.windows[i].quit()
	r.launch(i)
	r.settle(consent{})
}

// kill ends both windows so that the last few actions have reached the player's files, but not the games and drafts that are queued.
func (r *randomRun) kill() {
	r.Log("the data folder is copied")
	copied := r.TempDir()
	r.check(os.CopyFS(copied, os.DirFS(r.path("data"))))
	for range r.random.IntN(4) {
		r.act()
	}
	r.Log("both are killed")
	for _, p := range r.windows {
		p.quit()
	}
	for _, queued := range []string{"games", "drafts", "last.json"} {
		r.check(os.RemoveAll(r.path("data/" + queued)))
		_ = os.Rename(filepath.Join(copied, queued), r.path("data/"+queued)) // there may have been none yet
	}
	for i := range r.windows {
		r.launch(i)
	}
	r.settle(consent{})
}

// titled returns the file that a window's title names, and whether it marks unsaved changes.
func (r *randomRun) titled(p *player) (path string, unsaved bool) {
	p.window.Render() // as it does when it gets the focus
	p.settle()
	_, path, unsaved = p.window.Screen().(shell.Titled).Title()
	if title := p.window.Native().Title(); path != "" && !strings.Contains(title, filepath.Base(path)) {
		r.Fatalf("the title %q does not name %s", title, path)
	}
	if p.draft.Open {
		path = filepath.Join(p.store.BoardsDir(), path)
	}
	return path, unsaved
}

func (r *randomRun) open(p *player) consent {
	paths := slices.Sorted(maps.Keys(r.texts))
	path := oneOf(r, oneOf(r, paths...), r.path("mine/one.peg"), r.path("mine/other.peg"))
	p.files.OpenFile(path)
	if named, _ := r.titled(p); named != path {
		r.Fatalf("%s was opened, and the title names %q", path, named)
	}
	return consent{}
}

// inGame returns the action of choosing a command so many times, which never changes the file that Save writes.
func inGame(label string, times int) func(*randomRun, *player) consent {
	return func(r *randomRun, p *player) consent {
		before, _ := r.titled(p)
		for range times {
			p.choose(label)
		}
		if after, _ := r.titled(p); after != before {
			r.Fatalf("%s turned Save from %q to %q", label, before, after)
		}
		return consent{}
	}
}

func (r *randomRun) jump(p *player) consent {
	p.choose("Return to my game")
	if jumps := p.session.Puzzle().Board.Jumps(p.session.Game.Pegs()); len(jumps) > 0 {
		p.session.Play(oneOf(r, jumps...))
	}
	return consent{}
}

func (r *randomRun) deleteLine(p *player) consent {
	path, _ := r.titled(p)
	r.deleted[path] = append(r.deleted[path], p.session.Game.Line())
	return inGame("Delete this line", 1)(r, p)
}

// remark types, changes or removes the remark on the bold jump.
func (r *randomRun) remark(p *player) consent {
	line := p.session.LineToRemark()
	old := p.session.Remark().Text
	if len(line) == 0 {
		return consent{}
	}
	text := oneOf(r, "", fmt.Sprintf("word%d", r.random.Uint32()), fmt.Sprintf("{%d} #", r.random.Uint32()))
	p.choose("Remark on this jump…")
	p.typeText(text)
	p.press(fyne.KeyReturn)
	r.reworded = append(r.reworded, line)
	if got := p.session.Remark().Text; got != text {
		r.Fatalf("%q was changed to %q, and is %q", old, text, got)
	}
	return consent{}
}

// wantShownRemarks holds a file that was just saved against what the window shows on each of its jumps, and on the game's.
func (r *randomRun) wantShownRemarks(p *player, path string) {
	lines := linesOf(parsed(string(must(os.ReadFile(path)))))
	for _, line := range append(lines, pegfile.Line{Jumps: p.session.Game.Line()}) {
		for i, shown := range p.session.Remarks.Along(line.Jumps) {
			var filed []string
			for _, other := range lines {
				if startsWith(other.Jumps, line.Jumps[:i+1]) && other.Remarks[i] != "" {
					filed = append(filed, other.Remarks[i])
				}
			}
			if got := strings.Join(slices.Compact(filed), " "); got != shown.Text {
				r.Fatalf("%v shows %q, and was saved with %q", line.Jumps[:i+1], shown.Text, got)
			}
		}
	}
}

// asked answers the question about a file that has changed, if it is on show.
func (r *randomRun) asked(p *player, answers ...string) (answer string) {
	if p.Canvas.Overlays().Top() == nil {
		return ""
	}
	p.sees("has changed")
	offered := slices.DeleteFunc(answers, func(label string) bool { return !strings.Contains(p.words(), label+"\n") })
	answer = oneOf(r, offered...)
	r.Log("  ", answer)
	p.click(answer)
	return answer
}

func (r *randomRun) saveGame(p *player) consent {
	path, unsaved := r.titled(p)
	if path == "" {
		return r.saveGameAs(p)
	}
	p.choose("Save")
	answer := r.asked(p, "Keep both", "Replace", "Cancel")
	if _, still := r.titled(p); still && answer != "Cancel" {
		r.Fatal("the title marks unsaved changes after Save")
	}
	if answer != "Cancel" {
		r.wantShownRemarks(p, path)
	}
	if _, there := r.texts[path]; answer == "Cancel" || there && !unsaved && answer == "" {
		return consent{}
	}
	return consent{writes: path, replaces: answer == "Replace"}
}

func (r *randomRun) saveGameAs(p *player) consent {
	own, _ := r.titled(p)
	path := r.path(oneOf(r, "mine/new.peg", "mine/newer.peg", "mine/one.peg"))
	p.system = func(chooser.Request) (string, error) { return path, nil }
	p.choose("Save as…")
	answer := r.asked(p, "Keep both", "Replace", "Cancel")
	r.deleted[path] = append(r.deleted[path], r.deleted[own]...)
	// The system's dialog asks before it gives the name of a file that is there.
	return consent{writes: path, replaces: path != own || answer == "Replace"}
}

// sourcePath returns the file of the board that the drawing came from, if any.
func sourcePath(p *player) string {
	if b, found := p.draft.Source(); found {
		return filepath.Join(p.store.BoardsDir(), b.File.Path)
	}
	return ""
}

// newBoard is the consent to one new board, which holds all that source did.
func (r *randomRun) newBoard(source string) consent {
	for path := range r.read() {
		if _, old := r.texts[path]; !old {
			return consent{writes: path, source: source}
		}
	}
	return consent{}
}

func (r *randomRun) edit(p *player) consent {
	source := sourcePath(p)
	unsaved := p.draft.Unsaved
	r.check(p.draft.EditBoard(oneOf(r, p.store.Boards()...)))
	p.showEditor()
	if unsaved {
		return r.newBoard(source) // the drawing that had to make way
	}
	return consent{}
}

func (r *randomRun) paint(p *player) consent {
	p.tapHoles(oneOf(r, "a1", "c1", "b2", "e2", "e3"))
	return consent{}
}

func (r *randomRun) undoDrawing(p *player) consent {
	for range oneOf(r, 1, 6) {
		p.choose("Undo")
	}
	return consent{}
}

func (r *randomRun) someName() string { return oneOf(r, "Warm-up", "Hook", "hook", "Zed") }

func (r *randomRun) name(p *player) consent {
	find[*controls.Entry](p, "Name").SetText(r.someName())
	return consent{}
}

func (r *randomRun) saveBoard(p *player) consent {
	path, unsaved := r.titled(p)
	source := sourcePath(p)
	p.choose("Save")
	switch answer := r.asked(p, "Keep both", "Replace", "Cancel"); {
	case answer == "Keep both":
		return r.newBoard(source)
	case answer == "Cancel", answer == "" && !unsaved:
		return consent{}
	}
	return consent{writes: path, source: source} // even Replace takes only the drawing
}

func (r *randomRun) answerName(p *player) string {
	name := r.someName()
	p.typeText(name)
	p.press(fyne.KeyReturn)
	return name
}

func (r *randomRun) saveBoardAs(p *player) consent {
	source := sourcePath(p)
	p.choose("Save as…")
	r.answerName(p)
	return r.newBoard(source)
}

func (r *randomRun) duplicate(p *player) consent {
	b := oneOf(r, p.store.Boards()...)
	myboards.New(p.window, p.store, p.session).Duplicate(b, func() {})
	r.answerName(p)
	return r.newBoard(filepath.Join(p.store.BoardsDir(), b.File.Path))
}

func (r *randomRun) rename(p *player) consent {
	b := oneOf(r, p.store.Boards()...)
	myboards.New(p.window, p.store, p.session).Rename(b, func() {})
	r.names[b.ID] = r.answerName(p)
	renamed, _ := p.store.BoardByID(b.ID)
	dir := p.store.BoardsDir()
	return consent{writes: filepath.Join(dir, renamed.File.Path), source: filepath.Join(dir, b.File.Path), moves: true}
}
