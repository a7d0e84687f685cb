package pegfile

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"

	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// Load reads a file of at most MaxSize bytes. Any error is an *Error.
func Load(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, refusal(fault.Folder.At(0), path)
	}
	file, err := os.Open(path) //nolint:gosec // The player chooses the file.
	if err != nil {
		return nil, unreadable(err, path)
	}
	defer func() { _ = file.Close() }()
	return LoadFrom(file, path)
}

// LoadFrom reads a stream of at most MaxSize bytes, and stops reading a longer
// one at the limit. The name is for messages. Any error is an *Error.
func LoadFrom(r io.Reader, name string) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if err != nil {
		return nil, unreadable(err, name)
	}
	if len(data) > MaxSize {
		return nil, refusal(fault.TooLarge.At(0), name)
	}
	return data, nil
}

func unreadable(err error, name string) error {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return refusal(fault.Missing.At(0).Wrapping(err), name)
	case errors.Is(err, fs.ErrPermission):
		return refusal(fault.Forbidden.At(0).Wrapping(err), name)
	}
	// The system's own words cannot be translated, so Words leaves them out.
	e := refusal(fault.Unreadable.At(0).Wrapping(err), name)
	e.Cause += ": " + cmp.Or(errors.Unwrap(err), err).Error()
	return e
}

// ErrNotText is wrapped by the refusal of bytes that are not text in an encoding that is read.
var ErrNotText = fault.ErrNotText

// Text turns a file's bytes into text, as Parse does. The name is for messages. Any error is an *Error.
func Text(data []byte, name string) (string, error) {
	text, err := plaintext.Decode(data)
	if err != nil {
		return "", refusal(err, name)
	}
	return text, nil
}
