package scan

import (
	"slices"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
)

var modelMarks = []model.Mark{solvers.BareEdge: model.Undecided, solvers.LineEdge: model.Line, solvers.CrossedEdge: model.Cross}

// MarkedEdges returns the lines and crosses among some marks.
func (PictureReader) MarkedEdges(grid model.Grid, marks solvers.Marks) map[solvers.Spot]solvers.EdgeMark {
	marked := map[solvers.Spot]solvers.EdgeMark{}
	for edge, mark := range model.DrawingOf(marks, grid).Edges() {
		if mark != model.Undecided {
			marked[edge] = solvers.EdgeMark(slices.Index(modelMarks, mark))
		}
	}
	return marked
}

// WithEdge returns the marks with one edge changed.
func (PictureReader) WithEdge(grid model.Grid, marks solvers.Marks, edge solvers.Spot, mark solvers.EdgeMark) solvers.Marks {
	return model.DrawingOf(marks, grid).With(modelMarks[mark], edge).Marks()
}
