// Package app is the program: its puzzles, joined to the window and the commands.
package app

import (
	"fmt"
	"os"

	"github.com/BurntSushi/toml"

	"puzzlebench/app/internal/cli"
	"puzzlebench/app/internal/core/process"
	"puzzlebench/solvers/hexagon"
	"puzzlebench/solvers/mill"
	"puzzlebench/solvers/slink"
	"puzzlebench/widgets/hexagon/hexpaint"
	"puzzlebench/widgets/mill/millpaint"
	"puzzlebench/widgets/slink/slinkpaint"
)

// puzzles are those that the commands know. The window's are listed beside
// openWindow, since a build without cgo must not link their widgets.
func puzzles() []cli.Puzzle {
	return []cli.Puzzle{
		cli.For(hexagon.Kind{}, hexpaint.Painter{}),
		cli.For(slink.Kind{}, slinkpaint.Painter{}),
		cli.For(mill.Kind{}, millpaint.Painter{}),
	}
}

// details is the part of FyneApp.toml that the running program needs.
type details struct {
	Name, Version string
	Build         int
}

// Main runs the program, given the text of FyneApp.toml, and returns its exit status.
func Main(manifest string) int {
	if status, served := serveDialog(os.Args[1:]); served {
		return status
	}
	var parsed struct{ Details details }
	if _, err := toml.Decode(manifest, &parsed); err != nil {
		fmt.Fprintln(os.Stderr, "puzzlebench: FyneApp.toml:", err)
		return 1
	}
	program := cli.Program{
		Path:       os.Args[0],
		Version:    parsed.Details.Version,
		Puzzles:    puzzles(),
		OpenWindow: func(paths []string) error { return openWindow(parsed.Details, paths) },
	}
	defer process.EndAll()
	return program.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
}
