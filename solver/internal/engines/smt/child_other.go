//go:build !linux && !windows

package smt

import "os/exec"

// startTied starts a child. These systems cannot tie its life to ours, so if we
// are killed outright only its own time limit ends it.
func startTied(cmd *exec.Cmd) (release func(), err error) { return func() {}, cmd.Start() }
