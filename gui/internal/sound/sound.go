// Package sound makes the game's few quiet sounds in code, and plays them
// without ever making the window wait. With no audio device it is silent.
package sound

import (
	"time"

	"pegsolitaire/gui/internal/session"
)

// The device is held open for this long after a sound, and then costs nothing.
const linger = 2 * time.Second

// Device is where sounds go. Its methods may block.
type Device interface {
	// Play wakes the device and starts some samples, or reports false if there is no device.
	Play(samples []byte) bool
	Rest()
}

// Speaker turns events into sounds.
type Speaker struct {
	wanted func() bool
	queue  chan cue
}

// New returns a speaker that plays while wanted says so.
func New(device Device, wanted func() bool) *Speaker {
	s := &Speaker{wanted, make(chan cue, 2)}
	go s.run(device)
	return s
}

// Close ends the speaker, and does not wait for it.
func (s *Speaker) Close() {
	close(s.queue)
	s.wanted = func() bool { return false }
}

// Hear plays an event's sound, if it has one. A sound that would be late is dropped.
func (s *Speaker) Hear(e session.Event) {
	var c cue
	switch e.(type) {
	case session.Lifted:
		c = lift
	case session.Jumped, session.TakenBack:
		c = land
	case session.Refused, session.Blocked, session.Slipped:
		c = refuse
	case session.Won:
		c = win
	default:
		return
	}
	if s.wanted() {
		select {
		case s.queue <- c:
		default:
		}
	}
}

func (s *Speaker) run(device Device) {
	made := map[cue][]byte{}
	var quiet <-chan time.Time
	for {
		select {
		case <-quiet:
			device.Rest()
		case c, open := <-s.queue:
			if !open {
				return
			}
			if made[c] == nil {
				made[c] = c.samples()
			}
			if !device.Play(made[c]) {
				return // the queue fills, and every later sound is dropped
			}
			quiet = time.After(linger)
		}
	}
}
