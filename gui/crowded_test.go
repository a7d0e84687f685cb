package gui

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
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
	jumps := "start"
	parents := []int{0}
	next := []int{}
	pegs := p.Start
	for legal := p.Board.Jumps(pegs); len(legal) > 0 && len(next) < most; legal = p.Board.Jumps(pegs) {
		j := legal[c.random.IntN(len(legal))]
		pegs = must(p.Board.Play(pegs, j))
		jumps += " " + j.String()
		parents = append(parents, len(next))
		next = append(next, len(next)+1)
	}
	const file = `{"version":2,"name":%q,"lattice":"square","grid":%q,"finish":"d4","jumps":%q,"parents":%s,"next":%s,"at":%d,"tries":[{}]}`
	list := func(nodes []int) []byte { return must(json.Marshal(nodes)) }
	return fmt.Appendf(nil, file, p.Name, p.Board.Grid(p.Start), jumps, list(parents), list(append(next, 0)), len(next))
}

// usage is something that a player does. It is timed until all of its background work has ended.
type usage struct {
	name string
	do   func(*player)
}

var usages = []usage{
	{"Home", func(p *player) { p.choose("Boards") }},
	{"Progress", func(p *player) { p.choose("Progress") }},
	{"Next", func(p *player) {
		next := p.library.Next(p.session.Original(), p.session.Origin, p.session.Score.Records())
		p.session.Advance(next.Puzzle, next.Origin)
		p.settle()
	}},
	{"MyBoards", func(p *player) { p.openTab("My boards") }},
	{"MyGames", func(p *player) { p.openTab("My games") }},
	{"Search", func(p *player) {
		p.choose("Boards")
		p.search("4242")
	}},
}

func (p *player) openTab(name string) {
	p.choose("Boards")
	p.click(name)
}

// leaveGame makes the last game of a folder one on the English board. If there are packs, it is from the middle of one.
func leaveGame(b *testing.B, dir string) {
	p := start(b, dir)
	defer p.quit()
	e, _ := library.Find("english")
	if packs := p.library.Packs(); packs != nil {
		e = p.library.Shelf(packs[len(packs)/2]).Entry(pack.MaxPuzzles / 2)
	}
	p.session.Resume(e.Puzzle, e.Origin)
	p.session.Play(e.Puzzle.Board.Jumps(e.Puzzle.Start)[0])
	p.settle()
}

const (
	usageVariable  = "CROWDED_USAGE"
	folderVariable = "CROWDED_FOLDER"
)

// timings are of a usage as the first thing after a start, and at best when it is repeated.
type timings struct{ first, again time.Duration }

// timeInChild starts the tests' program anew, so that nothing is left in memory from the last turn.
func timeInChild(b *testing.B, u usage, dir string) (t timings) {
	child := exec.CommandContext(b.Context(), os.Args[0], "-test.run=^$", "-test.bench=^BenchmarkCrowded$", "-test.benchtime=1x")
	child.Env = append(os.Environ(), usageVariable+"="+u.name, folderVariable+"="+dir)
	_, said, _ := strings.Cut(string(must(child.Output())), "timings:")
	must(fmt.Sscan(said, &t.first, &t.again))
	return t
}

func timeAsChild(b *testing.B, u usage, dir string) {
	const repeats = 5
	p := start(b, dir)
	p.now = crowdedToday
	p.settle()
	var took []time.Duration
	for range 1 + repeats {
		p.showGame()
		began := time.Now()
		u.do(p)
		took = append(took, time.Since(began))
	}
	fmt.Println("timings:", int64(took[0]), int64(slices.Min(took[1:])))
}

// BenchmarkCrowded compares an empty data folder with a crowded one, by the best of its turns; 5x is enough.
// ms-once is the very first turn, which also does what is done only once for a data folder.
func BenchmarkCrowded(b *testing.B) {
	if at := slices.IndexFunc(usages, func(u usage) bool { return u.name == os.Getenv(usageVariable) }); at >= 0 {
		timeAsChild(b, usages[at], os.Getenv(folderVariable))
		return
	}
	folders := [][2]string{{"empty", b.TempDir()}, {"crowded", crowdedFolder(b)}}
	for _, u := range usages {
		for _, folder := range folders {
			b.Run(u.name+"/"+folder[0], func(b *testing.B) { benchmarkUsage(b, u, folder[1]) })
		}
	}
}

func benchmarkUsage(b *testing.B, u usage, dir string) {
	var firsts, agains []time.Duration
	for b.Loop() {
		leaveGame(b, dir)
		t := timeInChild(b, u, dir)
		firsts = append(firsts, t.first)
		agains = append(agains, t.again)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(1000*firsts[0].Seconds(), "ms-once")
	b.ReportMetric(1000*slices.Min(firsts).Seconds(), "ms-first")
	b.ReportMetric(1000*slices.Min(agains).Seconds(), "ms-again")
}
