package hexagon_test

import (
	"fmt"
	"log"
	"strings"

	"puzzlebench/solvers"
	"puzzlebench/solvers/hexagon"
)

func Example() {
	const input = "123456\n143652\n146235\n162453\n164253\n165324\n165432\n*\n"
	kind := hexagon.Kind{}
	for read, err := range kind.Read(solvers.NewLines(strings.NewReader(input))) {
		if err != nil {
			log.Fatal(err)
		}
		solution := hexagon.Solve(read.Puzzle)
		fmt.Printf("solutions: %d\n%s", solution.Count(), solution.AppendAnswer(nil, 1, hexagon.UVa))
	}
	// Output:
	// solutions: 1
	// PEG   HEX   POSITION
	// ---   ---   --------
	//  0     D     162453
	//  1     C     235146
	//  2     F     324165
	//  3     B     143652
	//  4     A     456123
	//  5     E     253164
	//  6     G     543216
	// ************************************
}
