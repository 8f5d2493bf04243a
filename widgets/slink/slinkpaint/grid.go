package slinkpaint

import (
	"slices"
	"strconv"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/widgets/paint"
)

// The sides of a cell below which details are left out.
const (
	smallestWithCrosses = 5
	smallestWithNumbers = 7
	smallestWithDots    = 12
)

// As shares of a cell. The small ones apply to small cells, where the usual share would be hard to see.
const (
	dotRadius       = 0.045
	smallDotRadius  = 0.08
	numberSize      = 0.44
	smallNumberSize = 0.72
)

// Opacities.
const (
	wonOpacity = 0.18
	zeroShade  = 0.12
	shadeStep  = 0.14
)

// A Picture is a grid and all that is drawn on it.
type Picture struct {
	Grid     model.Grid
	Drawing  model.Drawing
	Supposed model.Drawing
	Figure   solvers.Figure // for its highlights
	Tinted   bool           // the lines are a solution, whose inside is shown
	Complete bool           // no detail is too small, since the picture can be enlarged
	FadeMet  bool           // numbers that have their lines fade

	// Only a player's picture has these.
	Guides  bool                        // on the edges that are open
	Trials  []model.Drawing             // where the open trials began, the outermost first
	Stretch func(edge solvers.Spot) int // numbers the stretch that a line is in, for its colour; may be nil
	Won     bool
}

// NewPicture draws a figure on a grid.
func NewPicture(grid model.Grid, figure solvers.Figure) Picture {
	picture := Picture{Grid: grid, Drawing: model.DrawingOf(figure.Marks, grid), Figure: figure}
	if figure.Supposed != "" {
		picture.Supposed = model.DrawingOf(figure.Supposed, grid)
	}
	picture.Tinted = figure.Marks != "" && picture.Drawing.IsClosed()
	return picture
}

// A painter draws one picture once.
type painter struct {
	View
	Picture
	paint.Surface
	palette    *paint.Palette
	rows, cols span
}

// Draw paints a picture.
func (v View) Draw(s paint.Surface, palette *paint.Palette, picture Picture) {
	p := painter{View: v, Picture: picture, Surface: s, palette: palette}
	p.rows, p.cols = v.visible(picture.Grid)
	if picture.Tinted {
		p.tint()
	}
	if !picture.Won {
		p.sides()
	}
	p.underlays()
	if picture.Guides && v.Cell >= smallestWithNumbers {
		p.guides()
	}
	if v.Cell >= smallestWithDots || picture.Complete {
		p.dots()
	} else if !picture.Guides || v.Cell < smallestWithNumbers {
		p.border()
	}
	if !picture.Won && (v.Cell >= smallestWithCrosses || picture.Complete) {
		p.crosses()
	}
	p.lines()
	if v.Cell >= smallestWithNumbers || picture.Complete {
		p.numbers()
	} else if picture.Figure.Marks == "" {
		p.shades()
	}
	p.eachShown(picture.Figure.WrongSides, p.wrongSide)
	p.overlays()
	if picture.Won {
		p.wonBadge()
	}
}

func dot(row, col int) solvers.Spot { return solvers.Spot{Row: 2 * row, Col: 2 * col} }

func (p *painter) tint() {
	fill := p.palette.Tint
	if p.Won {
		fill = paint.Faded(p.palette.Good, wonOpacity)
	}
	for row := p.rows.first; row < p.rows.end; row++ {
		const outside = -1
		entered := outside // the column where the row entered the loop
		for col := range p.cols.end + 1 {
			isLine := p.Drawing.At(solvers.Spot{Row: 2*row + 1, Col: 2 * col}) == model.Line
			if entered != outside && (isLine || col == p.cols.end) {
				p.Rect(p.At(dot(row, entered)), p.At(dot(row+1, col)), fill)
				entered = outside
			} else if isLine {
				entered = col
			}
		}
	}
}

func (p *painter) dots() {
	radius := max(p.Cell*dotRadius, min(p.Cell*smallDotRadius, 1))
	for row := p.rows.first; row <= p.rows.end; row++ {
		for col := p.cols.first; col <= p.cols.end; col++ {
			p.Disc(p.At(dot(row, col)), radius, p.palette.Muted)
		}
	}
}

// border shows the grid's extent when its dots are too close to draw.
func (p *painter) border() {
	rows, cols := p.Grid.Rows(), p.Grid.Cols()
	corners := [...]solvers.Spot{dot(0, 0), dot(0, cols), dot(rows, cols), dot(rows, 0)}
	for i, corner := range corners {
		p.Line(1, p.palette.Muted, p.At(corner), p.At(corners[(i+1)%len(corners)]))
	}
}

// eachEdge visits the edges in view that have a mark.
func (p *painter) eachEdge(drawing model.Drawing, mark model.Mark, visit func(edge solvers.Spot)) {
	for y := 2 * p.rows.first; y <= 2*p.rows.end; y++ {
		for x := 2*p.cols.first + 1 - y&1; x <= 2*p.cols.end; x += 2 {
			if edge := (solvers.Spot{Row: y, Col: x}); drawing.At(edge) == mark {
				visit(edge)
			}
		}
	}
}

func (p *painter) crosses() {
	p.eachEdge(p.Drawing, model.Cross, func(edge solvers.Spot) { p.cross(edge, p.depth(edge)) })
}

// lines draws each straight run as one line.
func (p *painter) lines() {
	const wonWidth = 1.5 // of the usual
	width, ink := p.LineWidth(), p.palette.Accent
	switch {
	case p.Won:
		width, ink = width*wonWidth, p.palette.Good
	case p.Stretch != nil || len(p.Trials) > 0:
		p.styledLines()
		return
	}
	ends := make([]paint.Point, 2)
	run := func(from, step solvers.Spot, edges int) {
		start := from
		for i := range edges + 1 {
			next := from.Add(step).Add(step)
			if i == edges || p.Drawing.At(from.Add(step)) != model.Line {
				if start != from {
					ends[0], ends[1] = p.At(start), p.At(from)
					p.Line(width, ink, ends...)
				}
				start = next
			}
			from = next
		}
	}
	for row := p.rows.first; row <= p.rows.end; row++ {
		run(dot(row, p.cols.first), solvers.Spot{Col: 1}, p.cols.end-p.cols.first)
	}
	for col := p.cols.first; col <= p.cols.end; col++ {
		run(dot(p.rows.first, col), solvers.Spot{Row: 1}, p.rows.end-p.rows.first)
	}
}

func (p *painter) numbers() {
	const readableText = 13 // pixels
	size := max(p.Cell*numberSize, min(p.Cell*smallNumberSize, readableText))
	for row := p.rows.first; row < p.rows.end; row++ {
		for col := p.cols.first; col < p.cols.end; col++ {
			clue := p.Grid.At(row, col)
			cell := model.CellSpot(row, col)
			ink := p.palette.Ink
			if clue == model.Blank {
				continue
			}
			if p.FadeMet && p.isDone(cell, clue) && !slices.Contains(p.Figure.Basis, cell) { // grey is too weak on a patch
				ink = p.palette.Muted
			}
			p.Text(strconv.Itoa(int(clue)), p.At(cell), size, paint.Regular, ink)
		}
	}
}

// shades stands in for numbers too small to read, darker for higher ones.
func (p *painter) shades() {
	for row := p.rows.first; row < p.rows.end; row++ {
		for col := p.cols.first; col < p.cols.end; col++ {
			if clue := p.Grid.At(row, col); clue != model.Blank {
				p.Rect(p.At(dot(row, col)), p.At(dot(row+1, col+1)), paint.Faded(p.palette.Muted, zeroShade+shadeStep*float64(clue)))
			}
		}
	}
}

// RulerWidth is the room that [View.Rulers] needs.
const RulerWidth = 28

// Rulers numbers the rows and columns, beside the grid or at the area's edge.
func (v View) Rulers(s paint.Surface, palette *paint.Palette, grid model.Grid) {
	const (
		size      = 11
		gap       = 4
		topHeight = RulerWidth - 6
	)
	corner := paint.Pt(max(v.Origin.X-v.LineWidth()-gap, RulerWidth), max(v.Origin.Y-v.LineWidth()-gap, topHeight))
	s.Rect(paint.Point{}, paint.Pt(v.Size.X, corner.Y), palette.Paper)
	s.Rect(paint.Point{}, paint.Pt(corner.X, v.Size.Y), palette.Paper)
	every := 1
	for _, next := range [...]int{2, 5, 10, 20, 50, 100} {
		if v.Cell*float64(every) < 2*size {
			every = next
		}
	}
	rows, cols := v.visible(grid)
	for col := cols.first; col < cols.end; col++ {
		if x := v.At(model.CellSpot(0, col)).X; (col+1)%every == 0 && x > corner.X {
			s.Text(strconv.Itoa(col+1), paint.Pt(x, corner.Y-size), size, paint.Regular, palette.Muted)
		}
	}
	for row := rows.first; row < rows.end; row++ {
		if y := v.At(model.CellSpot(row, 0)).Y; (row+1)%every == 0 && y > corner.Y {
			s.Text(strconv.Itoa(row+1), paint.Pt(corner.X-RulerWidth/2, y), size, paint.Regular, palette.Muted)
		}
	}
}

// isDone reports whether a number is met. A 0 is met from the start, but has done its work only once crossed round.
func (p *painter) isDone(cell solvers.Spot, clue model.Clue) bool {
	const cellEdges = 4
	if clue == 0 {
		return p.Drawing.CountAround(cell, model.Cross) == cellEdges
	}
	return p.Drawing.LinesAround(cell) == int(clue)
}
