package shape

// RuleCount is the number of rules in the statement.
const RuleCount = 15

// Needing returns shapes whose loop the statement's other rules do not find
// without one of them, numbered from 1. Their [Images] need it in every direction.
func Needing(rule int) []Shape { return parseAll(needing[rule]) }

// Chains returns shapes whose deductions wait on one another, so that a program
// must sweep the grid many times. The smallest comes first.
func Chains() []Shape { return parseAll(chains) }

func parseAll(texts []string) []Shape {
	shapes := make([]Shape, len(texts))
	for i, text := range texts {
		shapes[i] = parse(text)
	}
	return shapes
}
