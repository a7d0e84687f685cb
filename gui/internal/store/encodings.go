package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"pegsolitaire/model/pack"
	"pegsolitaire/model/pegfile"
)

const (
	// originalsFolder keeps the files that were converted to UTF-8, as they were.
	originalsFolder = "before-utf8"
	// convertedFile exists once the boards and packs have been looked through.
	convertedFile = "utf8-checked"
)

// convertOldTexts migrates the boards and packs that version 1.1 kept in encodings that are no longer read.
// If a file cannot be converted now, the next start tries again.
func (s *Store) convertOldTexts() {
	_, err := os.Stat(s.path(convertedFile))
	if err == nil {
		return
	}
	var outcomes []error
	for folder, extension := range map[string]string{boardsFolder: ".peg", packsFolder: pack.Extension} {
		entries, _ := os.ReadDir(s.path(folder)) // whoever lists the folder tells of a failure
		for _, entry := range entries {
			if strings.EqualFold(filepath.Ext(entry.Name()), extension) {
				outcomes = append(outcomes, s.convertOldText(filepath.Join(s.path(folder), entry.Name())))
			}
		}
	}
	if len(outcomes) > 0 && errors.Join(outcomes...) == nil {
		_ = os.WriteFile(s.path(convertedFile), nil, 0o600) // without it, the next start only looks again
	}
}

func (s *Store) convertOldText(path string) error {
	data, err := pack.Load(path)
	if err != nil {
		return err
	}
	text := asVersion11Read(data)
	if text == nil {
		return nil
	}
	original := filepath.Join(s.path(originalsFolder), filepath.Base(path))
	err = os.MkdirAll(filepath.Dir(original), 0o700)
	if err == nil {
		err = s.Overwrite(original, bytes.NewReader(data))
	}
	if err == nil {
		err = s.Overwrite(path, bytes.NewReader(text))
	}
	return err
}

// asVersion11Read returns in UTF-8 a text that only version 1.1 could read, and nil for anything else.
func asVersion11Read(data []byte) []byte {
	isText := func(data []byte) bool {
		_, err := pegfile.Text(data, "")
		return err == nil
	}
	if isText(data) {
		return nil
	}
	var text []byte
	if wide := wideEncoding(data); wide != nil {
		text, _ = wide.NewDecoder().Bytes(data) // the decoders replace what is invalid
	} else {
		// Each line was UTF-8 if it could be, and else Windows-1252.
		for line := range bytes.Lines(bytes.TrimPrefix(data, []byte("\ufeff"))) {
			if !utf8.Valid(line) {
				line, _ = charmap.Windows1252.NewDecoder().Bytes(line) // every byte has a meaning
			}
			text = append(text, line...)
		}
	}
	if !isText(text) {
		return nil
	}
	return text
}

// wideEncoding recognises UTF-32 by its byte order mark, and UTF-16 by the zero beside a line end, a space or a peg.
func wideEncoding(data []byte) encoding.Encoding {
	if bytes.HasPrefix(data, []byte("\xff\xfe\x00\x00")) || bytes.HasPrefix(data, []byte("\x00\x00\xfe\xff")) {
		return utf32.UTF32(utf32.BigEndian, utf32.UseBOM)
	}
	// A text from a clipboard may end in one zero.
	if bytes.Count(data, []byte{0}) < 2 {
		return nil
	}
	for unit := range slices.Chunk(data, 2) {
		switch string(unit) {
		case "\n\x00", " \x00", "o\x00":
			return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
		case "\x00\n", "\x00 ", "\x00o":
			return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
		}
	}
	return nil
}
