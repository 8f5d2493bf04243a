// Puzzlebench solves, checks and generates three contest puzzles: Hexagons,
// Slink and Mill. Without a command it opens its window.
package main

import (
	_ "embed"
	"os"

	"puzzlebench/app"
)

// Fyne's packager reads the same file, so the name and version are written once.
//
//go:embed FyneApp.toml
var manifest string

func main() {
	os.Exit(app.Main(manifest))
}
