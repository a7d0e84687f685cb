package main

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"pegsolve": main}) }

// The scripts hold the command to its public contract. "exits N ARGS…" runs it and checks its status.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", Cmds: map[string]func(*testscript.TestScript, bool, []string){
		"exits": func(ts *testscript.TestScript, _ bool, args []string) {
			status := 0
			err := ts.Exec("pegsolve", args[1:]...)
			if exit, exited := errors.AsType[*exec.ExitError](err); exited {
				status = exit.ExitCode()
				err = nil
			}
			ts.Check(err)
			if strconv.Itoa(status) != args[0] {
				ts.Fatalf("exit status %d, want %s", status, args[0])
			}
		},
	}})
}

func TestVersionMatchesFyneAppToml(t *testing.T) {
	metadata, err := os.ReadFile("../../../FyneApp.toml")
	if err != nil || !strings.Contains(string(metadata), `Version = "`+version+`"`) {
		t.Errorf("FyneApp.toml does not give version %s (%v)", version, err)
	}
}
