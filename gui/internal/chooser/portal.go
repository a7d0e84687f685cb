//go:build !windows && !darwin

package chooser

import (
	"errors"
	"net/url"
	"strings"

	"github.com/godbus/dbus/v5"
	"github.com/rymdport/portal"
	"github.com/rymdport/portal/filechooser"
)

// System is the Func of Linux, which asks the desktop portal. The call is not left to
// package filechooser, which reads a + in a path as a space, and so names another file.
func System(r Request) (path string, err error) {
	bus, err := dbus.SessionBusPrivateNoAutoStartup()
	if err != nil {
		return "", err
	}
	defer func() { _ = bus.Close() }()
	if err := errors.Join(bus.Auth(nil), bus.Hello()); err != nil {
		return "", err
	}
	return ask(bus, r)
}

func ask(bus *dbus.Conn, r Request) (path string, err error) {
	signals := make(chan *dbus.Signal, 1)
	bus.Signal(signals)
	if err := bus.AddMatchSignal(dbus.WithMatchInterface("org.freedesktop.portal.Request")); err != nil {
		return "", err
	}
	method, parent := "OpenFile", ""
	options := map[string]dbus.Variant{"filters": dbus.MakeVariant(filters(r.Kinds)), "current_folder": dbus.MakeVariant([]byte(r.Folder + "\x00"))}
	if r.Name != "" {
		method, options["current_name"] = "SaveFile", dbus.MakeVariant(r.Name)
	}
	if r.Parent != 0 {
		parent = portal.FormatX11WindowHandle(r.Parent)
	}
	var request dbus.ObjectPath
	desktop := bus.Object("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop")
	if err := desktop.Call("org.freedesktop.portal.FileChooser."+method, 0, parent, r.Title, options).Store(&request); err != nil {
		return "", err
	}
	for signal := range signals {
		if signal.Path == request {
			return chosen(signal)
		}
	}
	return "", dbus.ErrClosed
}

func chosen(response *dbus.Signal) (path string, err error) {
	var status uint32
	var results map[string]dbus.Variant
	if err := dbus.Store(response.Body, &status, &results); err != nil {
		return "", err
	}
	uris, _ := results["uris"].Value().([]string)
	if status != 0 || len(uris) == 0 {
		return "", nil
	}
	file, err := url.Parse(uris[0])
	if err != nil {
		return "", err
	}
	return file.Path, nil
}

func filters(kinds []Kind) (list []filechooser.Filter) {
	for _, kind := range kinds {
		filter := filechooser.Filter{Name: kind.Name}
		for _, extension := range kind.Extensions {
			filter.Rules = append(filter.Rules, filechooser.Rule{Pattern: "*." + extension}, filechooser.Rule{Pattern: "*." + strings.ToUpper(extension)})
		}
		if filter.Rules == nil {
			filter.Rules = []filechooser.Rule{{Pattern: "*"}}
		}
		list = append(list, filter)
	}
	return list
}
