package locate

import (
	"image"
	"math"
	"slices"
)

// A survey says what is drawn at each vertex of a lattice.
type survey struct {
	box   image.Rectangle // of the vertices
	marks []marks
}

// marks are what is drawn at a vertex, on the edges to its right and below it, and in the cell between those.
type marks struct {
	dot, right, down bool
	digit            bool  // something stands in the middle of the cell, and is no dot
	clutter          bool  // something lies between the middle and the edges
	seen             bool  // the vertex is in the picture
	offset           point // from the vertex to the middle of its dot or lines, in cells
}

func (s *survey) at(vertex image.Point) marks {
	if !vertex.In(s.box) {
		return marks{}
	}
	return s.marks[(vertex.Y-s.box.Min.Y)*s.box.Dx()+vertex.X-s.box.Min.X]
}

// line reports whether a line is drawn from a vertex to the next one in a direction.
func (s *survey) line(vertex, direction image.Point) bool {
	if direction.X+direction.Y < 0 {
		vertex = vertex.Add(direction)
	}
	if direction.X != 0 {
		return s.at(vertex).right
	}
	return s.at(vertex).down
}

// A chart is a lattice drawn upright, side pixels to a cell, with a pixel centred on each vertex.
type chart struct {
	*plane
	faintest float32 // the least contrast that is not noise
}

const (
	side   = 20
	half   = side / 2
	beyond = 2 // cells around a lattice that are surveyed with it
)

// surveyLattice looks at a lattice and a little beyond it. The lattice's places are multiplied by zoom to be the plane's.
func surveyLattice(p *plane, l *lattice, zoom float64) *survey {
	s := &survey{box: l.box.Inset(-beyond)}
	s.box.Max = s.box.Max.Add(image.Pt(1, 1))
	c := chart{plane: newPlane((s.box.Dx()+1)*side, (s.box.Dy()+1)*side, 1)}
	place := func(x, y int) point {
		return scaled(l.view.at(float64(s.box.Min.X)+float64(x-half)/side, float64(s.box.Min.Y)+float64(y-half)/side), zoom)
	}
	for y := range c.height {
		for x := 0; x < c.width; x += half {
			p.sample(c.values[y*c.width+x:][:half], place(x, y), place(x+half, y))
		}
	}
	c.faintest = c.noiseLevel()
	for y := half; y < c.height-half; y += side {
		for x := half; x < c.width-half; x += side {
			m := c.marksAt(y*c.width + x)
			m.seen = p.holds(place(x, y), tolerance*length(place(x+side, y)-place(x, y)))
			s.marks = append(s.marks, m)
		}
	}
	return s
}

func (c chart) noiseLevel() float32 {
	const aboveNoise, faintest, stride = 4, 4, 37
	var changes []float32
	for i := c.width; i+2 < len(c.values); i += stride {
		changes = append(changes, abs(c.values[i+2]-c.values[i]))
	}
	slices.Sort(changes)
	return faintest + aboveNoise*changes[len(changes)/3]
}

func abs(value float32) float32 { return max(value, -value) }

func (c chart) marksAt(vertex int) marks {
	const digitRadius, blot, clean = 5, 0.85, 0.3
	middle := vertex + half*c.width + half
	m := marks{right: c.hasLine(vertex, 1, c.width), down: c.hasLine(vertex, c.width, 1)}
	m.dot = c.hasDot(vertex) || c.hasDotBesideLine(vertex, 1, c.width) || c.hasDotBesideLine(vertex, c.width, 1)
	m.offset = complex(c.offset(vertex, c.width, 1, m.dot), c.offset(vertex, 1, c.width, m.dot))
	contrast, roundness := c.blob(middle, digitRadius)
	stray := c.stray(middle)
	m.clutter = stray > 2*c.faintest && stray > clean*contrast
	isFrame := c.isCrossed(middle, 1, c.width, contrast/2) || c.isCrossed(middle, c.width, 1, contrast/2)
	isRuling := c.isCrossed(middle, 1, c.width, 2*c.faintest) && c.isCrossed(middle, c.width, 1, 2*c.faintest)
	m.digit = contrast > 2*c.faintest && roundness < blot && !m.clutter && !isFrame && !isRuling
	return m
}

// isCrossed reports whether a line runs right through a cell, as the frame around a grid may.
func (c chart) isCrossed(middle, along, across int, contrast float32) bool {
	const reach, pastDigit = 5, 7
	for _, distance := range [...]int{-half + 1, -pastDigit, pastDigit, half - 1} {
		var values [2*reach + 1]float32
		for i := range values {
			values[i] = c.values[middle+distance*along+(i-reach)*across]
		}
		if slices.Max(values[:])-slices.Min(values[:]) < contrast {
			return false
		}
	}
	return true
}

const dotRadius = 5

func (c chart) hasDot(vertex int) bool {
	const round = 0.78
	contrast, roundness := c.blob(vertex, dotRadius)
	return contrast > 2*c.faintest && roundness > round
}

// hasDotBesideLine looks for a dot after taking away what runs straight past the vertex, as a close frame does.
func (c chart) hasDotBesideLine(vertex, along, across int) bool {
	const reach = dotRadius + 1
	const width = 2*reach + 1
	var values [width * width]float32
	for y := range width {
		row := vertex + (y-reach)*across
		passing := (c.values[row-reach*along] + c.values[row+reach*along]) / 2
		for x := range width {
			values[y*width+x] = c.values[row+(x-reach)*along] - passing
		}
	}
	return chart{&plane{width: width, height: width, values: values[:]}, c.faintest}.hasDot(len(values) / 2)
}

// blob gives the contrast around a pixel, and how much of the slope there points to or from it: 1 for a dot.
func (c chart) blob(centre, radius int) (contrast, roundness float32) {
	darkest, lightest := c.values[centre], c.values[centre]
	var outwards, all float64
	var quarters [4]float64 // each one's part of outwards
	for y := -radius; y <= radius; y++ {
		for x := -radius; x <= radius; x++ {
			if x*x+y*y > radius*radius || x == 0 && y == 0 {
				continue
			}
			i := centre + y*c.width + x
			darkest, lightest = min(darkest, c.values[i]), max(lightest, c.values[i])
			dx, dy := float64(c.values[i+1]-c.values[i-1]), float64(c.values[i+c.width]-c.values[i-c.width])
			squared := dx*dx + dy*dy
			if squared == 0 {
				continue
			}
			radial := (dx*float64(x) + dy*float64(y)) * math.Sqrt(squared/float64(x*x+y*y))
			outwards += radial
			quarters[quarterOf(dx, dy)] += radial
			all += squared
		}
	}
	const leastQuarter = 0.08
	if slices.ContainsFunc(quarters[:], func(part float64) bool { return part/outwards < leastQuarter }) {
		return lightest - darkest, 0
	}
	return lightest - darkest, float32(math.Abs(outwards) / all)
}

// quarterOf says which of the four directions a slope is nearest to.
func quarterOf(dx, dy float64) int {
	quarter := 0
	if dx > dy {
		quarter++
	}
	if dx > -dy {
		quarter += 2
	}
	return quarter
}

// stray is the contrast along the second most disturbed side of a cell, just inside its edges.
func (c chart) stray(middle int) float32 {
	const inset, reach = 7, 4
	var contrasts [4]float32
	for i, way := range [4][2]int{{1, c.width}, {-1, c.width}, {c.width, 1}, {-c.width, 1}} {
		var values [2*reach + 1]float32
		for j := range values {
			values[j] = c.values[middle+inset*way[0]+(j-reach)*way[1]]
		}
		contrasts[i] = slices.Max(values[:]) - slices.Min(values[:])
	}
	slices.Sort(contrasts[:])
	return contrasts[1]
}

// hasLine reports whether both halves of an edge look alike across it: a line, or the border of a shaded cell.
// It leaves out the ends, where dots are, and the middle, where a cross may be.
func (c chart) hasLine(vertex, along, across int) bool {
	const from, to, alike, roughnessCost = 4, 7, 0.5, 0.35
	first, firstRoughness := c.slopes(vertex+from*along, to-from+1, along, across)
	second, secondRoughness := c.slopes(vertex+(side-to)*along, to-from+1, along, across)
	shared, all := float32(0), roughnessCost*(firstRoughness+secondRoughness)
	for i := range first {
		shared += first[i] * second[i]
		all += (first[i]*first[i] + second[i]*second[i]) / 2
	}
	return shared > c.faintest*c.faintest && shared > alike*all
}

const lineReach = 2

// slopes are those across a stretch of an edge, averaged along it. Roughness is the squared slope along it.
func (c chart) slopes(start, count, along, across int) (slopes [2*lineReach + 1]float32, roughness float32) {
	for i := range slopes {
		for j := range count {
			at := start + j*along + (i-lineReach)*across
			slopes[i] += (c.values[at+across] - c.values[at-across]) / float32(count)
			change := c.values[at+along] - c.values[at-along]
			roughness += change * change / float32(count)
		}
	}
	return slopes, roughness
}
