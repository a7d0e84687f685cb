package smt

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"time"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/board/topology"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/verdict"
)

// ErrMissing says how to get z3.
var ErrMissing = errors.New(`z3 was not found. Install it with "sudo apt install z3" on Debian or Ubuntu, ` +
	`"sudo dnf install z3" on Fedora, "brew install z3" on macOS, or on Windows from github.com/Z3Prover/z3/releases, ` +
	`and put it on PATH or give its path`)

const (
	maxOutput     = 64 << 20
	z3OutOfMemory = 101 // exit status
)

// Report is z3's answer, and what it cost.
type Report struct {
	Answer verdict.Answer
	Memory int64
}

// Solve runs z3 until it answers or m's context ends. An empty path means PATH.
func Solve(m *meter.Meter, path string, p model.Puzzle) (Report, error) {
	if path == "" {
		path = "z3"
	}
	path, err := exec.LookPath(path)
	if err != nil {
		return Report{}, ErrMissing
	}
	args := []string{"-in", "-smt2", "-st", fmt.Sprintf("-memory:%d", max(1, m.Memory>>20))}
	if deadline, ok := m.Context().Deadline(); ok {
		// Where the system cannot tie z3's life to ours, it still ends by itself.
		args = append(args, fmt.Sprintf("-T:%d", int(time.Until(deadline).Seconds())+2))
	}
	output, runErr := run(exec.CommandContext(m.Context(), path, args...), p)
	if err := m.Context().Err(); err != nil {
		return Report{}, err
	}
	report := Report{Memory: int64(statistic(output, "max-memory") * (1 << 20))}
	m.Spend(int(statistic(output, "decisions")))
	report.Answer, err = interpret(output, runErr, topology.New(p.Board), stepsOf(p))
	return report, err
}

// cappedBuffer drops what a runaway program writes beyond maxOutput.
type cappedBuffer struct{ data []byte }

func (b *cappedBuffer) Write(p []byte) (int, error) {
	b.data = append(b.data, p[:min(len(p), maxOutput-len(b.data))]...)
	return len(p), nil
}

func run(cmd *exec.Cmd, p model.Puzzle) ([]byte, error) {
	var output cappedBuffer
	cmd.Stdout = &output
	cmd.Stderr = &output
	cmd.WaitDelay = 50 * time.Millisecond
	script, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	release, err := startTied(cmd)
	if err != nil {
		return nil, err
	}
	defer release()
	written := make(chan error, 1)
	go func() {
		written <- Write(script, p)
		_ = script.Close() // Wait may have closed it already.
	}()
	err = cmd.Wait()
	// An answer to half a script is no answer.
	if writeErr := <-written; err == nil {
		err = writeErr
	}
	return output.data, err
}

var statistics = regexp.MustCompile(`:(?:sat-)?([a-z-]+)\s+([0-9.]+)`)

func statistic(output []byte, name string) float64 {
	var total float64
	for _, match := range statistics.FindAllSubmatch(output[max(0, len(output)-4096):], -1) {
		if value, err := strconv.ParseFloat(string(match[2]), 64); err == nil && string(match[1]) == name {
			total += value
		}
	}
	return total
}

// interpret believes "unsat" only as the very first word of a run that ended in
// order: an error before it would mean that part of the script was not read.
func interpret(output []byte, runErr error, board *topology.Board, steps int) (verdict.Answer, error) {
	first, rest, _ := bytes.Cut(output, []byte("\n"))
	word := strings.TrimSpace(string(first))
	var exit *exec.ExitError
	status := 0
	if errors.As(runErr, &exit) {
		status = exit.ExitCode()
	} else if runErr != nil {
		return verdict.Answer{}, fmt.Errorf("z3 could not be run: %w", runErr)
	}
	// Asking for the model after unsat is an error, which z3 reports in its status.
	noModel := status == 1 && bytes.Contains(rest, []byte("model is not available"))
	switch {
	case word == "unsat" && (status == 0 || noModel):
		return verdict.Answer{Proof: verdict.Unsatisfiable}, nil
	case word == "sat":
		return readModel(rest, board, steps)
	case status == z3OutOfMemory || bytes.Contains(output, []byte("out of memory")):
		return verdict.Answer{}, meter.ErrMemory
	case word == "unknown":
		return verdict.Answer{}, errors.New("z3 gave up")
	case runErr != nil:
		return verdict.Answer{}, fmt.Errorf("z3 failed (%w) after saying %.120q", runErr, word)
	}
	return verdict.Answer{}, fmt.Errorf("z3's answer %.120q was not understood", word)
}

func readModel(values []byte, board *topology.Board, steps int) (verdict.Answer, error) {
	words := bufio.NewScanner(bytes.NewReader(values))
	words.Split(bufio.ScanWords)
	made := map[string]bool{}
	name := ""
	for words.Scan() {
		word := strings.Trim(words.Text(), "()")
		if word == "true" {
			made[name] = true
		}
		name = word
	}
	a := verdict.Answer{Solved: true}
	for step := 1; step <= steps; step++ {
		for line := range board.Lines {
			if made[jumpName(board, line, step)] {
				a.Lines = append(a.Lines, uint16(line))
			}
		}
		if len(a.Lines) != step {
			return verdict.Answer{}, fmt.Errorf("z3's model does not make exactly one jump at step %d", step)
		}
	}
	return a, nil
}
