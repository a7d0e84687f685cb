package store

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"testing/iotest"

	"pegsolitaire/model"
)

func TestAFileThatChangedIsNotOverwrittenUnasked(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.peg")
	visit(t.TempDir(), func(s *Store) {
		read := FileOf(path, []byte("first"))
		check(t, s.Update(read, []byte("first")))
		check(t, s.Update(read, []byte("second")))
		if err := s.Update(read, []byte("third")); !errors.Is(err, ErrChanged) || string(must(os.ReadFile(path))) != "second" {
			t.Error(err)
		}
	})
}

func TestAFullDiskNamesTheFileAndLeavesItAsItWas(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "game.peg")
	check(t, os.WriteFile(path, []byte("old"), 0o600))
	visit(t.TempDir(), func(s *Store) {
		err := s.Overwrite(path, iotest.ErrReader(&fs.PathError{Op: "write", Path: "temporary", Err: syscall.ENOSPC}))
		if !errors.Is(err, syscall.ENOSPC) || err.Error() != "save "+path+": "+syscall.ENOSPC.Error() {
			t.Error(err)
		}
	})
	if string(must(os.ReadFile(path))) != "old" || len(must(os.ReadDir(dir))) != 1 {
		t.Error("the folder has changed")
	}
}

func TestAKillDuringSaveLeavesNothingInThePlayersFolder(t *testing.T) {
	if path := os.Getenv("SAVE_STANDARD_INPUT"); path != "" {
		check(t, newStore(os.Getenv("DATA"), nil).Overwrite(path, io.TeeReader(os.Stdin, os.Stdout)))
	}
	data, folder := t.TempDir(), t.TempDir()
	child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), "DATA="+data, "SAVE_STANDARD_INPUT="+filepath.Join(folder, "game.peg"))
	in := must(child.StdinPipe())
	out := must(child.StdoutPipe())
	check(t, child.Start())
	must(in.Write([]byte("x")))
	must(out.Read(make([]byte, 1)))
	visit(data, func(*Store) {})
	if len(must(os.ReadDir(folder))) != 1 {
		t.Error("another window swept up a save that was under way")
	}
	check(t, child.Process.Kill())
	_ = child.Wait() // it was killed
	visit(data, func(*Store) {})
	if left := must(os.ReadDir(folder)); len(left) != 0 {
		t.Error(left)
	}
}

func TestAFileThatCannotBeReadIsNotCalledDamaged(t *testing.T) {
	dir := t.TempDir()
	// A folder in a file's place fails to be read even by the superuser.
	for _, name := range []string{settingsFile, recordsFile} {
		check(t, os.Mkdir(filepath.Join(dir, name), 0o700))
	}
	warnings := visit(dir, func(s *Store) {
		s.ChangeSettings(s.Settings(), Settings{Theme: "flat"})
		s.Records()
		if s.Settings().Theme != "flat" {
			t.Error("the settings were not kept in memory")
		}
	})
	if len(warnings) != 2 || warnings[0].Path == warnings[1].Path || warnings[0].Trouble != Unreadable ||
		warnings[1].Trouble != Unreadable ||
		!must(os.Stat(filepath.Join(dir, settingsFile))).IsDir() {
		t.Error(warnings)
	}
}

func TestTwoWindowsKeepEachOthersSettings(t *testing.T) {
	dir := t.TempDir()
	visit(dir, func(first *Store) {
		before := first.Settings()
		visit(dir, func(second *Store) { second.ChangeSettings(before, Settings{Theme: "flat", Recent: []string{"a"}}) })
		first.ChangeSettings(before, Settings{Width: 700, Recent: []string{"b"}})
	})
	visit(dir, func(s *Store) {
		if got := s.Settings(); got.Theme != "flat" || got.Width != 700 || !slices.Equal(got.Recent, []string{"b", "a"}) {
			t.Errorf("%+v", got)
		}
	})
}

func TestADiskThatFailsAgainAfterWorkingIsToldOfAgain(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	warnings := 0
	s := newStore(dir, func(Warning) { warnings++ })
	slot := &Slot{s, "games/a-1.json"}
	g := Game{Tree: model.NewTree(english()), Tries: make([]Try, 1)}
	for _, blocked := range []bool{true, true, false, true} {
		check(t, os.RemoveAll(dir))
		if blocked {
			check(t, os.WriteFile(dir, nil, 0o600))
		}
		slot.SaveGame(g)
		s.Flush()
	}
	if warnings != 2 {
		t.Errorf("%d warnings", warnings)
	}
}
