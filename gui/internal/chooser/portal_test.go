//go:build !windows && !darwin

package chooser

import (
	"path/filepath"
	"testing"

	"github.com/godbus/dbus/v5"
)

func TestTheAnswerNamesTheFileThatWasChosen(t *testing.T) {
	for _, c := range []struct {
		status uint32
		uris   []string
		want   string
	}{
		{0, []string{"file:///home/a/C++/my%20board%231%3F%25.peg"}, "/home/a/C++/my board#1?%.peg"},
		{1, []string{"file:///home/a/cancelled.peg"}, ""},
		{2, nil, ""},
	} {
		results := map[string]dbus.Variant{}
		if c.uris != nil {
			results["uris"] = dbus.MakeVariant(c.uris)
		}
		if got, err := chosen(&dbus.Signal{Body: []any{c.status, results}}); got != c.want || err != nil {
			t.Errorf("%v: got %q, %v", c.uris, got, err)
		}
	}
}

func TestWithoutABusItFails(t *testing.T) {
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", "unix:path="+filepath.Join(t.TempDir(), "none"))
	if path, err := System(Request{}); err == nil {
		t.Errorf("got %q", path)
	}
}
