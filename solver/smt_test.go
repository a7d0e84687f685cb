package solver_test

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/internal/naive"
)

func needZ3(t *testing.T) {
	t.Helper()
	if _, err := exec.LookPath("z3"); err != nil {
		t.Skip("z3 is not installed")
	}
}

func TestSMTAgreesWithANaiveSearch(t *testing.T) {
	needZ3(t)
	puzzles := 40
	if *long {
		puzzles = 100
	}
	eachSmallPuzzle(t, puzzles, func(p model.Puzzle, oracle *naive.Oracle) {
		want := truth(oracle.Winnable(p.Start))
		if !p.Reversible() {
			want = solver.Unknown
		}
		if r := (solver.Engine{Method: solver.SMT}).Solve(t.Context(), p, solver.Limits{}); r.Verdict != want {
			t.Errorf("%v (%v %v)", r.Verdict, r.Reason, r.Err)
		}
	})
}

func TestExportedScriptIsReadAsItStands(t *testing.T) {
	needZ3(t)
	p := problem(t, "triangle10", "a2", "any")
	p.Name = "x\n(assert false)"
	var script strings.Builder
	if err := solver.WriteSMT(&script, p); err != nil {
		t.Fatal(err)
	}
	z3 := exec.Command("z3", "-in", "smtlib2_compliant=true")
	z3.Stdin = strings.NewReader(script.String())
	out := strings.ReplaceAll(string(must(z3.Output())), "success\n", "")
	if !strings.HasPrefix(out, "sat") || strings.Contains(out, "error") {
		t.Errorf("%.200s", out)
	}
}

// fakeZ3 returns an engine whose z3 is a shell script.
func fakeZ3(t *testing.T, script string) solver.Engine {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("needs a shell")
	}
	path := filepath.Join(t.TempDir(), "z3")
	if err := os.WriteFile(path, []byte("#!/bin/sh\n"+script), 0o700); err != nil {
		t.Fatal(err)
	}
	return solver.Engine{Method: solver.SMT, Z3: path}
}

func TestAFaultyZ3IsNeverBelieved(t *testing.T) {
	p := must(model.ParseGrid(model.Square, "oo.", "any"))
	for script, want := range map[string]solver.Reason{
		"echo unknown":                               solver.EngineFailed,
		"echo '(error \"line 1\")'; echo unsat":      solver.EngineFailed,
		"echo unsat; kill -SEGV $$":                  solver.EngineFailed,
		"echo unsatisfiable":                         solver.EngineFailed,
		"true":                                       solver.EngineFailed,
		"echo sat":                                   solver.EngineFailed,
		"echo sat; echo '((jump_c1_a1_1 true))'":     solver.EngineFailed,
		"echo '(error \"out of memory\")'; exit 101": solver.MemoryLimit,
	} {
		r := fakeZ3(t, "cat >/dev/null; "+script).Solve(t.Context(), p, solver.Limits{})
		if r.Verdict != solver.Unknown || r.Reason != want {
			t.Errorf("%s: %v (%v %v)", script, r.Verdict, r.Reason, r.Err)
		}
	}
}

func TestStopKillsZ3(t *testing.T) {
	notes := filepath.Join(t.TempDir(), "notes")
	e := fakeZ3(t, `echo $$ "$@" >`+notes+".new; mv "+notes+".new "+notes+"; exec sleep 600")
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	r := e.Solve(ctx, builtIn(t, "english"), solver.Limits{Memory: 77 << 20, Progress: func(solver.Progress) {
		if _, err := os.Stat(notes); err == nil {
			stop()
		}
	}})
	words := string(must(os.ReadFile(notes)))
	child := must(os.FindProcess(must(strconv.Atoi(strings.Fields(words)[0]))))
	if r.Reason != solver.Stopped || child.Signal(syscall.Signal(0)) == nil || !strings.Contains(words, "-memory:77") {
		t.Errorf("%v, with z3 run as %s", r.Reason, words)
	}
}

func TestMissingZ3SaysHowToInstallIt(t *testing.T) {
	r := solver.Engine{Method: solver.SMT, Z3: filepath.Join(t.TempDir(), "z3")}.Solve(t.Context(), builtIn(t, "cross"), solver.Limits{})
	if r.Verdict != solver.Unknown || !errors.Is(r.Err, solver.ErrNoZ3) || !strings.Contains(r.Err.Error(), "brew install") {
		t.Errorf("%+v", r)
	}
}
