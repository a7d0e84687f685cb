//go:build linux && !ci

package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"pegsolitaire/model/pegfile"
)

// The program is this test binary, which links the real window.
func TestMain(m *testing.M) {
	if os.Getenv("RUN_THE_WINDOW") != "" {
		main()
	}
	os.Exit(m.Run())
}

// desktop is a private X server, with the program on it.
type desktop struct {
	t       *testing.T
	env     []string
	program *exec.Cmd
	log     bytes.Buffer
	window  string
}

func environment(t *testing.T, display string) []string {
	home := t.TempDir()
	return []string{
		"RUN_THE_WINDOW=1", "DISPLAY=" + display, "HOME=" + home, "XDG_RUNTIME_DIR=" + home, "FYNE_SCALE=1",
		"DBUS_SESSION_BUS_ADDRESS=unix:path=" + filepath.Join(home, "none"), "PATH=" + os.Getenv("PATH"),
	}
}

func newDesktop(t *testing.T, serverArgs ...string) *desktop {
	for _, tool := range []string{"Xvfb", "xdotool", "xclip"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skip(tool + " is not installed")
		}
	}
	server := exec.Command("Xvfb", append([]string{"-displayfd", "1", "-noreset", "-screen", "0", "1280x900x24"}, serverArgs...)...)
	out, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { end(server, syscall.SIGTERM) })
	number, _ := bufio.NewReader(out).ReadString('\n')
	return &desktop{t: t, env: environment(t, ":"+strings.TrimSpace(number))}
}

func (d *desktop) home() string { return strings.TrimPrefix(d.env[2], "HOME=") }

func end(cmd *exec.Cmd, signal syscall.Signal) {
	if cmd.ProcessState == nil {
		_ = cmd.Process.Signal(signal)
		_ = cmd.Wait() // its status is the signal
	}
}

func (d *desktop) run(name string, args ...string) string {
	ctx, cancel := context.WithTimeout(d.t.Context(), time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Env = d.env
	out, _ := cmd.Output() // callers check what it printed
	return strings.TrimSpace(string(out))
}

func (d *desktop) xdo(format string, values ...any) {
	d.run("xdotool", strings.Fields(fmt.Sprintf(format, values...))...)
}

func (d *desktop) start(args ...string) {
	program := exec.Command(os.Args[0], args...)
	program.Env = d.env
	program.Stderr = &d.log
	program.Dir = d.t.TempDir()
	if err := program.Start(); err != nil {
		d.t.Fatal(err)
	}
	d.program = program
	d.t.Cleanup(func() { end(program, syscall.SIGKILL) })
	d.window = d.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "Peg Solitaire")
	d.xdo("windowmove %[1]s 0 0 windowfocus --sync %[1]s", d.window)
}

// eventually polls for something that the program does in its own time.
func (d *desktop) eventually(what string, done func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(30 * time.Millisecond) {
		if time.Now().After(deadline) {
			end(d.program, syscall.SIGQUIT)
			d.t.Fatalf("never saw %s\n%s", what, d.log.String())
		}
	}
}

// copied presses Ctrl+C, and returns the pegs in the game that the clipboard holds, or -1.
func (d *desktop) copied() int {
	d.xdo("key ctrl+c")
	doc, err := pegfile.Parse([]byte(d.run("xclip", "-o", "-selection", "clipboard")), "clipboard", pegfile.Options{})
	if err != nil {
		return -1
	}
	return doc.Puzzle.Start.Len() - len(doc.Jumps)
}

func (d *desktop) wantPegs(n int) {
	d.t.Helper()
	d.eventually(fmt.Sprint(n, " pegs"), func() bool { return d.copied() == n })
}

// at returns where a hole of the English board is in a new window.
func at(hole string) string { return fmt.Sprint(179+59*int(hole[0]-'a'), " ", 189+59*int(hole[1]-'1')) }

func TestRealWindowPlaysReplaysAndSurvivesAKill(t *testing.T) {
	d := newDesktop(t)
	d.start("english")
	d.wantPegs(32)
	d.xdo("key s")
	d.eventually("the replay's end", func() bool {
		d.xdo("key End")
		return d.copied() == 1
	})
	d.xdo("key Home Right Right")
	d.wantPegs(30)
	d.xdo("key Escape")
	d.wantPegs(32)

	d.xdo("mousemove %s click 1 mousemove %s click 1", at("d2"), at("d4"))
	d.wantPegs(31)
	const drag = "mousemove %s sleep 0.2 mousedown 1 sleep 0.2 mousemove %s sleep 0.2 mousemove %s sleep 0.2 mouseup 1"
	d.xdo(drag, at("f3"), at("e3"), at("d3"))
	d.wantPegs(30)
	d.xdo("key Right Up Up Return Down Down space")
	d.wantPegs(29)

	d.eventually("the autosave", func() bool {
		files, _ := filepath.Glob(d.home() + "/.local/share/pegsolitaire/games/*.json")
		saved, _ := os.ReadFile(files[0])
		return bytes.Contains(saved, []byte(`"at":3`))
	})
	end(d.program, syscall.SIGKILL)
	d.start()
	d.wantPegs(29)
	d.xdo("key ctrl+z")
	d.wantPegs(30)
	d.xdo("key ctrl+shift+z")
	d.wantPegs(29)
}

func TestRealWindowMonkey(t *testing.T) {
	d := newDesktop(t)
	random := rand.New(rand.NewPCG(2, 2))
	d.start("english")
	// The monkey must not quit, nor reach the file dialogs, which would let it write anywhere:
	// it keeps below the toolbar, and left of the Analysis tab.
	keys := strings.Fields("Left Right Up Down Return space Home End Escape Escape Escape r h h s b w g f 1 2 3 F1 " +
		"ctrl+z ctrl+y ctrl+c ctrl+v ctrl+n ctrl+e ctrl+d ctrl+r ctrl+comma")
	for range 2000 / 50 {
		var script strings.Builder
		for range 50 {
			x := random.IntN(880)
			y := 80 + random.IntN(480)
			switch random.IntN(5) {
			case 0, 1:
				fmt.Fprintf(&script, "mousemove %d %d click --delay 1 1 ", x, y)
			case 2:
				fmt.Fprintf(&script, "mousemove %d %d mousedown 1 ", x, y)
				script.WriteString("mousemove_relative 58 0 sleep 0.02 mousemove_relative 60 0 mouseup 1 ")
			default:
				fmt.Fprintf(&script, "key --delay 1 %s ", keys[random.IntN(len(keys))])
			}
			script.WriteString("sleep 0.01 ")
		}
		d.xdo("%s", script.String())
	}
	// It is alive and sane if it can still open a board and copy it, through the model.
	d.eventually("a fresh board", func() bool {
		d.xdo("key --delay 50 Escape Escape Escape Escape Escape ctrl+n")
		d.xdo("type --delay 50 square15")
		d.xdo("key --delay 50 Return Home")
		return d.copied() == 224
	})
	end(d.program, syscall.SIGTERM)
	if !d.program.ProcessState.Success() || strings.Contains(d.log.String(), "goroutine ") {
		t.Errorf("%v\n%s", d.program.ProcessState, d.log.String())
	}
}

func TestRealWindowOnAnOddDesktop(t *testing.T) {
	d := newDesktop(t)
	d.env = append(d.env, "XDG_SESSION_TYPE=wayland", "WAYLAND_DISPLAY=stale")
	d.run("setxkbmap", "ru")
	d.start("-psn_0_4711", "english") // as macOS starts it the first time
	if found := d.run("xdotool", "search", "--classname", "^app.pegsolitaire.PegSolitaire$"); found != d.window {
		t.Errorf("the launcher's name finds window %q, not %q", found, d.window)
	}
	const h, c, control = 43, 54, 37 // X11's codes for the keys, whatever they type
	d.eventually("a hint that is played", func() bool {
		d.xdo("key %d sleep 0.3 key Return keydown %d key %d keyup %[2]d", h, control, c)
		return strings.Contains(d.run("xclip", "-o", "-selection", "clipboard"), "moves:")
	})
}

func TestRealWindowPrintsThroughXdgOpenAndLeavesNoPage(t *testing.T) {
	d := newDesktop(t)
	tools := t.TempDir()
	opener := filepath.Join(tools, "xdg-open")
	if err := os.WriteFile(opener, []byte("#!/bin/sh\nprintf %s \"$1\" >\"$0.asked\"\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	d.env = append(d.env, "PATH="+tools+":"+os.Getenv("PATH"))
	d.start("english")
	d.wantPegs(32)
	d.xdo("key ctrl+p")
	var path []byte
	d.eventually("the page", func() bool {
		path, _ = os.ReadFile(opener + ".asked")
		return len(path) > 0
	})
	page, err := os.ReadFile(string(path))
	if !bytes.Contains(page, []byte("<svg")) || filepath.Dir(string(path)) != d.home() {
		t.Errorf("%s: %v", path, err)
	}
	end(d.program, syscall.SIGTERM)
	if _, err := os.Stat(string(path)); err == nil {
		t.Errorf("%s is left", path)
	}
}

func TestWithoutAWindowItSaysWhyAndPointsToPegsolve(t *testing.T) {
	for want, env := range map[string][]string{
		"no display":          environment(t, ""),
		"could not be opened": environment(t, "unix:"+filepath.Join(t.TempDir(), "none")),
		"no usable OpenGL":    newDesktop(t, "-extension", "GLX").env,
	} {
		program := exec.Command(os.Args[0])
		program.Env = env
		out, _ := program.CombinedOutput()
		text := string(out)
		if program.ProcessState.ExitCode() != 1 || !strings.Contains(text, want) || !strings.Contains(text, "pegsolve") {
			t.Errorf("%s: %v\n%s", want, program.ProcessState, out)
		}
	}
}
