package helpwindow

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	base "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/solvers"
	"puzzlebench/widgets/controls"
	"puzzlebench/widgets/paint"
)

// A lessonPart is a lesson's picture beside its text.
type lessonPart struct {
	widget.BaseWidget
	name           string
	panel, content fyne.CanvasObject
}

func newLessonPart[P comparable](lesson solvers.Lesson[P], painter paint.Painter[P]) *lessonPart {
	const smallestSide, pixelsPerPoint = 150, 2.6
	extent := painter.Extent(lesson.Puzzle, lesson.Figure).Times(pixelsPerPoint)
	side := float32(max(extent.X, extent.Y, smallestSide))
	diagram := controls.NewDiagram(painter, lesson.Puzzle, lesson.Figure, fyne.NewSquareSize(side))
	text := kit.TightColumn(kit.Heading(lesson.Title), kit.Paragraph(lesson.Text))
	part := &lessonPart{
		name:    lesson.Name,
		panel:   controls.NewPanel(base.ColorNameButton),
		content: container.NewPadded(container.NewBorder(nil, nil, diagram, nil, text)),
	}
	part.ExtendBaseWidget(part)
	part.pointOut(false)
	return part
}

// CreateRenderer implements [fyne.Widget].
func (l *lessonPart) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(l.panel, l.content))
}

// pointOut shades the lesson, since the last ones cannot be scrolled to the top.
func (l *lessonPart) pointOut(on bool) { controls.SetVisible(l.panel, on) }
