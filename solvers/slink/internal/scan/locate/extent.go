package locate

import (
	"cmp"
	"image"
	"math"
	"slices"
)

const (
	leastCells = 2   // along a side of a grid
	enough     = 0.4 // the support that makes a row part of the grid
)

var (
	east, south = image.Pt(1, 0), image.Pt(0, 1)
	directions  = []image.Point{east, south, east.Mul(-1), south.Mul(-1)}
)

// moved is a box of cells with its side in a direction moved outwards by so many.
func moved(box image.Rectangle, direction image.Point, by int) image.Rectangle {
	if direction.X+direction.Y > 0 {
		box.Max = box.Max.Add(direction.Mul(by))
	} else {
		box.Min = box.Min.Add(direction.Mul(by))
	}
	return box
}

func isGrid(box image.Rectangle) bool { return min(box.Dx(), box.Dy()) >= leastCells }

// extent drops the outer rows of a box that do not belong to the grid, and then adds those that do.
func (s *survey) extent(box image.Rectangle) image.Rectangle {
	for isGrid(box) {
		drawn := s.tally(box).drawn
		support := func(d image.Point) float64 { return s.support(box, d, drawn, false) }
		weakest := slices.MinFunc(directions, func(a, b image.Point) int { return cmp.Compare(support(a), support(b)) })
		if support(weakest) >= enough {
			break
		}
		box = moved(box, weakest, -1)
	}
	for !box.Empty() {
		drawn := s.tally(box).drawn
		i := slices.IndexFunc(directions, func(d image.Point) bool { return s.support(moved(box, d, 1), d, drawn, true) >= enough })
		if i < 0 {
			break
		}
		box = moved(box, directions[i], 1)
	}
	return box
}

// densest is the part of a box that gains most, if each vertex costs a toll and each marked one earns 1.
func densest(box image.Rectangle, marked func(image.Point) bool, toll float64) (core image.Rectangle) {
	gains := make([][]float64, box.Dy()+1)
	for y := range gains {
		for x := range box.Dx() + 1 {
			gains[y] = append(gains[y], one(marked(box.Min.Add(image.Pt(x, y))))-toll)
		}
	}
	best := 0.0
	for top := box.Min.Y; top <= box.Max.Y; top++ {
		columns := make([]float64, box.Dx()+1)
		for bottom := top; bottom <= box.Max.Y; bottom++ {
			sum, left := 0.0, 0
			for x := range columns {
				columns[x] += gains[bottom-box.Min.Y][x]
				if sum <= 0 {
					sum, left = 0, x
				}
				sum += columns[x]
				if sum > best {
					best, core = sum, image.Rect(box.Min.X+left, top, box.Min.X+x, bottom)
				}
			}
		}
	}
	return core
}

// besideGaps cuts a box that holds several grids down to the one with most of a lattice's features.
// A gap is a row of vertices that has next to no dots and that no line leads through.
func (s *survey) besideGaps(box image.Rectangle, l *lattice) image.Rectangle {
	const fewestCells, verticesPerStray = 3, 8
	for _, way := range [][2]image.Point{{east, south}, {south, east}} {
		across, along := way[0], way[1]
		width, height := box.Dx()*across.X+box.Dy()*across.Y, box.Dx()*along.X+box.Dy()*along.Y
		for i := fewestCells + 1; i < width-fewestCells; i++ {
			marked := 0
			for j := 0; j <= height; j++ {
				vertex := box.Min.Add(across.Mul(i)).Add(along.Mul(j))
				if s.at(vertex).dot || s.line(vertex, across) || s.line(vertex, across.Mul(-1)) {
					marked++
				}
			}
			if marked <= min(1, height/verticesPerStray) {
				before, after := moved(box, across, i-1-width), moved(box, across.Mul(-1), -i-1)
				if l.countIn(after) > l.countIn(before) {
					return s.besideGaps(after, l)
				}
				return s.besideGaps(before, l)
			}
		}
	}
	return box
}

func (s *survey) isDrawn(vertex image.Point) bool {
	m := s.at(vertex)
	return m.dot || m.right || m.down || s.at(vertex.Sub(east)).right || s.at(vertex.Sub(south)).down
}

// support says how much a box's outer row looks like part of a grid that has such a share of its vertices drawn.
// A line along the outside says little, since it may be a frame, and so do the lines at the row's ends.
func (s *survey) support(box image.Rectangle, outwards image.Point, drawn float64, withEnds bool) float64 {
	const straightDoubt, clutterCost, allDrawn, rulerWeight, digitWeight = 0.6, 0.7, 0.93, 0.1, 0.9
	along, cells, first := east, box.Dx(), box.Min
	if outwards.X != 0 {
		along, cells = south, box.Dy()
	}
	inwards := outwards.Mul(-1)
	toCell := image.Point{}
	if outwards.X+outwards.Y > 0 {
		first, toCell = box.Max.Sub(along.Mul(cells)), inwards
	}
	if s.isPastTheDots(first, along, inwards, toCell, cells) {
		return enough / 2
	}
	digit := digitWeight
	if drawn > allDrawn {
		digit = rulerWeight
	}
	sum, count := 0.0, float64(cells+1)
	for i := 0; i <= cells; i++ {
		vertex := first.Add(along.Mul(i))
		counts := withEnds || 0 < i && i < cells
		switch m := s.at(vertex); {
		case !m.seen:
		case m.dot || counts && s.line(vertex, inwards):
			sum++
		case s.line(vertex, along) || s.line(vertex, along.Mul(-1)):
			count -= straightDoubt
		}
		if cell := s.at(vertex.Add(toCell)); i < cells && s.at(vertex).seen {
			sum += digit*one(cell.digit) - clutterCost*one(cell.clutter)
		}
	}
	return sum / count / max(drawn, enough)
}

// isPastTheDots reports whether a row has neither dots nor digits, though the next
// one inwards is dotted. The ruling of a chart goes on like that, up to its axes.
func (s *survey) isPastTheDots(first, along, inwards, toCell image.Point, cells int) bool {
	for i := 1; i < cells; i++ {
		vertex := first.Add(along.Mul(i))
		if s.at(vertex).dot || s.at(vertex.Add(toCell)).digit || !s.at(vertex.Add(inwards)).dot || !s.line(vertex, inwards) {
			return false
		}
	}
	return cells > leastCells
}

func one(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

// A tally has the shares of a box's vertices and cells that show something.
type tally struct {
	drawn          float64 // vertices with a dot or a line
	pinned         float64 // vertices with a dot or a corner
	digit, clutter float64 // cells
}

func (s *survey) tally(box image.Rectangle) (t tally) {
	vertices, cells := float64((box.Dx()+1)*(box.Dy()+1)), float64(box.Dx()*box.Dy())
	for y := box.Min.Y; y <= box.Max.Y; y++ {
		for x := box.Min.X; x <= box.Max.X; x++ {
			vertex := image.Pt(x, y)
			m := s.at(vertex)
			level, upright := m.right || s.at(vertex.Sub(east)).right, m.down || s.at(vertex.Sub(south)).down
			t.drawn += one(s.isDrawn(vertex)) / vertices
			t.pinned += one(m.dot || level && upright) / vertices
			if vertex.In(box) {
				t.digit += one(m.digit) / cells
				t.clutter += one(m.clutter) / cells
			}
		}
	}
	return t
}

// score grows with the size of a box and with its likeness to a puzzle, and is 0 if it is no grid. A lattice at half
// the pitch, or a diagonal one, has more vertices than the true one, but fewer of them drawn and no digits in its cells.
func (s *survey) score(box image.Rectangle) float64 {
	const leastLikeness, usualDigits, withoutDigits = 0.4, 0.25, 0.15
	if !isGrid(box) {
		return 0
	}
	t := s.tally(box)
	likeness := (t.drawn + t.pinned) / 2 * (1 - t.clutter)
	const largeGrid, fewestDigits = 1000, 0.02 // graph paper is slow to read
	if likeness < leastLikeness || box.Dx()*box.Dy() > largeGrid && t.digit < fewestDigits {
		return 0
	}
	return math.Sqrt(float64(box.Dx()*box.Dy())) * likeness * likeness * likeness * (withoutDigits + min(t.digit/usualDigits, 1))
}

// alternatives are the boxes that differ from one by a row that was nearly taken, or nearly left.
func (s *survey) alternatives(box image.Rectangle) []image.Rectangle {
	const hardly, surely = 0.12, 0.7
	drawn := s.tally(box).drawn
	var boxes []image.Rectangle
	for _, d := range directions {
		if larger := moved(box, d, 1); s.support(larger, d, drawn, true) > hardly {
			boxes = append(boxes, larger)
		}
		if smaller := moved(box, d, -1); isGrid(smaller) && s.support(box, d, drawn, true) < surely {
			boxes = append(boxes, smaller)
		}
	}
	return boxes
}
