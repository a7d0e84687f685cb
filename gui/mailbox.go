package gui

import "sync"

// mailbox carries work to the UI goroutine. Before the event loop starts and
// after it ends, fyne.Do would run that work on the caller's own goroutine; the
// mailbox holds it until then, and drops it afterwards.
type mailbox struct {
	wake func(func())

	lock    sync.Mutex
	running bool
	waiting []func()
}

func (m *mailbox) post(f func()) {
	m.lock.Lock()
	m.waiting = append(m.waiting, f)
	wake := m.running && len(m.waiting) == 1
	m.lock.Unlock()
	if wake {
		m.wake(m.deliver)
	}
}

func (m *mailbox) deliver() {
	m.lock.Lock()
	var batch []func()
	if m.running {
		batch, m.waiting = m.waiting, nil
	}
	m.lock.Unlock()
	for _, f := range batch {
		f()
	}
}

// open and close must be called on the UI goroutine.
func (m *mailbox) open() {
	m.lock.Lock()
	m.running = true
	m.lock.Unlock()
	m.deliver()
}

func (m *mailbox) close() {
	m.lock.Lock()
	defer m.lock.Unlock()
	m.running = false
}
