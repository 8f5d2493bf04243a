package explain

import (
	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/words"
)

// caption gives a step's reason in a few words that point at its figure.
// A step's text is longer, since it must also do without the figure.
func (t teller) caption() words.Message {
	switch t.step.Rule {
	case deduce.OnlyWayOn:
		return words.Say("A line cannot end at this dot, and this is its only way on.")
	case deduce.ThreesSideBySide:
		return words.Say("One loop can give both these 3s their lines only by using these edges.")
	case deduce.ThreesOnDiagonal:
		return words.Say("These 3s share the dot between them, with one line each. So each has two at its far corner.")
	case deduce.ShutCornerOfOne:
		return words.Say("No line can leave this corner, so it has two lines or none. A 1 cannot have two.")
	case deduce.ShutCornerOfTwo:
		return words.Say("One corner of this 2 has two lines or none, so the next has one. That line has only this way out.")
	case deduce.ShutCornerOfThree:
		return words.Say("No line can leave this corner, so it has two lines or none. A 3 cannot spare two edges.")
	case deduce.EnteredCornerOfOne:
		return words.Say("The line that comes in at this corner gives the 1 its line, so the far edges are crossed out.")
	case deduce.EnteredCornerOfTwo:
		return words.Say("The 2 gets one line where the loop comes in, so one at the far corner. That has only this way out.")
	case deduce.EnteredCornerOfThree:
		return words.Say("The line that comes in takes just one edge of this corner, so the 3 needs both far edges.")
	case deduce.ThreeAndOneOnDiagonal:
		if t.clue() == 1 {
			return words.Say("The 1's line runs on along the 3, whose other two lines fill its far dot. No more can go there.")
		}
		return words.Say("The 3 has two lines at its far corner. Its third runs on along the 1, which can have no other.")
	case deduce.EarlyLoop:
		return words.Say("A line here would close the shaded path into a loop that leaves out other lines or numbers.")
	case deduce.Sides, deduce.SidesOfClue:
		return t.sidesCaption()
	case deduce.CornerParity:
		return t.parityCaption()
	case deduce.CornerClash:
		if t.Roles[t.step.At] == lattice.Dot {
			return words.Say("With the marked corners, a line would end or branch at this dot.")
		}
		return words.Say("No lines round this cell fit both the cell and its marked corners.")
	case deduce.Search:
		return words.Say("There is no short reason here. Trying every way shows that {outcome}.", t.outcome())
	}
	return techniqueOf(t.Lattice, t.step).text
}

// outcome says what the boxed edges are.
func (t teller) outcome() words.Message {
	switch {
	case len(t.step.Moves) > 1:
		return words.Say("these edges must be as shown")
	case t.step.DrawsLine():
		return words.Say("this edge must be a line")
	}
	return words.Say("this edge must be crossed out")
}

func (t teller) sidesCaption() words.Message {
	lines := 0
	for _, crossed := range t.step.Crossed {
		if crossed.State == lattice.Line {
			lines++
		}
	}
	way := words.Count(lines, "From A to B you cross {n} line,", "From A to B you cross {n} lines,")
	switch ofClue := t.step.Rule == deduce.SidesOfClue; {
	case ofClue && t.step.Differ:
		return words.Join(way, words.Say("so just one is inside. They give this {clue} one line, so it needs these marks.", t.clue()))
	case ofClue:
		return words.Join(way, words.Say("so they are on one side, and give this {clue} two lines or none. Only this fits.", t.clue()))
	case t.step.Differ:
		return words.Join(way, words.Say("so just one is inside the loop. A line must part them here."))
	}
	return words.Join(way, words.Say("so both are inside the loop or both outside. No line can part them here."))
}

func (t teller) parityCaption() words.Message {
	switch {
	case t.Roles[t.step.At] == lattice.Dot:
		return words.Say("A line cannot end or branch at this dot. To fit the marked corner, {outcome}.", t.outcome())
	case t.Clues[t.step.At] == lattice.Blank:
		return words.Say("To fit the marked corners, {outcome}.", t.outcome())
	}
	return words.Say("For this {clue} to fit what is marked at its corners, {outcome}.", t.clue(), t.outcome())
}

// limitCaption tells how a dot or a cell passes a limit on to a corner.
func (t teller) limitCaption(limit deduce.Limit) words.Message {
	count := countNames[limit.Counts]
	switch {
	case limit.From == limit.Dot:
		return words.Say("A line cannot end or branch at this dot, so this corner has {count}.", count)
	case t.Clues[limit.Cell] == lattice.Blank:
		return words.Say("To fit the other marks round this cell, this corner has {count}.", count)
	}
	return words.Say("For this {clue} to get just its number of lines, this corner has {count}.", int(t.Clues[limit.Cell]), count)
}
