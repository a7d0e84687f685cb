package main

import (
	"fmt"
	"math"
	"os"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	"golang.org/x/term"

	"pegsolitaire/solver"
)

// limitFlags bound a search.
type limitFlags struct {
	Timeout *duration `placeholder:"10s" help:"Give up after this long; 0 for never. For count --all the default is 1m."`
	Memory  byteSize  `default:"1GiB" help:"Use at most this much memory."`
}

func (f *limitFlags) timeout() time.Duration {
	if f.Timeout == nil {
		return 10 * time.Second
	}
	return time.Duration(*f.Timeout)
}

// searchFlags are those of every command that searches.
type searchFlags struct {
	puzzleFlags
	limitFlags
}

// search loads the puzzle and runs work on it, with Ctrl+C ending the search,
// and progress shown if standard error is a terminal.
func (f *searchFlags) search(c *console, work func(game, solver.Limits)) (game, error) {
	g, err := f.load()
	if err != nil {
		return g, err
	}
	defer c.interruptible()()
	limits := f.limits()
	show := progressLine()
	defer show("")
	limits.Progress = func(p solver.Progress) {
		line := fmt.Sprintf("%s positions, %.1f s", grouped(p.Positions), p.Elapsed.Seconds())
		if p.BestMoves > 0 {
			line += fmt.Sprintf(", best so far %d moves", p.BestMoves)
		}
		show(line)
	}
	work(g, limits)
	return g, nil
}

// limits returns those of one search, and holds the whole program to its memory.
func (f *limitFlags) limits() solver.Limits {
	// The solver counts its tables; this keeps smaller garbage from piling up on top.
	debug.SetMemoryLimit(int64(f.Memory) + 32<<20)
	return solver.Limits{Timeout: f.timeout(), Memory: int64(f.Memory)}
}

// progressLine returns a function that rewrites one line of standard error, if that is a terminal.
func progressLine() (show func(line string)) {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return func(string) {}
	}
	var width int
	return func(line string) {
		fmt.Fprintf(os.Stderr, "\r%-*s\r", width, line)
		width = len(line)
	}
}

// duration also takes a bare number of seconds.
type duration time.Duration

func (d *duration) UnmarshalText(text []byte) error {
	parsed, err := time.ParseDuration(string(text))
	if err != nil {
		parsed, err = time.ParseDuration(string(text) + "s")
	}
	if err != nil || parsed < 0 {
		return fmt.Errorf("%q is not a time such as 10s or 2m", text)
	}
	*d = duration(parsed)
	return nil
}

type byteSize int64

var byteUnits = map[string]float64{
	"": 1, "b": 1, "k": 1 << 10, "kib": 1 << 10, "kb": 1e3, "m": 1 << 20, "mib": 1 << 20, "mb": 1e6,
	"g": 1 << 30, "gib": 1 << 30, "gb": 1e9, "t": 1 << 40, "tib": 1 << 40, "tb": 1e12,
}

func (b *byteSize) UnmarshalText(text []byte) error {
	lower := strings.ToLower(string(text))
	digits := strings.TrimRight(lower, "kmgtib ")
	amount, err := strconv.ParseFloat(digits, 64)
	bytes := amount * byteUnits[strings.TrimSpace(lower[len(digits):])]
	if err != nil || math.IsNaN(bytes) || bytes < 1 || bytes > 1<<60 {
		return fmt.Errorf("%q is not an amount of memory such as 256MiB or 2GiB", text)
	}
	*b = byteSize(bytes)
	return nil
}

func (b byteSize) String() string {
	if b < 1<<20 {
		return fmt.Sprintf("%d KiB", (b+1023)>>10)
	}
	return fmt.Sprintf("%d MiB", (b+1<<19)>>20)
}
