package sound

import (
	"encoding/binary"
	"math"
)

// Samples are 16 bits, little-endian, in one channel.
const sampleRate = 44100

type cue uint8

const (
	lift cue = iota
	land
	refuse
	win
)

// strike is a tone that begins at once and dies away, as a knock on wood or glass does.
type strike struct{ start, hertz, loudness, halfLife float64 }

var strikes = [...][]strike{
	lift:   {{0, 1900, 0.05, 0.004}, {0, 2850, 0.02, 0.003}},
	land:   {{0, 420, 0.13, 0.012}, {0, 1130, 0.07, 0.006}, {0, 2600, 0.03, 0.003}, {0.055, 460, 0.04, 0.008}},
	refuse: {{0, 180, 0.13, 0.025}, {0.1, 150, 0.13, 0.03}},
	win:    {{0, 523.25, 0.08, 0.1}, {0.11, 659.26, 0.08, 0.1}, {0.22, 783.99, 0.08, 0.1}, {0.33, 1046.5, 0.09, 0.13}},
}

func (c cue) samples() []byte {
	const (
		attack    = 0.001 // seconds, without which a strike would click
		halfLives = 9     // after which it cannot be heard
	)
	var length float64
	for _, s := range strikes[c] {
		length = max(length, s.start+halfLives*s.halfLife)
	}
	var samples []byte
	for i := range int(length * sampleRate) {
		var level float64
		for _, s := range strikes[c] {
			if t := float64(i)/sampleRate - s.start; t > 0 {
				level += s.loudness * min(1, t/attack) * math.Exp2(-t/s.halfLife) * math.Sin(2*math.Pi*s.hertz*t)
			}
		}
		samples = binary.LittleEndian.AppendUint16(samples, uint16(int16(level*math.MaxInt16)))
	}
	return samples
}
