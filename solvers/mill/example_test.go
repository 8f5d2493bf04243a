package mill_test

import (
	"fmt"
	"log"

	"puzzlebench/solvers"
	"puzzlebench/solvers/mill"
)

func Example() {
	cases, err := solvers.Parse(mill.Kind{}, "4\na1 b\na4 b\na7 b\nd2 c\n")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(cases[0].Puzzle.Table())
	// Output:
	// -------
	// .*.*.*.
	// ..***..
	// *x*.***
	// ..***..
	// .*.*.*.
	// *..*..*
}
