package controls

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/solvers"
	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/paint"
)

const (
	chartSide  = 20 // squares
	chartPitch = 15
	chartRuler = 22 // the room for the numbers above and to the left
)

var (
	_ desktop.Hoverable = (*sizeChart)(nil)
	_ fyne.Tappable     = (*sizeChart)(nil)
	_ fyne.Draggable    = (*sizeChart)(nil)
)

// A sizeChart is a table of squares. Each stands for the grid of which it is the last cell.
type sizeChart struct {
	widget.BaseWidget
	lit, draggedTo  solvers.Size
	pointed, chosen func(size solvers.Size)
	left            func()
}

func newSizeChart(pointed func(solvers.Size), left func(), chosen func(solvers.Size)) *sizeChart {
	c := &sizeChart{pointed: pointed, left: left, chosen: chosen}
	c.ExtendBaseWidget(c)
	return c
}

func (c *sizeChart) light(size solvers.Size) {
	c.lit = size
	c.Refresh()
}

func sizeAt(at fyne.Position) solvers.Size {
	side := func(distance float32) int { return min(max(int(distance-chartRuler)/chartPitch+1, 1), chartSide) }
	return solvers.Size{Rows: side(at.Y), Cols: side(at.X)}
}

func (c *sizeChart) MouseIn(event *desktop.MouseEvent)    { c.MouseMoved(event) }
func (c *sizeChart) MouseMoved(event *desktop.MouseEvent) { c.pointed(sizeAt(event.Position)) }
func (c *sizeChart) MouseOut()                            { c.left() }
func (c *sizeChart) Tapped(event *fyne.PointEvent)        { c.chosen(sizeAt(event.Position)) }

func (c *sizeChart) Dragged(event *fyne.DragEvent) {
	c.draggedTo = sizeAt(event.Position)
	c.pointed(c.draggedTo)
}

func (c *sizeChart) DragEnd() { c.chosen(c.draggedTo) }

func (c *sizeChart) MinSize() fyne.Size {
	const margin = 6
	return fyne.NewSquareSize(chartRuler + chartSide*chartPitch + margin)
}

func (c *sizeChart) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(stage.NewRaster(stage.Paper, c.draw))
}

func (c *sizeChart) draw(s paint.Surface, _ paint.Point, palette *paint.Palette) {
	const numberEvery, textSize, squareReach = 5, 11, 6.5
	middleOf := func(count int) float64 { return chartRuler + (float64(count)-0.5)*chartPitch }
	reach := paint.Pt(squareReach, squareReach)
	for row := 1; row <= chartSide; row++ {
		for col := 1; col <= chartSide; col++ {
			fill := palette.Faint
			if row <= c.lit.Rows && col <= c.lit.Cols {
				fill = palette.Accent
			}
			centre := paint.Pt(middleOf(col), middleOf(row))
			s.Rect(centre.Sub(reach), centre.Add(reach), fill)
		}
	}
	for count := numberEvery; count <= chartSide; count += numberEvery {
		s.Text(strconv.Itoa(count), paint.Pt(middleOf(count), chartRuler/2), textSize, paint.Regular, palette.Muted)
		s.Text(strconv.Itoa(count), paint.Pt(chartRuler/2, middleOf(count)), textSize, paint.Regular, palette.Muted)
	}
}
