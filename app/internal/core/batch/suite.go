package batch

import (
	"context"
	"fmt"
	"math/rand/v2"

	"puzzlebench/solvers"
)

// SuiteSeed is the seed of a test suite, unless the user gives another.
const SuiteSeed = 1

// Suite returns the tests for a seed, each with its number at the start of its name.
func Suite[P comparable](ctx context.Context, tester solvers.Tester[P], seed uint64) ([]solvers.Test[P], error) {
	tests, err := tester.Suite(ctx, rand.New(rand.NewPCG(seed, 0)))
	for i, test := range tests {
		tests[i].Name = fmt.Sprintf("%02d-%s", i+1, test.Name)
	}
	return tests, err
}
