package printout

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"testing/synctest"
)

func namesIn(t *testing.T, folder string) (names []string) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func TestAPageIsPrivateAndLastsAsLongAsItsWindow(t *testing.T) {
	folder := t.TempDir()
	shown := ""
	p := New(folder, func(path string) error {
		shown = path
		return nil
	})
	if err := p.Show(t.Context(), []byte("plan")); err != nil {
		t.Fatal(err)
	}
	New(folder, nil).Sweep()
	page, err := os.ReadFile(shown)
	if string(page) != "plan" {
		t.Fatalf("after another window's sweep: %q, %v", page, err)
	}
	info, _ := os.Stat(shown)
	if runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("its mode is %v", info.Mode())
	}
	p.Close()
	if left := namesIn(t, folder); left != nil {
		t.Errorf("%q is left", left)
	}
}

func TestASweepTakesOnlyWhatAKilledWindowLeft(t *testing.T) {
	folder := t.TempDir()
	players := []string{"english.html", "pegsolitaire-temporary-1 (copy).html"}
	for _, name := range append([]string{"pegsolitaire-temporary-1.html"}, players...) {
		if err := os.WriteFile(filepath.Join(folder, name), []byte("plan"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	New(folder, nil).Sweep()
	if left := namesIn(t, folder); !slices.Equal(left, players) {
		t.Errorf("%q is left", left)
	}
}

func TestAFailureIsNoticed(t *testing.T) {
	p := New(t.TempDir(), func(string) error { return errors.ErrUnsupported })
	defer p.Close()
	if err := p.Show(t.Context(), nil); !errors.Is(err, ErrNoBrowser) {
		t.Errorf("without a browser: %v", err)
	}
	p = New(filepath.Join(t.TempDir(), "missing"), nil)
	if err := p.Show(t.Context(), nil); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("without a folder: %v", err)
	}
}

func TestABrowserThatStaysOpenIsNoFailure(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := New(t.TempDir(), func(string) error {
			<-t.Context().Done()
			return context.Canceled
		})
		defer p.Close()
		if err := p.Show(t.Context(), nil); err != nil {
			t.Error(err)
		}
	})
}

func TestPagesLieWhereASnapCanRead(t *testing.T) {
	home, elsewhere := t.TempDir(), t.TempDir()
	in := func(name string) string { return filepath.Join(home, name) }
	if err := errors.Join(os.Mkdir(in("Téléchargements"), 0o700), os.Mkdir(in(".hidden"), 0o700)); err != nil {
		t.Fatal(err)
	}
	_ = os.Symlink(elsewhere, in("linked")) // where links cannot be made, it is a missing folder
	for downloads, want := range map[string]string{
		in("Téléchargements"): in("Téléchargements"),
		in(".hidden"):         home,
		in("missing"):         home,
		in("linked"):          home,
		elsewhere:             home,
		home:                  home,
	} {
		if got := confinedFolder(home, downloads); got != want {
			t.Errorf("for %s: %s", downloads, got)
		}
	}
}
