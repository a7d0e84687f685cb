//go:build !windows && (cgo || darwin)

package sound

import (
	"bytes"
	"runtime"
	"slices"
	"time"

	"github.com/ebitengine/oto/v3"
)

type system struct {
	context *oto.Context
	// players are kept until the device rests, since one that is collected falls silent.
	players []*oto.Player
}

// System returns the system's audio device, which is opened at the first sound.
func System() Device { return new(system) }

func options() *oto.NewContextOptions {
	o := &oto.NewContextOptions{SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatSignedInt16LE}
	if runtime.GOOS == "darwin" {
		// A sound waits for the whole buffer. The default is a count of bytes, which in one channel lasts 279 ms.
		o.BufferSize = 100 * time.Millisecond
	}
	return o
}

func (s *system) Play(samples []byte) bool {
	if s.context == nil {
		opened, ready, err := oto.NewContext(options())
		if err != nil {
			return false
		}
		<-ready
		s.context = opened
	}
	// On Linux only Err tells of a missing device, and a player would wait for it for ever.
	if s.context.Err() != nil || s.context.Resume() != nil {
		return false
	}
	player := s.context.NewPlayer(bytes.NewReader(samples))
	player.Play()
	s.players = slices.DeleteFunc(s.players, func(p *oto.Player) bool { return !p.IsPlaying() })
	s.players = append(s.players, player)
	return true
}

func (s *system) Rest() {
	s.players = nil
	_ = s.context.Suspend() // the next Play hears of any error
}
