// Package printout hands pages to the browser, to be printed from there. A page is
// a temporary file that only the player can read, and lasts as long as its window.
package printout

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

// A page's name is plain ASCII, and tells nothing of the puzzle to those who can list the folder or the processes.
const namePattern = "pegsolitaire-temporary-*.html"

var ourName = regexp.MustCompile(`^pegsolitaire-temporary-\d+\.html$`)

// patience is how long the browser has to fail. An xdg-open that starts a browser may not return until that is closed.
const patience = 10 * time.Second

// ErrNoBrowser means that a page was written, but could not be opened.
var ErrNoBrowser = errors.New("no browser could be opened")

// Printer keeps one window's pages. Any goroutine may use it.
type Printer struct {
	folder string
	browse func(path string) error

	lock sync.Mutex
	// pages are locked for as long as they are wanted, which tells them from those of a window that was killed.
	pages []*flock.Flock
}

// New returns a printer that writes its pages in folder, and shows them with browse.
func New(folder string, browse func(path string) error) *Printer {
	return &Printer{folder: folder, browse: browse}
}

// Show opens a page in the browser, and waits to hear whether that failed.
func (p *Printer) Show(ctx context.Context, page []byte) error {
	path, err := p.write(page)
	if err != nil {
		return err
	}
	outcome := make(chan error, 1)
	go func() { outcome <- p.browse(path) }()
	select {
	case err := <-outcome:
		if err != nil {
			return errors.Join(ErrNoBrowser, err)
		}
	case <-time.After(patience):
	case <-ctx.Done():
	}
	return nil
}

func (p *Printer) write(page []byte) (path string, err error) {
	p.lock.Lock()
	defer p.lock.Unlock()
	file, err := os.CreateTemp(p.folder, namePattern)
	if err != nil {
		return "", err
	}
	_, err = file.Write(page)
	err = errors.Join(err, file.Close())
	if err != nil {
		_ = os.Remove(file.Name()) // the first error says more
		return "", err
	}
	held := flock.New(file.Name())
	_, _ = held.TryRLock() // on a disk without locks, Sweep cannot take one either
	p.pages = append(p.pages, held)
	return file.Name(), nil
}

// Close removes the printer's pages.
func (p *Printer) Close() {
	p.lock.Lock()
	defer p.lock.Unlock()
	for _, page := range p.pages {
		remove(page)
	}
	p.pages = nil
}

// Sweep removes the pages that a killed window has left.
func (p *Printer) Sweep() {
	entries, _ := os.ReadDir(p.folder) // what cannot be listed cannot be swept
	for _, entry := range entries {
		if !ourName.MatchString(entry.Name()) || !entry.Type().IsRegular() {
			continue
		}
		page := flock.New(filepath.Join(p.folder, entry.Name()), flock.SetFlag(os.O_RDWR))
		abandoned, _ := page.TryLock()
		if abandoned {
			remove(page)
		}
	}
}

// remove unlocks first, since Windows keeps a file that is open. A page that stays is left to the next sweep.
func remove(page *flock.Flock) {
	_ = page.Unlock()
	_ = os.Remove(page.Path())
}
