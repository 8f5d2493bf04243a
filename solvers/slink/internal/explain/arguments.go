package explain

import (
	"slices"

	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/slink/internal/solve"
	"puzzlebench/solvers/words"
)

// conclusion names each edge that the step decides.
func (t teller) conclusion() words.Message {
	var list words.Message
	for _, move := range t.step.Moves {
		clause := words.Say("{edge} is crossed out", t.name(move.Edge))
		if move.State == lattice.Line {
			clause = words.Say("{edge} is a line", t.name(move.Edge))
		}
		if !list.IsZero() {
			clause = words.Say("{first}, and {second}", list, clause)
		}
		list = clause
	}
	return words.Say("So {conclusion}.", list)
}

func (t teller) sides() words.Message {
	crossing := words.Say("Only stepping over a line takes you into or out of the loop.")
	if t.step.Rule == deduce.Sides {
		if t.step.Differ {
			return words.Join(crossing, words.Say("The shaded way from one side of this edge to the other crosses an odd number of lines. The sides differ, one inside and one outside, so the edge is a line."))
		}
		return words.Join(crossing, words.Say("The shaded way from one side of this edge to the other crosses an even number of lines. The sides are alike, both inside or both outside, so the edge is crossed out."))
	}
	first, second := t.sideToward(t.step.Compared[0]), t.sideToward(t.step.Compared[1])
	compared := words.Say("The shaded way between this {clue}'s neighbours beyond its {first} and {second} crosses an even number of lines. They are alike, so those edges are both lines or both empty.", t.clue(), first, second)
	if t.step.Differ {
		compared = words.Say("The shaded way between this {clue}'s neighbours beyond its {first} and {second} crosses an odd number of lines. They differ, so just one of those edges is a line.", t.clue(), first, second)
	}
	return words.Join(crossing, compared, t.conclusion())
}

// sideToward names the edge between the step's cell and a neighbour.
func (t teller) sideToward(neighbour lattice.Place) words.Message {
	return sideNames[slices.Index(t.Steps[:], (neighbour-t.step.At)/2)]
}

var countNames = map[deduce.Counts]words.Message{
	deduce.Neither:               words.Say("no line"),
	deduce.One:                   words.Say("exactly one line"),
	deduce.Both:                  words.Say("two lines"),
	deduce.Neither | deduce.One:  words.Say("at most one line"),
	deduce.One | deduce.Both:     words.Say("at least one line"),
	deduce.Neither | deduce.Both: words.Say("two lines or none"),
}

// limits tells how a step by corner parity passes from corner to corner. Of a long way it tells the end.
func (t teller) limits() words.Message {
	const mostTold = 4
	limits := t.step.Limits
	sentences := []words.Message{words.Say("Every dot has two lines or none.")}
	if len(limits) > mostTold {
		limits = limits[len(limits)-mostTold:]
		sentences = append(sentences, words.Say("Pass that on along the shaded corners."))
	}
	for _, limit := range limits {
		count, corner := countNames[limit.Counts], cornerNames[t.cornerToward(limit.Cell, limit.Dot)]
		sentence := words.Say("The cell in {cell} has {count} at its {corner}.", t.name(limit.Cell), count, corner)
		if clue := t.Clues[limit.Cell]; clue != lattice.Blank {
			sentence = words.Say("The {clue} in {cell} has {count} at its {corner}.", int(clue), t.name(limit.Cell), count, corner)
		}
		sentences = append(sentences, sentence)
	}
	return words.Join(sentences...)
}

func (t teller) supposed() words.Message {
	if t.step.DrawsLine() {
		return words.Say("Suppose the edge marked ? were crossed out.")
	}
	return words.Say("Suppose the edge marked ? were a line.")
}

func (t teller) refuted() words.Message {
	return words.Join(words.Say("The numbered chain then ends in a contradiction."), t.conclusion())
}

func (t teller) search() words.Message {
	switch {
	case t.step.Rule == deduce.Exhausted:
		return words.Say("No short argument is left. A search through every way to go on finds no loop.")
	case t.step.DrawsLine():
		return words.Say("No short argument is left. A search through every way to go on finds that this edge must be a line.")
	}
	return words.Say("No short argument is left. A search through every way to go on finds that this edge must be crossed out.")
}

func (t teller) contradiction() words.Message {
	switch t.step.Rule {
	case deduce.TooManyLines:
		return words.Say("This {clue} has too many lines.", t.clue())
	case deduce.TooFewEdges:
		return words.Say("This {clue} has too few edges left.", t.clue())
	case deduce.DeadEnd:
		return words.Say("A line ends at this dot, with no way on.")
	case deduce.Branch:
		return words.Say("The loop branches at this dot.")
	case deduce.ShortLoop:
		return words.Say("A loop closes that leaves out other lines or numbers.")
	case deduce.Door, deduce.NoDoor:
		return solve.TellDoor(t.step)
	case deduce.CornerClash:
		return words.Join(t.limits(), words.Say("The corners here ask for lines that cannot all be drawn together."))
	}
	return words.Say("Every edge is crossed out, and drawing nothing is no solution.")
}
