package shell

import "sync"

// Mailbox carries work to the UI goroutine. Before the event loop starts and
// after it ends, fyne.Do would run that work on the caller's own goroutine; the
// mailbox holds it until then, and drops it afterwards.
type Mailbox struct {
	// Wake runs a function on the UI goroutine.
	Wake func(func())

	lock    sync.Mutex
	running bool
	waiting []func()
}

// Post queues work, from any goroutine.
func (m *Mailbox) Post(f func()) {
	m.lock.Lock()
	m.waiting = append(m.waiting, f)
	wake := m.running && len(m.waiting) == 1
	m.lock.Unlock()
	if wake {
		m.Wake(m.deliver)
	}
}

func (m *Mailbox) deliver() {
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

// Open starts delivering. It must be called on the UI goroutine.
func (m *Mailbox) Open() {
	m.lock.Lock()
	m.running = true
	m.lock.Unlock()
	m.deliver()
}

// Close stops delivering.
func (m *Mailbox) Close() {
	m.lock.Lock()
	defer m.lock.Unlock()
	m.running = false
}
