//go:build cgo || windows || darwin

package sound

import (
	"bytes"
	"slices"

	"github.com/ebitengine/oto/v3"
)

type system struct {
	context *oto.Context
	// players are kept until the device rests, since one that is collected falls silent.
	players []*oto.Player
}

// System returns the system's audio device, which is opened at the first sound.
func System() Device { return new(system) }

func (s *system) Play(samples []byte) bool {
	if s.context == nil {
		opened, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatSignedInt16LE})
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
	s.players = append(slices.DeleteFunc(s.players, func(p *oto.Player) bool { return !p.IsPlaying() }), player)
	return true
}

func (s *system) Rest() {
	s.players = nil
	_ = s.context.Suspend() // the next Play hears of any error
}
