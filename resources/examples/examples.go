// Package examples holds the built-in puzzles.
package examples

import (
	"embed"

	"puzzlebench/solvers/words"
)

//go:embed *.in
var inputs embed.FS

// An Example is a puzzle in its judge format.
type Example struct {
	Title words.Message
	Input string
}

// Of returns the examples for a kind of puzzle. A first start shows the first.
func Of(kind string) []Example { return byKind[kind] }

var byKind = map[string][]Example{
	"hexagon": {
		example("nuts.in", words.Say("Drive Ya Nuts")),
		example("ten-digits.in", words.Say("All ten digits")),
		example("many.in", words.Say("Many solutions")),
		example("stubborn.in", words.Say("No solution")),
	},
	"slink": {
		example("contest.in", words.Say("Fully numbered, 8 x 8")),
		example("easy.in", words.Say("Easy, 6 x 6")),
		example("medium.in", words.Say("Medium, 8 x 8")),
		example("hard.in", words.Say("Hard, 10 x 10")),
		example("ambiguous.in", words.Say("Several solutions")),
	},
	"mill": {
		example("mill-3.in", words.Say("Sample {number}", 3)),
		example("mill-2.in", words.Say("Sample {number}", 2)),
		example("mill-1.in", words.Say("Sample {number}", 1)),
	},
}

func example(name string, title words.Message) Example {
	input, err := inputs.ReadFile(name)
	if err != nil {
		panic(err) // the files are built in
	}
	return Example{title, string(input)}
}
