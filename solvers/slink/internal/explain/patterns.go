package explain

import (
	"slices"

	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

// A teller puts one step into words.
type teller struct {
	*lattice.Lattice
	step deduce.Step
}

func (t teller) name(p lattice.Place) words.Message {
	return model.PlaceName(t.Spot(p), t.Rows, t.Cols)
}

// clue returns the number that the step is about.
func (t teller) clue() int { return int(t.Clues[t.step.At]) }

// Both are in the lattice's order.
var (
	cornerNames = [...]words.Message{words.Say("top right corner"), words.Say("bottom right corner"), words.Say("bottom left corner"), words.Say("top left corner")}
	sideNames   = [...]words.Message{words.Say("top edge"), words.Say("right edge"), words.Say("bottom edge"), words.Say("left edge")}
)

// cornerToward returns the corner of a cell that faces a place on one of its diagonals.
func (t teller) cornerToward(cell, p lattice.Place) int {
	y, x := t.Coordinates(p)
	cellY, cellX := t.Coordinates(cell)
	switch {
	case x > cellX && y < cellY:
		return lattice.North
	case x > cellX:
		return lattice.East
	case y > cellY:
		return lattice.South
	}
	return lattice.West
}

// pattern names and tells a step by one of the statement's rules.
func (t teller) pattern() (name, text words.Message) {
	switch rule := t.step.Rule; rule {
	case deduce.ZeroClue:
		return words.Say("A 0"), ruleTexts[rule-1]
	case deduce.ClueNeedsTheRest:
		return t.needsTheRest()
	case deduce.ClueHasItsLines:
		return words.Say("A finished {clue}", t.clue()), words.Say("This {clue} has all it needs, so its other edges are crossed out.", t.clue())
	case deduce.OnlyWayOn:
		return words.Say("One way on"), words.Say("A line cannot end at a dot. The only way on from this one is {edge}.", t.name(t.step.Moves[0].Edge))
	case deduce.DotHasItsLines:
		return words.Say("No branching"), ruleTexts[rule-1]
	case deduce.NoWayOn:
		return words.Say("A dead end"), ruleTexts[rule-1]
	case deduce.ThreesSideBySide:
		return words.Say("Adjacent 3s"), t.adjacentThrees()
	case deduce.ThreesOnDiagonal:
		return words.Say("Diagonal 3s"), ruleTexts[rule-1]
	case deduce.ThreeAndOneOnDiagonal:
		return words.Say("A 3 diagonal to a 1"), t.threeAndOne()
	case deduce.ShutCornerOfOne, deduce.ShutCornerOfTwo, deduce.ShutCornerOfThree:
		return t.shutCorner()
	}
	return words.Say("A line entering a {clue}", t.clue()), t.enteredCorner()
}

func (t teller) needsTheRest() (name, text words.Message) {
	for side, step := range t.Steps {
		if t.clue() == 3 && t.Clues[t.step.At+2*step] == 0 {
			return words.Say("A 3 beside a 0"), words.Say("The 0 rules out this 3's {side}, so its other three edges are lines.", sideNames[side])
		}
	}
	return words.Say("Just enough edges"), words.Count(t.clue(),
		"This {n} has only one edge that is not crossed out, so that edge is a line.",
		"This {n} has only {n} edges that are not crossed out, so they must be lines.")
}

func (t teller) adjacentThrees() words.Message {
	shared := (t.step.Basis[0] + t.step.Basis[1]) / 2
	switch {
	case t.ClueSum <= lattice.MostFromDomino: // the shared edge may be empty
		return ruleTexts[deduce.ThreesSideBySide-1]
	case t.Roles[shared] == lattice.Horizontal:
		return words.Say("The loop must snake through two 3s, one above the other. So there are lines above, between and below them.")
	}
	return words.Say("The loop must snake through two 3s side by side. So there are lines to their left, between them and to their right.")
}

func (t teller) threeAndOne() words.Message {
	toward := t.cornerToward(t.step.At, t.step.Basis[1])
	near, far := cornerNames[toward], cornerNames[lattice.OppositeSide(toward)]
	if t.clue() == 1 {
		return words.Say("This 1 has room for its line only at its {near}, and that line runs on along the 3. The 3 then has two lines at its far corner, so the other edges at that dot are crossed out.", near)
	}
	return words.Say("This 3 has two lines at its {far}, and just one at its {near}. That one runs on along the 1, so the 1's two far edges are crossed out.", far, near)
}

// exitCorner returns the corner of a rule whose basis is the cell and then the two ways out there.
func (t teller) exitCorner() int { return t.cornerToward(t.step.At, t.step.Basis[1]) }

// wayOutCorner returns the corner at which a line leaves a 2, whose dot ends the basis.
func (t teller) wayOutCorner() int {
	return t.cornerToward(t.step.At, t.step.Basis[len(t.step.Basis)-1])
}

func (t teller) shutCorner() (name, text words.Message) {
	corner := t.exitCorner()
	switch {
	case !slices.ContainsFunc(t.step.Basis[1:3], t.IsEdge): // both ways out are off the grid
		name = words.Say("A {clue} in a corner", t.clue())
	case t.Clues[t.step.At+2*t.Diagonal(corner)] == 0:
		name = words.Say("A {clue} diagonal to a 0", t.clue())
	default:
		name = words.Say("A {clue} with a shut corner", t.clue())
	}
	shut := words.Say("No line can leave this {clue} at its {corner}, so its two edges there are both lines or both empty.", t.clue(), cornerNames[corner])
	switch t.step.Rule {
	case deduce.ShutCornerOfOne:
		text = words.Say("A 1 cannot have two lines, so both are crossed out.")
	case deduce.ShutCornerOfThree:
		text = words.Say("A 3 cannot spare two edges, so both are lines.")
	default:
		text = words.Say("Either way the 2 has just one line at its {corner}, which must go on by the only way out.", cornerNames[t.wayOutCorner()])
	}
	return name, words.Join(shut, text)
}

func (t teller) enteredCorner() words.Message {
	corner := t.exitCorner()
	far := cornerNames[lattice.OppositeSide(corner)]
	entered := words.Say("A line reaches this {clue} at its {corner}, and must go on along just one of its two edges there.", t.clue(), cornerNames[corner])
	switch t.step.Rule {
	case deduce.EnteredCornerOfOne:
		return words.Join(entered, words.Say("That is the 1's only line, so both edges at its {corner} are crossed out.", far))
	case deduce.EnteredCornerOfThree:
		return words.Join(entered, words.Say("The 3 needs two more, so both edges at its {corner} are lines.", far))
	}
	return words.Join(entered, words.Say("The 2's other line is at its {corner}, and must go on by the only way out.", far))
}
