package sound

import (
	"encoding/binary"
	"slices"
	"unsafe"

	"golang.org/x/sys/windows"
)

var playSound = windows.NewLazySystemDLL("winmm.dll").NewProc("PlaySoundW")

// PlaySound's flags.
const (
	sndAsync     = 0x1
	sndNoDefault = 0x2
	sndMemory    = 0x4
)

// system leaves each sound to Windows, which closes the device after it. oto never
// stops its stream there, and an open stream can keep the computer from sleeping.
type system struct {
	// playing is read by Windows until the sound ends, or the next one cuts it short.
	playing []byte
}

// System returns the system's audio device.
func System() Device { return new(system) }

func (s *system) Play(samples []byte) bool {
	if playSound.Find() != nil {
		return false
	}
	file := waveFile(samples)
	// A failure is not final, since a headset may be plugged in later.
	_, _, _ = playSound.Call(uintptr(unsafe.Pointer(&file[0])), 0, sndMemory|sndAsync|sndNoDefault)
	s.playing = file
	return true
}

func (s *system) Rest() {
	_, _, _ = playSound.Call(0, 0, 0) // stops the sound, if the device has stalled in it
	s.playing = nil
}

// waveFile puts the header of a WAV file before some samples.
func waveFile(samples []byte) []byte {
	const (
		pcm            = 1
		channels       = 1
		bytesPerSample = 2
	)
	order := binary.LittleEndian
	format := order.AppendUint16(nil, pcm)
	format = order.AppendUint16(format, channels)
	format = order.AppendUint32(format, sampleRate)
	format = order.AppendUint32(format, sampleRate*bytesPerSample)
	format = order.AppendUint16(format, bytesPerSample)
	format = order.AppendUint16(format, 8*bytesPerSample)
	chunk := func(name string, body []byte) []byte {
		return append(order.AppendUint32([]byte(name), uint32(len(body))), body...)
	}
	return chunk("RIFF", slices.Concat([]byte("WAVE"), chunk("fmt ", format), chunk("data", samples)))
}
