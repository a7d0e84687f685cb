// Pegsolve is the peg solitaire window's engine, without the window.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"pegsolitaire/model"
)

// A test keeps this the same as in FyneApp.toml.
const version = "1.2.0"

// status is an exit status. As an error it means that all has been said already.
type status int

const (
	statusImpossible status = iota + 1
	statusBadInput
	statusUnknown
)

func (s status) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

type commands struct {
	JSON    bool             `help:"Print JSON."`
	Version kong.VersionFlag `help:"Print the version."`

	Boards   boardsCommand   `cmd:"" help:"List the catalogue, or a pack."`
	Show     showCommand     `cmd:"" help:"Draw the position and check the moves."`
	Solve    solveCommand    `cmd:"" help:"Find a solution, or prove that there is none."`
	Hints    hintsCommand    `cmd:"" help:"Judge every legal jump."`
	Count    countCommand    `cmd:"" help:"Count the solutions."`
	Compare  compareCommand  `cmd:"" help:"Run several engines, one after another."`
	Export   exportCommand   `cmd:"" help:"Write the problem out."`
	Generate generateCommand `cmd:"" help:"Make a random or daily puzzle."`
}

// console is where a command runs.
type console struct {
	ctx  context.Context
	json bool
	out  io.Writer
	err  error // the first failure to write
}

func (c *console) printf(format string, args ...any) {
	if _, err := fmt.Fprintf(c.out, format, args...); c.err == nil {
		c.err = err
	}
}

func printJSON[T any](c *console, value T) {
	if err := json.NewEncoder(c.out).Encode(value); c.err == nil {
		c.err = err
	}
}

func complain(message string) { fmt.Fprintln(os.Stderr, "pegsolve:", model.PlainText(message)) }

func main() { os.Exit(run(os.Args[1:])) }

func run(args []string) int {
	var cli commands
	vars := kong.Vars{"version": "pegsolve " + version, "engines": "auto,dfs,bfs,backward,bidirectional,smt"}
	parser := kong.Must(&cli, kong.Name("pegsolve"), vars,
		kong.Description("Solves peg solitaire. PUZZLE is a catalogue id, a file, PACK#N, or - for standard input.\n\n"+
			"Exit status: 0 done or solved, 1 impossible, 2 bad input, 3 unknown."),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}), kong.WithHyphenPrefixedParameters(true))
	command, err := parser.Parse(args)
	if err != nil {
		complain(err.Error() + " (see pegsolve --help)")
		return int(statusBadInput)
	}
	c := &console{ctx: context.Background(), json: cli.JSON, out: os.Stdout}
	err = command.Run(c)
	if c.err != nil {
		err = c.err
	}
	var exit status
	if err != nil && !errors.As(err, &exit) {
		complain(err.Error())
		exit = statusBadInput
	}
	return int(exit)
}

// interruptible makes Ctrl+C end the search and not the program. It is called
// once the puzzle is read, so that Ctrl+C still ends a wait for standard input.
func (c *console) interruptible() (stop func()) {
	c.ctx, stop = signal.NotifyContext(c.ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(c.ctx, stop) // a second Ctrl+C ends the program
	return stop
}
