package gui

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"pegsolitaire/gui/internal/library"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/model/pack"
	"pegsolitaire/model/pegfile"
)

// A crowded data folder holds ten times what a keen player keeps.
const (
	crowdedGames   = 5000
	crowdedBoards  = 2000
	crowdedPacks   = 20
	crowdedDailies = 3 * 365
)

var crowdedToday = time.Date(2026, 3, 28, 12, 0, 0, 0, time.UTC)

// crowder writes such a folder as version 1.1 would have, with no index of any kind.
type crowder struct {
	tb      testing.TB
	dir     string
	random  *rand.Rand
	english model.Puzzle
}

func crowdedFolder(tb testing.TB) string {
	english, _ := catalog.Find("english")
	c := crowder{tb, tb.TempDir(), rand.New(rand.NewPCG(1, 1)), english.Puzzle}
	for n := range crowdedPacks {
		p := pack.Pack{Name: fmt.Sprint("Pack ", n), Puzzles: make([]pack.Puzzle, pack.MaxPuzzles)}
		for i := range p.Puzzles {
			p.Puzzles[i].Document.Puzzle = c.puzzle(fmt.Sprintf("Pack %d, no. %d", n, i))
		}
		c.write(fmt.Sprintf("packs/pack-%d.pegs", n), pack.Format(p))
	}
	for n := range crowdedBoards {
		c.write(fmt.Sprintf("boards/board-%d.peg", n), pegfile.Format(pegfile.Document{Puzzle: c.puzzle(fmt.Sprint("Board ", n))}))
	}
	records := map[string]store.Record{}
	for n := range crowdedGames {
		p := c.puzzle(fmt.Sprint("Random ", n))
		if n < crowdedDailies {
			p.Name = "Daily puzzle " + crowdedToday.AddDate(0, 0, -1-n).Format(time.DateOnly)
			records[store.PuzzleKey(p)] = store.Record{Pegs: store.Best{Value: 1}, Moves: store.Best{Value: 12}}
		}
		c.write(fmt.Sprintf("games/%020d-1.json", n), c.game(p))
	}
	c.write("records.json", must(json.Marshal(struct {
		Version int                     `json:"version"`
		Records map[string]store.Record `json:"records"`
	}{1, records})))
	return c.dir
}

func (c crowder) write(name string, data []byte) {
	path := filepath.Join(c.dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		c.tb.Fatal(err)
	}
	writeFile(c.tb, path, string(data))
}

func (c crowder) puzzle(name string) model.Puzzle {
	p := c.english
	p.Name = name
	p.About = ""
	pegs := slices.Collect(p.Start.All())
	for range 6 {
		p.Start.Set = p.Start.Without(pegs[c.random.IntN(len(pegs))])
	}
	return p
}

// game returns the file of a game of random jumps, a third of which stop after a few.
func (c crowder) game(p model.Puzzle) []byte {
	most := []int{5, 40, 40}[c.random.IntN(3)]
	jumps, parents, next := "start", []int{0}, []int{}
	pegs := p.Start
	for legal := p.Board.Jumps(pegs); len(legal) > 0 && len(next) < most; legal = p.Board.Jumps(pegs) {
		j := legal[c.random.IntN(len(legal))]
		pegs = must(p.Board.Play(pegs, j))
		jumps += " " + j.String()
		parents = append(parents, len(next))
		next = append(next, len(next)+1)
	}
	const file = `{"version":2,"name":%q,"lattice":"square","grid":%q,"finish":"d4","jumps":%q,"parents":%s,"next":%s,"at":%d,"tries":[{}]}`
	return fmt.Appendf(nil, file, p.Name, p.Board.Grid(p.Start), jumps, must(json.Marshal(parents)), must(json.Marshal(append(next, 0))), len(next))
}

// usage is something that a player does. It is timed until all of its background work has ended.
type usage struct {
	name string
	do   func(*player)
}

func openHome(p *player) { p.choose("Boards") }

func openTab(p *player, name string) {
	openHome(p)
	p.click(name)
}

func openProgress(p *player) { p.choose("Progress") }

// midShelf returns a puzzle on the English board from the middle of a shelf: of the last pack, if there are packs.
func midShelf(b *testing.B, dir string) library.Entry {
	p := startAt(b, dir)
	defer p.quit()
	packs := p.library.Packs()
	if packs == nil {
		english, _ := library.Find("english")
		return english
	}
	shelf := p.library.Shelf(packs[len(packs)-1])
	return shelf.Entry(len(shelf.Puzzles) / 2)
}

func startAt(b *testing.B, dir string) *player {
	p := start(b, dir)
	p.now = crowdedToday
	p.settle()
	return p
}

// timeFirst times something as the first thing after each start. What is done only once for a data folder is reported apart.
func timeFirst(b *testing.B, dir string, do func(*player)) {
	p := startAt(b, dir)
	began := time.Now()
	do(p)
	once := time.Since(began)
	p.quit()
	defer func() { b.ReportMetric(float64(once.Milliseconds()), "ms-once") }()
	for b.Loop() {
		b.StopTimer()
		p := startAt(b, dir)
		b.StartTimer()
		do(p)
		b.StopTimer()
		p.quit()
		b.StartTimer()
	}
}

func timeAgain(b *testing.B, dir string, do func(*player)) {
	p := startAt(b, dir)
	do(p)
	for b.Loop() {
		p.showGame()
		do(p)
	}
}

// BenchmarkCrowded compares an empty data folder with a crowded one. Give it -benchtime=20x, since each turn starts a window.
func BenchmarkCrowded(b *testing.B) {
	for folder, dir := range map[string]string{"empty": b.TempDir(), "crowded": crowdedFolder(b)} {
		e := midShelf(b, dir)
		next := func(p *player) library.Entry { return p.library.Next(e.Puzzle, e.Origin, p.session.Score.Records()) }
		usages := []usage{
			{"Home", openHome},
			{"Progress", openProgress},
			{"Next", func(p *player) {
				due := next(p)
				p.session.Advance(due.Puzzle, due.Origin)
				p.settle()
			}},
			{"MyBoards", func(p *player) { openTab(p, "My boards") }},
			{"MyGames", func(p *player) { openTab(p, "My games") }},
			{"Search", func(p *player) {
				openHome(p)
				p.search("4242")
			}},
		}
		for _, u := range usages {
			b.Run(u.name+"/first/"+folder, func(b *testing.B) { timeFirst(b, dir, u.do) })
			b.Run(u.name+"/again/"+folder, func(b *testing.B) { timeAgain(b, dir, u.do) })
		}
		b.Run("NextOnWinCard/again/"+folder, func(b *testing.B) {
			p := startAt(b, dir)
			next(p)
			for b.Loop() {
				next(p)
			}
		})
	}
}
