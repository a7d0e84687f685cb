package words

import "golang.org/x/sys/windows"

// The errors of a disk. Windows never gives package syscall's ENOSPC and its like.
var (
	diskFull     = []error{windows.ERROR_DISK_FULL, windows.ERROR_HANDLE_DISK_FULL, windows.ERROR_DISK_QUOTA_EXCEEDED}
	diskReadOnly = []error{windows.ERROR_WRITE_PROTECT}
	fileInUse    = []error{windows.ERROR_SHARING_VIOLATION, windows.ERROR_LOCK_VIOLATION}
)
