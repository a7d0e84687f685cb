//go:build !windows && !darwin

package chooser

import (
	"bufio"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/godbus/dbus/v5"
)

func results(uris ...string) map[string]dbus.Variant {
	return map[string]dbus.Variant{"uris": dbus.MakeVariant(uris)}
}

func TestWhatAResponseMeans(t *testing.T) {
	const slow = 3 * time.Second
	for _, c := range []struct {
		status uint32
		uris   []string
		waited time.Duration
		path   string
		err    error
	}{
		{0, []string{"file:///home/a/C++/my%20board%231%3F%25.peg"}, slow, "/home/a/C++/my board#1?%.peg", nil},
		{0, nil, slow, "", errFailed},
		{1, []string{"file:///home/a/cancelled.peg"}, slow, "", nil},
		{1, nil, 0, "", errFailed},
		{2, nil, slow, "", ErrClosedOrFailed},
		{2, nil, 0, "", errFailed},
	} {
		path, err := chosen(&dbus.Signal{Body: []any{c.status, results(c.uris...)}}, c.waited)
		if path != c.path || !errors.Is(err, c.err) {
			t.Errorf("%+v: got %q, %v", c, path, err)
		}
	}
	if path, err := pathOf("sftp://elsewhere/home/a/board.peg"); err == nil {
		t.Errorf("a remote file was taken for %s", path)
	}
}

// busSocket names a socket of the test's own as the session bus. Its path is short, as a socket's must be.
func busSocket(t *testing.T) string {
	folder, err := os.MkdirTemp("", "bus") //nolint:usetesting // TempDir holds the test's long name
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	socket := filepath.Join(folder, "socket")
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", "unix:path="+socket)
	return socket
}

// startBus runs a private bus, which can start no services.
func startBus(t *testing.T) {
	if _, err := exec.LookPath("dbus-daemon"); err != nil {
		t.Skip("dbus-daemon is not installed")
	}
	const settings = `<busconfig><listen>unix:path=%s</listen><policy context="default">
		<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>`
	socket := busSocket(t)
	if err := os.WriteFile(socket+".conf", fmt.Appendf(nil, settings, socket), 0o600); err != nil {
		t.Fatal(err)
	}
	daemon := exec.CommandContext(t.Context(), "dbus-daemon", "--nofork", "--print-address", "--config-file", socket+".conf")
	out, err := daemon.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := daemon.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = daemon.Wait() }) // its status is the kill
	if _, err := bufio.NewReader(out).ReadString('\n'); err != nil {
		t.Fatal(err)
	}
}

// startPortal serves OpenFile on a private bus, and calls react for each request.
func startPortal(t *testing.T, react func(bus *dbus.Conn, request dbus.ObjectPath)) {
	startBus(t)
	bus, err := connect(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	const request = portalPath + "/request/1"
	openFile := func(_, _ string, _ map[string]dbus.Variant) (dbus.ObjectPath, *dbus.Error) {
		react(bus, request)
		return request, nil
	}
	err = bus.ExportMethodTable(map[string]any{"OpenFile": openFile}, portalPath, "org.freedesktop.portal.FileChooser")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := bus.RequestName(portalName, 0); err != nil {
		t.Fatal(err)
	}
}

func TestThePortalsChoiceIsTaken(t *testing.T) {
	startPortal(t, func(bus *dbus.Conn, request dbus.ObjectPath) {
		_ = bus.Emit(request+"0", response, uint32(0), results("file:///another.peg"))
		_ = bus.Emit(request, response, uint32(0), results("file:///mine.peg"))
	})
	if path, err := System(Request{}); path != "/mine.peg" {
		t.Errorf("got %q, %v", path, err)
	}
}

func TestEveryWayOfShowingNoDialogIsAnError(t *testing.T) {
	for name, prepare := range map[string]func(*testing.T){
		"no bus":    func(t *testing.T) { busSocket(t) },
		"no portal": startBus,
		"a bus that refuses us": func(t *testing.T) {
			listener, err := net.Listen("unix", busSocket(t))
			if err != nil {
				t.Fatal(err)
			}
			t.Cleanup(func() { _ = listener.Close() })
			go refuse(listener)
		},
		"a broken backend": func(t *testing.T) {
			startPortal(t, func(bus *dbus.Conn, request dbus.ObjectPath) { _ = bus.Emit(request, response, uint32(2), results()) })
		},
		"a portal that ends": func(t *testing.T) {
			startPortal(t, func(bus *dbus.Conn, _ dbus.ObjectPath) { _, _ = bus.ReleaseName(portalName) })
		},
	} {
		t.Run(name, func(t *testing.T) {
			prepare(t)
			if path, err := System(Request{}); err == nil {
				t.Errorf("got %q", path)
			}
		})
	}
}

// refuse rejects each line of one client's Auth, and stays on the line.
func refuse(listener net.Listener) {
	client, err := listener.Accept()
	if err != nil {
		return
	}
	lines := bufio.NewScanner(client)
	for lines.Scan() {
		_, _ = client.Write([]byte("REJECTED EXTERNAL\r\n"))
	}
	_ = client.Close()
}

func TestAWithdrawnRequestEndsTheWait(t *testing.T) {
	withdrawn := make(chan struct{})
	startPortal(t, func(*dbus.Conn, dbus.ObjectPath) { close(withdrawn) })
	if path, err := System(Request{Withdrawn: withdrawn}); err == nil {
		t.Errorf("got %q", path)
	}
}
