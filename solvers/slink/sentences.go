package slink

import (
	"strconv"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/words"
)

// ruleTexts are the statement's 15 rules, from rule 1.
var ruleTexts = [...]words.Message{
	words.Say("A 0 has no lines, so its edges are crossed out."),
	words.Say("This number has only as many edges left as it needs, so they are all lines."),
	words.Say("This number has all its lines, so its other edges are crossed out."),
	words.Say("Two 3s side by side have lines on their two far sides. The edge between them is a line too, unless a loop round just these two cells solves the puzzle."),
	words.Say("Two 3s on a diagonal cannot both use two edges at the dot between them, so each has two lines at its far corner."),
	words.Say("A line cannot end at a dot. It has only one way on from this one, so that way is a line."),
	words.Say("The loop passes this dot already and may not branch, so the dot's other edges are crossed out."),
	words.Say("A line to this dot would have no way on, so the dot's last edge is crossed out."),
	words.Say("No line can leave this corner of the 3, so its two edges there are both lines or both empty. A 3 cannot spare two, so they are lines."),
	words.Say("No line leaves one corner of this 2, so the loop goes round that corner or the opposite one. Either way a line leaves each corner in between. At the shaded one, only one way out is open."),
	words.Say("No line can leave this corner of the 1, so its two edges there are both lines or both empty. A 1 cannot have two, so they are crossed out."),
	words.Say("The loop enters a corner of this 3 and can use only one of the 3's edges there, so the two edges at the opposite corner are lines."),
	words.Say("With a 3 and a 1 on a diagonal, the loop turns round the 3's far corner exactly when the 1's line is at the dot between them. So if the ways out of that corner are crossed out, the 1's two far edges are too, and the other way round."),
	words.Say("The loop enters a corner of this 2 and uses one edge there, so it uses one at the opposite corner too, and leaves there. Only one way out is open."),
	words.Say("The loop enters a corner of this 1 and uses one of its edges there, so the two edges at the opposite corner are crossed out."),
}

// A technique is how a rule beyond the statement's is named and told.
type technique struct {
	name        string
	title, text words.Message
}

func contradiction(text words.Message) technique {
	return technique{"contradiction", words.Say("Contradiction"), text}
}

var techniques = map[deduce.Rule]technique{
	deduce.EarlyLoop: {"early-loop", words.Say("Closing too early"),
		words.Say("A line here would close a loop that leaves out other lines or numbers. There is only one loop, so this edge is crossed out.")},
	deduce.ClosedLoop: {"closed-loop", words.Say("The loop is closed"),
		words.Say("The loop is closed and meets every number, so all the edges left are crossed out.")},
	deduce.Sides: {name: "inside-outside", title: words.Say("Inside and outside")},
	deduce.SidesOfClue: {"inside-outside", words.Say("Inside and outside"),
		words.Say("Stepping over a line takes you into or out of the loop; stepping over a cross does not. The shaded edges lead from one neighbour of this number to another, and so tell whether its edges toward them are alike or differ. The number then settles the boxed edges.")},
	deduce.CornerParity: {"corner-parity", words.Say("Corner parity"),
		words.Say("A dot has two lines or none, so the lines that a cell has at a corner limit those of the cell diagonally across it. Passed from corner to corner through the shaded places, that settles the boxed edges.")},
	deduce.Supposition: {name: "suppose", title: words.Say("Supposition")},
	deduce.Search:      {name: "search", title: words.Say("Search")},

	deduce.TooManyLines: contradiction(words.Say("This number has too many lines.")),
	deduce.TooFewEdges:  contradiction(words.Say("This number has too few edges left.")),
	deduce.DeadEnd:      contradiction(words.Say("A line ends at this dot, with no way on.")),
	deduce.Branch:       contradiction(words.Say("The loop branches at this dot.")),
	deduce.ShortLoop:    contradiction(words.Say("A loop closes that leaves out other lines or numbers.")),
	deduce.CornerClash:  contradiction(words.Say("The corners here ask for lines that cannot all be drawn together.")),
	deduce.NoLine:       contradiction(words.Say("Every edge is crossed out, and drawing nothing is no solution.")),
	deduce.Exhausted: {"search", words.Say("Search"),
		words.Say("No short argument is left. A search through every way to go on finds no loop.")},
}

func techniqueOf(step deduce.Step) technique {
	if number := int(step.Rule); number <= len(ruleTexts) {
		return technique{strconv.Itoa(number), words.Say("Rule {number}", number), ruleTexts[number-1]}
	}
	t := techniques[step.Rule]
	byMove := func(line, cross words.Message) words.Message {
		if step.Moves[0].State == lattice.Line {
			return line
		}
		return cross
	}
	switch step.Rule {
	case deduce.Sides:
		t.text = byMove(
			words.Say("Stepping over a line takes you into or out of the loop. The shaded edges lead from one side of this edge to the other over an odd number of lines, so one side is inside and the other outside: it is a line."),
			words.Say("Stepping over a line takes you into or out of the loop. The shaded edges lead from one side of this edge to the other over an even number of lines, so both sides are inside or both outside: it is crossed out."))
	case deduce.Supposition:
		t.text = byMove(
			words.Say("Suppose the boxed edge were crossed out. The trial marks would follow, and end in a contradiction at the red mark. So it is a line."),
			words.Say("Suppose the boxed edge were a line. The trial marks would follow, and end in a contradiction at the red mark. So it is crossed out."))
	case deduce.Search:
		t.text = byMove(
			words.Say("No short argument is left. A search through every way to go on finds that this edge must be a line."),
			words.Say("No short argument is left. A search through every way to go on finds that this edge must be crossed out."))
	}
	return t
}

func describeStep(l *lattice.Lattice, step deduce.Step) solvers.Step {
	t := techniqueOf(step)
	described := solvers.Step{Rule: t.name, Title: t.title, Place: placeName(spotOf(l, step.At), l.Rows, l.Cols), Text: t.text}
	for _, move := range step.Moves {
		dots := dotsOf(spotOf(l, move.Edge))
		segment := solvers.Segment{dots[0].Row / 2, dots[0].Col / 2, dots[1].Row / 2, dots[1].Col / 2}
		if move.State == lattice.Line {
			described.Lines = append(described.Lines, segment)
		} else {
			described.Crosses = append(described.Crosses, segment)
		}
	}
	for _, link := range step.Chain {
		described.Chain = append(described.Chain, describeLink(l, link))
	}
	return described
}

// describeLink tells a step of a supposition's chain in short.
func describeLink(l *lattice.Lattice, link deduce.Step) words.Message {
	name := func(p lattice.Place) words.Message { return placeName(spotOf(l, p), l.Rows, l.Cols) }
	if link.Rule.IsFailure() {
		return words.Say("At {place}: {text}", name(link.At), techniqueOf(link).text)
	}
	var moves []words.Message
	for _, move := range link.Moves {
		sentence := words.Say("{rule} crosses out {edge}.", techniqueOf(link).title, name(move.Edge))
		if move.State == lattice.Line {
			sentence = words.Say("{rule} draws {edge}.", techniqueOf(link).title, name(move.Edge))
		}
		moves = append(moves, sentence)
	}
	return words.Join(moves...)
}

// placeName names a cell, or an edge or dot by a cell that it belongs to.
func placeName(spot solvers.Spot, rows, cols int) words.Message {
	row, col := min(spot.Row/2, rows-1), min(spot.Col/2, cols-1)
	cell := words.Say("row {row}, column {col}", row+1, col+1)
	centre := CellSpot(row, col)
	return [3][3]words.Message{
		{words.Say("the top left corner of {cell}", cell), words.Say("the top edge of {cell}", cell), words.Say("the top right corner of {cell}", cell)},
		{words.Say("the left edge of {cell}", cell), cell, words.Say("the right edge of {cell}", cell)},
		{words.Say("the bottom left corner of {cell}", cell), words.Say("the bottom edge of {cell}", cell), words.Say("the bottom right corner of {cell}", cell)},
	}[spot.Row-centre.Row+1][spot.Col-centre.Col+1]
}
