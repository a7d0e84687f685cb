//go:build !cgo && !windows && !darwin

package sound

type silence struct{}

// System returns no device: without cgo there is no ALSA.
func System() Device { return silence{} }

func (silence) Play([]byte) bool { return false }
func (silence) Rest()            {}
