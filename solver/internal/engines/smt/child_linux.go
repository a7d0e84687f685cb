package smt

import (
	"os/exec"
	"runtime"
	"syscall"
)

// startTied starts a child that the system kills if we die. Call release after Wait.
func startTied(cmd *exec.Cmd) (release func(), err error) {
	// The signal follows the thread that started the child, so that thread must last.
	runtime.LockOSThread()
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	if err := cmd.Start(); err != nil {
		runtime.UnlockOSThread()
		return nil, err
	}
	return runtime.UnlockOSThread, nil
}
