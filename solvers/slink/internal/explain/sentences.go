package explain

import (
	"strconv"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

// ruleTexts are the statement's 15 rules in general, from rule 1.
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

const parityName = "corner-parity"

var parityTitle = words.Say("Corner parity")

// A technique is how a step is named, for scripts and for people, and told.
type technique struct {
	name        string
	title, text words.Message
}

// techniqueOf tells a step in the words that fit its own case.
func techniqueOf(l *lattice.Lattice, step deduce.Step) technique {
	t := teller{l, step}
	if number := int(step.Rule); number <= len(ruleTexts) {
		name, text := t.pattern()
		return technique{strconv.Itoa(number), words.Say("{pattern} (rule {number})", name, number), text}
	}
	switch step.Rule {
	case deduce.EarlyLoop:
		return technique{"early-loop", words.Say("Closing too early"),
			words.Say("A line here would close a loop that leaves out other lines or numbers. There is only one loop, so this edge is crossed out.")}
	case deduce.ClosedLoop:
		return technique{"closed-loop", words.Say("The loop is closed"),
			words.Say("The loop is closed and meets every number, so all the edges left are crossed out.")}
	case deduce.Sides, deduce.SidesOfClue:
		return technique{"inside-outside", words.Say("Inside and outside"), t.sides()}
	case deduce.CornerParity:
		return technique{parityName, parityTitle, words.Join(t.limits(), t.conclusion())}
	case deduce.Supposition:
		return technique{"suppose", words.Say("Supposition"), words.Join(t.supposed(), t.refuted())}
	case deduce.Search, deduce.Exhausted:
		return technique{"search", words.Say("Search"), t.search()}
	}
	return technique{"contradiction", words.Say("Contradiction"), t.contradiction()}
}

func describeStep(l *lattice.Lattice, step deduce.Step) solvers.Step {
	t := techniqueOf(l, step)
	described := solvers.Step{Rule: t.name, Title: t.title, Place: model.PlaceName(l.Spot(step.At), l.Rows, l.Cols), Text: t.text}
	for _, move := range step.Moves {
		dots := model.DotsOf(l.Spot(move.Edge))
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

// describeLink tells a step of a supposition's chain.
func describeLink(l *lattice.Lattice, link deduce.Step) words.Message {
	return words.Say("At {place}: {text}", teller{l, link}.name(link.At), techniqueOf(l, link).text)
}
