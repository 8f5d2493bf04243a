package judge

import (
	"slices"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

// likeliestFirst puts the rules that are hard to write before those that only count.
var likeliestFirst = [...]int{13, 14, 10, 12, 15, 5, 4, 11, 9, 8, 7, 6, 3, 2, 1}

// Looking for a missing rule takes up to 15 replays, so it is not done in larger grids or later cases.
const (
	mostCellsSearched = 100 * 100
	mostCasesSearched = 1000
)

// isPartOf reports whether a loop has all of a drawing's lines.
func isPartOf(drawing, loop model.Drawing) bool {
	for edge, mark := range drawing.Edges() {
		if mark == model.Line && loop.At(edge) != model.Line {
			return false
		}
	}
	return true
}

// explainUnfinished says why a program may have drawn only a part of the loop.
func (d diagram) explainUnfinished(number int, drawn, loop model.Drawing) solvers.Finding {
	finding := solvers.Finding{Grade: solvers.Wrong, At: d.lines[0].Span(), Text: words.Say("No loop is drawn."), Figure: solvers.Figure{Marks: drawn.Marks()}}
	ends := d.grid.Review(drawn).Ends
	if len(ends) > 0 {
		finding.At = d.span(ends[0])
		finding.Text = words.Say("The lines drawn are right, but the loop is unfinished.")
		finding.Figure.Faults = ends[:1]
	}
	r := newReplay(d.grid, drawn)
	shown := r.nextMove()
	if shown == nil {
		finding.Text = words.Join(finding.Text, words.Say("The 15 rules stop here too: this grid needs more than them."))
		return finding
	}
	var missing []int
	var advice words.Message
	if number <= mostCasesSearched && len(d.grid.Chars()) <= mostCellsSearched {
		var missed *move
		if missing, missed = r.missingRules(); missed != nil {
			shown = missed
		} else {
			advice = words.Say("Does the program repeat the rules until nothing changes?")
		}
	}
	figure, after := r.figureOf(shown)
	if !isPartOf(after, loop) {
		return finding // rule 4 is wrong about a loop round two cells
	}
	finding.Text = words.Join(finding.Text, tellCause(missing, shown.rule, model.PlaceName(shown.at, d.grid.Rows(), d.grid.Cols())), advice)
	finding.Figure = figure
	finding.IsVague = len(missing) > 1
	if len(ends) > 0 {
		finding.At = d.span(shown.at)
	}
	return finding
}

// missingRules lists each rule without which the others draw just the
// program's lines, and returns a move that the likeliest would have made.
func (r *replay) missingRules() (missing []int, missed *move) {
	var isCleared [len(rules)]bool
	for _, number := range likeliestFirst {
		if isCleared[number] {
			continue
		}
		r.restart(number)
		switch {
		case !r.run():
			// A program that lacks only a rule unused here would have got as far.
			for other, isUsed := range r.used {
				isCleared[other] = isCleared[other] || !isUsed
			}
		case r.hasDrawnAll():
			missing = append(missing, number)
			if missed == nil {
				missed = r.missedMove()
			}
		}
	}
	return missing, missed
}

// figureOf shows a move over the program's lines, with the crosses that it rests on.
func (r *replay) figureOf(m *move) (figure solvers.Figure, after model.Drawing) {
	after = r.drawn
	show := func(marks []mark) (spots []solvers.Spot) {
		for _, one := range marks {
			spot := m.at.Add(one.step)
			if !r.isInside(spot) {
				continue
			}
			spots = append(spots, spot)
			if model.IsEdge(spot) {
				after = after.With(markOfChar[one.char], spot)
			}
		}
		return spots
	}
	figure.Basis = show(m.when)
	figure.Decided = show(m.decided)
	figure.Marks = after.Marks()
	return figure, after
}

// tellCause names the missing rules, if any, and the rule that is shown at a place.
func tellCause(missing []int, shown int, place words.Message) words.Message {
	named := func(number int) words.Message { return words.Say("{number} ({name})", number, rules[number].name) }
	switch len(missing) {
	case 0:
		return words.Say("Rule {rule} applies next, at {place}.", named(shown), place)
	case 1:
		return words.Say("Rule {rule} seems to be missing: the other 14 stop just where the program did. It applies at {place}.", named(shown), place)
	}
	list := named(missing[len(missing)-1])
	for _, number := range slices.Backward(missing[:len(missing)-1]) {
		list = words.Say("{first} or {second}", named(number), list)
	}
	return words.Say("Rule {rules} seems to be missing: without any one of them, the rest stop just where the program did. Rule {number} applies at {place}.", list, shown, place)
}
