package words

import (
	"io/fs"
	"runtime"
	"syscall"
	"testing"
)

func TestADisksErrorsAreInPlainWords(t *testing.T) {
	for _, c := range []struct {
		unix, windows syscall.Errno
		want          string
	}{
		{syscall.ENOSPC, 112, "the disk is full"},
		{syscall.ENOSPC, 39, "the disk is full"},
		{syscall.EDQUOT, 1295, "the disk is full"},
		{syscall.EROFS, 19, "the disk is read-only"},
		{syscall.EBUSY, 32, "another program is using it"},
		{syscall.EACCES, 5, "you have no permission to use it"},
		{syscall.ENOENT, 3, "there is no such file or folder"},
	} {
		number := c.unix
		if runtime.GOOS == "windows" {
			number = c.windows
		}
		if got := Failure(&fs.PathError{Op: "write", Path: "a.peg", Err: number}); got != "a.peg: "+c.want {
			t.Errorf("error %d: %s", number, got)
		}
	}
}
