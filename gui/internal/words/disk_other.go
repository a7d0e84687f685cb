//go:build !windows

package words

import "syscall"

// The errors of a disk.
var (
	diskFull     = []error{syscall.ENOSPC, syscall.EDQUOT}
	diskReadOnly = []error{syscall.EROFS}
	fileInUse    = []error{syscall.EBUSY, syscall.ETXTBSY}
)
