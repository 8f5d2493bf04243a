package scanview

import (
	"image"
	"strconv"

	"fyne.io/fyne/v2"
	"github.com/disintegration/imaging"

	"puzzlebench/solvers"
	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/paint"
)

const handleRadius = 11

type corners struct {
	stage.Base
	viewport
	picture image.Image
	frame   *solvers.Frame
	chosen  int // the corner that the arrows move
}

// NewCorners returns a widget in which a frame's corners are dragged over a
// picture. The keys 1 to 4 choose a corner, and the arrows move it.
func NewCorners(picture image.Image, frame *solvers.Frame) Widget {
	const longestShown = 2000 // a whole photo would be slow to redraw during a drag
	c := &corners{picture: imaging.Fit(picture, longestShown, longestShown, imaging.Box), frame: frame}
	c.viewport = newViewport(picture, func() paint.Point { return stage.SizeOf(c) })
	stage.Init(&c.Base, c, stage.Gestures{
		Draw: c.drawAll, Hover: func(paint.Point) bool { return false },
		Click: c.click, Drag: c.drag, Scroll: c.scroll, Key: c.key, Rune: c.typedRune,
	})
	return c
}

func (c *corners) corner(i int) paint.Point { return paint.Point(c.frame.Corners[i]) }

func (c *corners) moveChosen(pixel paint.Point) {
	c.frame.Corners[c.chosen] = solvers.Pixel(c.within(pixel))
}

func (c *corners) nearest(at paint.Point) (corner int, distance float64) {
	distanceTo := func(i int) float64 { return c.toScreen(c.corner(i)).Distance(at) }
	for i := range c.frame.Corners {
		if distanceTo(i) < distanceTo(corner) {
			corner = i
		}
	}
	return corner, distanceTo(corner)
}

// click brings the nearest corner to the pointer.
func (c *corners) click(press stage.Press) {
	c.chosen, _ = c.nearest(press.At)
	c.moveChosen(c.toPicture(press.At))
}

func (c *corners) drag(press stage.Press) stage.Drag {
	corner, distance := c.nearest(press.At)
	if distance > 2*handleRadius {
		return c.pan(press)
	}
	c.chosen = corner
	return func(to paint.Point, _ bool) { c.moveChosen(c.toPicture(to)) }
}

// TypedKey implements fyne.Focusable.
func (c *corners) TypedKey(event *fyne.KeyEvent) {
	c.Base.TypedKey(event)
	stage.PassReturn(c, event)
}

func (c *corners) key(key fyne.KeyName, held fyne.KeyModifier) {
	const longStep = 12 // on the screen, with Shift
	step, _ := stage.Arrow(key)
	move := paint.Pt(float64(step.Col), float64(step.Row)).Times(1 / c.scale())
	if held&fyne.KeyModifierShift != 0 {
		move = move.Times(longStep)
	}
	c.moveChosen(c.corner(c.chosen).Add(move))
	c.reveal(c.corner(c.chosen))
}

func (c *corners) typedRune(char rune) {
	if corner := int(char - '1'); corner >= 0 && corner < len(c.frame.Corners) {
		c.chosen = corner
		c.reveal(c.corner(corner))
	}
	c.typed(char, c.corner(c.chosen))
}

func (c *corners) drawAll(s paint.Surface, size paint.Point, palette *paint.Palette) {
	const lineWidth, opacity, labelSize = 1.5, 0.8, 13
	c.draw(s, c.picture)
	ink := paint.Faded(palette.Accent, opacity)
	rows, cols := c.frame.Size.Rows, c.frame.Size.Cols
	for _, cut := range c.cuts(0, cols) {
		s.Line(lineWidth, ink, cut[0], cut[1])
	}
	for _, cut := range c.cuts(1, rows) {
		s.Line(lineWidth, ink, cut[0], cut[1])
	}
	for i := range c.frame.Corners {
		at := c.toScreen(c.corner(i))
		color := palette.Accent
		if i == c.chosen && stage.IsKeyed(&c.Base) {
			color = palette.Cursor
		}
		paint.Outline(s, paint.Circle(at, handleRadius), 2*lineWidth, color)
		label := labelBeside(at, size)
		s.Disc(label, handleRadius, color)
		s.Text(strconv.Itoa(i+1), label, labelSize, paint.Bold, palette.Paper)
	}
}

// labelBeside returns where a ring's number goes: above and to its right, unless that is off the widget.
func labelBeside(ring, size paint.Point) paint.Point {
	const offset = 2 * handleRadius
	label := ring.Add(paint.Pt(offset, -offset))
	if label.X+handleRadius > size.X {
		label.X = ring.X - offset
	}
	if label.Y-handleRadius < 0 {
		label.Y = ring.Y + offset
	}
	return label
}

// cuts returns the lines that divide the frame into equal strips, in
// perspective. They cross the side that starts at the corner first.
func (c *corners) cuts(first, strips int) [][2]paint.Point {
	var p [4]paint.Point
	for i := range p {
		p[i] = c.toScreen(c.corner((first + i) % len(p)))
	}
	// Where the diagonals cross tells how near to the eye each corner is.
	cross := func(a, b paint.Point) float64 { return a.X*b.Y - a.Y*b.X }
	turn := cross(p[2].Sub(p[0]), p[3].Sub(p[1]))
	along := cross(p[1].Sub(p[0]), p[3].Sub(p[1])) / turn
	across := cross(p[1].Sub(p[0]), p[2].Sub(p[0])) / turn
	weights := [4]float64{1 - along, 1 - across, along, across}
	if isConvex := along > 0 && along < 1 && across > 0 && across < 1; !isConvex {
		weights = [4]float64{1, 1, 1, 1}
	}
	between := func(from, to int, share float64) paint.Point {
		a, b := (1-share)*weights[from], share*weights[to]
		return p[from].Times(a).Add(p[to].Times(b)).Times(1 / (a + b))
	}
	var cuts [][2]paint.Point
	for i := range strips + 1 {
		share := float64(i) / float64(max(strips, 1))
		cuts = append(cuts, [2]paint.Point{between(0, 1, share), between(3, 2, share)})
	}
	return cuts
}
