//go:build !windows && !darwin

package chooser

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/godbus/dbus/v5"
	"github.com/rymdport/portal"
	"github.com/rymdport/portal/filechooser"
)

const (
	portalName = "org.freedesktop.portal.Desktop"
	portalPath = "/org/freedesktop/portal/desktop"
	response   = "org.freedesktop.portal.Request.Response"
	// ownerChanged tells of a portal that has started or ended.
	ownerChanged = "org.freedesktop.DBus.NameOwnerChanged"
)

// The statuses of a response. Any other is a failure of the portal's backend or, from GTK, a dialog that was closed.
const (
	statusChosen    = 0
	statusCancelled = 1
)

const (
	// patience is how long the bus and the portal have to take the request.
	patience = 10 * time.Second
	// quickestPlayer is less than it takes to see a dialog and close it.
	quickestPlayer = 700 * time.Millisecond
)

var (
	errFailed = errors.New("the portal showed no dialog")
	errGone   = errors.New("the portal has ended")
)

// System is the Func of Linux, which asks the desktop portal. The call is not left to
// package filechooser, which reads a + in a path as a space, and so names another file.
func System(r Request) (path string, err error) {
	// Hanging up ends every wait below, and makes the portal close its dialog.
	ctx, hangUp := context.WithCancel(context.Background())
	defer hangUp()
	go func() {
		select {
		case <-r.Withdrawn:
			hangUp()
		case <-ctx.Done():
		}
	}()
	late := time.AfterFunc(patience, hangUp)
	defer late.Stop()

	bus, err := connect(ctx)
	if err != nil {
		return "", err
	}
	signals, err := listen(bus)
	if err != nil {
		return "", err
	}
	request, err := send(bus, r)
	if err != nil {
		return "", err
	}
	late.Stop()
	return await(signals, request)
}

func connect(ctx context.Context) (*dbus.Conn, error) {
	bus, err := dbus.SessionBusPrivateNoAutoStartup(dbus.WithContext(ctx))
	if err != nil {
		return nil, err
	}
	// After a failed Auth nothing reads from the bus, so Hello would wait for ever.
	if err := bus.Auth(nil); err != nil {
		return nil, err
	}
	return bus, bus.Hello()
}

func listen(bus *dbus.Conn) (<-chan *dbus.Signal, error) {
	signals := make(chan *dbus.Signal, 8)
	bus.Signal(signals)
	if err := bus.AddMatchSignal(dbus.WithMatchInterface("org.freedesktop.portal.Request")); err != nil {
		return nil, err
	}
	return signals, bus.AddMatchSignal(dbus.WithMatchMember("NameOwnerChanged"), dbus.WithMatchArg(0, portalName))
}

func send(bus *dbus.Conn, r Request) (request dbus.ObjectPath, err error) {
	method := "OpenFile"
	options := map[string]dbus.Variant{
		"filters":        dbus.MakeVariant(filters(r.Kinds)),
		"current_folder": dbus.MakeVariant([]byte(r.Folder + "\x00")),
	}
	if r.Name != "" {
		method = "SaveFile"
		options["current_name"] = dbus.MakeVariant(r.Name)
	}
	parent := ""
	if r.Parent != 0 {
		parent = portal.FormatX11WindowHandle(r.Parent)
	}
	call := bus.Object(portalName, portalPath).Call("org.freedesktop.portal.FileChooser."+method, 0, parent, r.Title, options)
	err = call.Store(&request)
	return request, err
}

func await(signals <-chan *dbus.Signal, request dbus.ObjectPath) (path string, err error) {
	asked := time.Now()
	for signal := range signals {
		switch {
		case signal.Name == response && signal.Path == request:
			return chosen(signal, time.Since(asked))
		case signal.Name == ownerChanged && len(signal.Body) == 3 && signal.Body[2] == "":
			return "", errGone
		}
	}
	return "", dbus.ErrClosed
}

// chosen reads a response that came after so long a wait.
func chosen(signal *dbus.Signal, waited time.Duration) (path string, err error) {
	var status uint32
	var results map[string]dbus.Variant
	if err := dbus.Store(signal.Body, &status, &results); err != nil {
		return "", err
	}
	uris, _ := results["uris"].Value().([]string)
	switch {
	case status == statusChosen && len(uris) > 0:
		return pathOf(uris[0])
	case status == statusChosen, waited < quickestPlayer:
		return "", errFailed
	case status == statusCancelled:
		return "", nil
	}
	return "", ErrClosedOrFailed
}

func pathOf(uri string) (string, error) {
	file, err := url.Parse(uri)
	if err != nil {
		return "", err
	}
	if file.Scheme != "file" {
		return "", fmt.Errorf("%s is not a file on this computer", uri)
	}
	return file.Path, nil
}

func filters(kinds []Kind) (list []filechooser.Filter) {
	for _, kind := range kinds {
		filter := filechooser.Filter{Name: kind.Name}
		for _, extension := range kind.Extensions {
			lower := filechooser.Rule{Pattern: "*." + extension}
			upper := filechooser.Rule{Pattern: "*." + strings.ToUpper(extension)}
			filter.Rules = append(filter.Rules, lower, upper)
		}
		if filter.Rules == nil {
			filter.Rules = []filechooser.Rule{{Pattern: "*"}}
		}
		list = append(list, filter)
	}
	return list
}
