package pegfile

import (
	"errors"
	"io"
	"io/fs"
	"os"
)

// Load reads a file of at most MaxSize bytes. Any error is an *Error.
func Load(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, refuse(0, "this is a folder, not a file").in(path)
	}
	file, err := os.Open(path) //nolint:gosec // The player chooses the file.
	if err != nil {
		return nil, unreadable(err).in(path)
	}
	defer func() { _ = file.Close() }()
	return LoadFrom(file, path)
}

// LoadFrom reads a stream of at most MaxSize bytes, and stops reading a longer
// one at the limit. The name is for messages. Any error is an *Error.
func LoadFrom(r io.Reader, name string) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if err != nil {
		return nil, unreadable(err).in(name)
	}
	if len(data) > MaxSize {
		return nil, tooLarge().in(name)
	}
	return data, nil
}

func tooLarge() *Error { return refuse(0, "the file is larger than the limit of 1 MiB") }

func unreadable(err error) *Error {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return refuse(0, "there is no such file").wrapping(err)
	case errors.Is(err, fs.ErrPermission):
		return refuse(0, "you have no permission to read this file").wrapping(err)
	}
	reason := err
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		reason = pathErr.Err
	}
	return refuse(0, "the file cannot be read: %v", reason).wrapping(err)
}
