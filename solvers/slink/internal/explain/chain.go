package explain

import (
	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

// chainFigure shows a supposition with its first links, and what the last of them rests on.
func chainFigure(l *lattice.Lattice, step deduce.Step, links int) solvers.Figure {
	edge := l.Spot(step.At)
	figure := solvers.Figure{Basis: []solvers.Spot{edge}, Links: []solvers.Link{{At: edge}}}
	supposed := make([]lattice.State, l.Size())
	supposed[step.At] = lattice.Opposite(step.Moves[0].State)
	for i, link := range step.Chain[:max(links, 0)] {
		applyMoves(supposed, link.Moves)
		figure.Basis = basisOf(l, link)
		figure.Faults = faultsOf(l, link)
		for _, move := range link.Moves {
			figure.Links = append(figure.Links, solvers.Link{Number: i + 1, At: l.Spot(move.Edge)})
		}
		for _, fault := range figure.Faults {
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
	t := teller{l, step}
	title := words.Say("Supposition")
	stages := []solvers.HintStage{{Title: title, Text: t.supposed(), Figure: chainFigure(l, step, 0)}}
	for i, link := range step.Chain {
		told := techniqueOf(l, link)
		stages = append(stages, solvers.HintStage{
			Title:  words.Say("Link {link} of {links}: {title}", i+1, len(step.Chain), told.title),
			Text:   told.text,
			Figure: chainFigure(l, step, i+1),
		})
	}
	return append(stages, solvers.HintStage{Title: words.Say("The supposition fails"), Text: t.conclusion(), Figure: stepFigure(l, step)})
}
