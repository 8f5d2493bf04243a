package cli_test

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"puzzlebench/app/internal/cli"
	"puzzlebench/solvers"
	"puzzlebench/solvers/hexagon"
	"puzzlebench/solvers/mill"
	"puzzlebench/solvers/slink"
	"puzzlebench/widgets/hexagon/hexpaint"
	"puzzlebench/widgets/mill/millpaint"
	"puzzlebench/widgets/slink/slinkpaint"
)

var program = cli.Program{
	Version: "9.9.9",
	Puzzles: []cli.Puzzle{
		cli.For(hexagon.Kind{}, hexpaint.Painter{}),
		cli.For(slink.Kind{}, slinkpaint.Painter{}),
		cli.For(mill.Kind{}, millpaint.Painter{}),
	},
	OpenWindow: func([]string) error { return errors.New("no window here") },
}

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"puzzlebench": runProgram,
		"checker":     runProgram,
	})
}

func runProgram() {
	program.Path = os.Args[0]
	os.Exit(program.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// oversize makes a file that is a byte over the limit.
func oversize(ts *testscript.TestScript, _ bool, args []string) {
	path := ts.MkAbs(args[0])
	ts.Check(os.WriteFile(path, nil, 0o600))
	ts.Check(os.Truncate(path, solvers.MaxFileSize+1))
}

// TestScripts runs testdata/*.txtar, where "status N ARGS" runs the program
// and expects that exit status.
func TestScripts(t *testing.T) {
	status := func(ts *testscript.TestScript, _ bool, args []string) {
		got := 0
		if exit, ok := errors.AsType[*exec.ExitError](ts.Exec("puzzlebench", args[1:]...)); ok {
			got = exit.ExitCode()
		}
		if want := args[0]; strconv.Itoa(got) != want {
			ts.Fatalf("exit status %d, want %s", got, want)
		}
	}
	testscript.Run(t, testscript.Params{
		Dir:  "testdata",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status, "oversize": oversize},
	})
}
