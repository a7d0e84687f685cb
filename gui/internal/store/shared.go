package store

import (
	"slices"
	"time"
)

// shared is a file that every window writes. A window queues changes, not
// content, and makes them to the file as it then is, under a lock. Making a
// change twice must do no more than making it once.
type shared[D any, P interface {
	*D
	document
}] struct {
	store   *Store
	name    string
	pending []func(*D)
}

// sharedFile is a shared file of any document.
type sharedFile interface{ flush() error }

// open names the file, and has the store write it.
func (f *shared[D, P]) open(s *Store, name string) {
	f.store = s
	f.name = name
	s.sharedFiles = append(s.sharedFiles, f)
}

func (f *shared[D, P]) change(change func(*D)) {
	f.store.lock.Lock()
	defer f.store.lock.Unlock()
	f.pending = append(f.pending, change)
	f.store.nudge()
}

// queued must be called before the file is read: a change leaves the queue only after it has reached the file.
func (f *shared[D, P]) queued() []func(*D) {
	f.store.lock.Lock()
	defer f.store.lock.Unlock()
	return slices.Clone(f.pending)
}

func (f *shared[D, P]) read() *D {
	d, _ := f.with(f.queued())
	return d
}

func (f *shared[D, P]) with(changes []func(*D)) (*D, loading) {
	d := new(D)
	state := f.store.load(f.name, P(d))
	if state != loaded {
		d = new(D)
	}
	for _, change := range changes {
		change(d)
	}
	return d, state
}

func (f *shared[D, P]) flush() error {
	s := f.store
	changes := f.queued()
	if len(changes) == 0 {
		return nil
	}
	lock, err := s.newLock(f.name)
	if err != nil {
		return err
	}
	_ = lock.Lock() // a disk without locks still gets its file
	defer release(lock)
	d, state := f.with(changes)
	if state == leftAlone {
		return nil // the changes stay queued for the next try
	}
	if err := s.write(f.name, newContent(func() document { return P(d) }, time.Now())); err != nil {
		return err
	}
	s.lock.Lock()
	defer s.lock.Unlock()
	f.pending = f.pending[len(changes):]
	return nil
}
