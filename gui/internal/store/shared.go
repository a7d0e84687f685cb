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

func (f *shared[D, P]) read() *D { return f.with(f.queued()) }

func (f *shared[D, P]) with(changes []func(*D)) *D {
	d := new(D)
	if !f.store.load(f.name, P(d)) {
		d = new(D)
	}
	for _, change := range changes {
		change(d)
	}
	return d
}

func (f *shared[D, P]) flush() error {
	s, changes := f.store, f.queued()
	if len(changes) == 0 {
		return nil
	}
	lock, err := s.newLock(f.name)
	if err != nil {
		return err
	}
	if lock.Lock() == nil { // a disk without locks still gets its file
		defer release(lock)
	}
	d := f.with(changes)
	if s.isUntouched(f.name) {
		return nil
	}
	if err := s.write(f.name, newContent(func() document { return P(d) }, time.Now())); err != nil {
		return err
	}
	s.lock.Lock()
	defer s.lock.Unlock()
	f.pending = f.pending[len(changes):]
	return nil
}
