package explain

import (
	"cmp"
	"slices"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

// chainFigure shows a supposition with its first links, and the reason for the last of them.
func chainFigure(l *lattice.Lattice, step deduce.Step, links int) solvers.Figure {
	if links <= 0 {
		return withLinks(l, step, 0, solvers.Figure{Basis: []solvers.Spot{l.Spot(step.At)}})
	}
	return withLinks(l, step, links, teller{l, step.Chain[links-1]}.reasonFigure())
}

// withLinks adds to a figure what is supposed, and the marks of the first links.
func withLinks(l *lattice.Lattice, step deduce.Step, links int, figure solvers.Figure) solvers.Figure {
	supposed := l.States(model.DrawingOf(figure.Supposed, model.NewGrid(l.Rows, l.Cols)))
	supposed[step.At] = lattice.Opposite(step.Moves[0].State)
	figure.Links = []solvers.Link{{At: l.Spot(step.At)}}
	for i, link := range step.Chain[:links] {
		applyMoves(supposed, link.Moves)
		for _, move := range link.Moves {
			figure.Links = append(figure.Links, solvers.Link{Number: i + 1, At: l.Spot(move.Edge)})
		}
		for _, fault := range (teller{l, link}).faults() {
			if model.IsEdge(fault) { // which has the number of the link that drew it
				fault = model.DotsOf(fault)[0]
			}
			figure.Links = append(figure.Links, solvers.Link{Number: i + 1, At: fault})
		}
	}
	figure.Supposed = l.Drawing(supposed).Marks()
	return figure
}

// chainStages tells a supposition one link at a time.
func chainStages(l *lattice.Lattice, step deduce.Step) []solvers.HintStage {
	t, suppose := teller{l, step}, techniqueOf(l, step)
	stages := []solvers.HintStage{{Title: suppose.title, Text: t.supposed(), Figure: chainFigure(l, step, 0), Lesson: suppose.name}}
	for i, link := range step.Chain {
		parts := teller{l, link}.reasonStages()
		for j, stage := range parts {
			stage.Title = words.Say("Link {link} of {links}: {title}", i+1, len(step.Chain), stage.Title)
			if j < len(parts)-1 { // the link's own marks come last
				stage.Figure = withLinks(l, step, i, stage.Figure)
			} else {
				stage.Figure = withLinks(l, step, i+1, stage.Figure)
				stage.Figure.Decided = movedSpots(l, link)
			}
			stage.Lesson = cmp.Or(stage.Lesson, suppose.name)
			stages = append(stages, stage)
		}
	}
	end := stepFigure(l, step)
	end.Basis, end.Corners = nil, nil // the last link has shown them
	stages = append(stages, solvers.HintStage{
		Title:  words.Say("The supposition fails"),
		Text:   words.Say("Supposing the opposite broke a rule, so {outcome}.", t.outcome()),
		Figure: end,
		Lesson: suppose.name,
	})
	for i := range stages {
		// Only the ? stays. A hint boxes each link in turn, and their numbers would hide the marks.
		stages[i].Figure.Links = stages[i].Figure.Links[:1]
	}
	return stages
}

// reasonStages tells why a step follows: in one stage, after one for each corner that leads up to it.
func (t teller) reasonStages() (stages []solvers.HintStage) {
	told := techniqueOf(t.Lattice, t.step)
	last := solvers.HintStage{Title: told.title, Text: t.caption(), Figure: t.reasonFigure(), Lesson: t.lesson()}
	if len(t.step.Limits) == 0 {
		return []solvers.HintStage{last}
	}
	for i, limit := range t.step.Limits {
		figure := solvers.Figure{Basis: t.basisAt(limit.From), Corners: t.corners(t.step.Limits[:i+1])}
		for j := range len(figure.Corners) - 1 {
			figure.Corners[j].Earlier = true
		}
		stages = append(stages, solvers.HintStage{Title: parityTitle, Text: t.limitCaption(limit), Figure: figure, Lesson: parityName})
	}
	last.Figure.Basis = t.basisAt(t.step.At)
	site := t.Spot(t.step.At)
	for i, corner := range last.Figure.Corners {
		last.Figure.Corners[i].Earlier = corner.Cell != site && corner.Dot != site
	}
	return append(stages, last)
}

// basisAt returns a cell or a dot, and those of its edges that the step rests on.
func (t teller) basisAt(site lattice.Place) []solvers.Spot {
	basis := []lattice.Place{site}
	for _, side := range t.Steps {
		if slices.Contains(t.step.Basis, site+side) {
			basis = append(basis, site+side)
		}
	}
	return t.spotsOnGrid(basis)
}

// lesson names the technique, if it is one that can be taught.
func (t teller) lesson() string {
	if rule := t.step.Rule; rule.IsFailure() || rule == deduce.Search || rule == deduce.ClosedLoop {
		return ""
	}
	return techniqueOf(t.Lattice, t.step).name
}
