package sound

import (
	"bytes"
	"encoding/binary"
	"testing"

	"pegsolitaire/gui/internal/session"
)

type device chan []byte

func (d device) Play(samples []byte) bool {
	d <- samples
	return true
}
func (device) Rest() {}

func TestEachSoundIsQuietAndDiesAway(t *testing.T) {
	for c := range win + 1 {
		samples := c.samples()
		peak := 0
		last := 0
		for at := 0; at < len(samples); at += 2 {
			last = int(int16(binary.LittleEndian.Uint16(samples[at:])))
			peak = max(peak, last, -last)
		}
		if peak < 1000 || peak > 8000 || max(last, -last) > 30 {
			t.Errorf("sound %d peaks at %d and ends at %d", c, peak, last)
		}
	}
}

func TestTheSwitchIsHeededAndAStalledDeviceHoldsNothingUp(t *testing.T) {
	d := make(device)
	on := false
	s := New(d, func() bool { return on })
	s.Hear(session.Won{})
	on = true
	s.Hear(session.Adjusted{})
	for range 100 {
		s.Hear(session.Refused{})
	}
	s.Close()
	if !bytes.Equal(<-d, refuse.samples()) {
		t.Error("another sound came first")
	}
}
