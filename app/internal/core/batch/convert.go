package batch

import (
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// Convert writes cases in an exchange format, and names the one that it cannot
// hold. The first case has the number given.
func Convert[P comparable](exchanger solvers.Exchanger[P], format solvers.Format, cases []solvers.Case[P], first int) (text []byte, err error) {
	for i, c := range cases {
		text, err = exchanger.AppendAs(text, format.Name, c)
		if err != nil {
			return nil, words.Say("case {number}: {fault}", first+i, words.Of(err))
		}
	}
	return text, nil
}
