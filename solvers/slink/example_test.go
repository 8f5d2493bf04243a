package slink_test

import (
	"context"
	"fmt"
	"log"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
)

func Example() {
	cases, err := solvers.Parse(slink.Kind{}, "2 3\n2 . 1\n3 2 0\n")
	if err != nil {
		log.Fatal(err)
	}
	solution, err := slink.Solve(context.Background(), cases[0].Puzzle)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s\n%s", solution.Outcome().Verdict, solution.AppendAnswer(nil, 1, solvers.Judge))
	// Output:
	// unique
	// 1
	// #################
	// #               #
	// # +-------+     #
	// # | 2     | 1   #
	// # |   +---+     #
	// # | 3 | 2   0   #
	// # +---+         #
	// #               #
	// #################
}
