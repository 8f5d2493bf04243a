package samples

import (
	"image"
	"image/draw"
	"strings"
)

var vocabulary = strings.Fields(`Draw a single loop that joins the dots and never crosses itself. Each number tells how
	many sides of its cell are used. Puzzle 213 Hard 02:31 New game Undo Check Help Settings Daily 10 x 10 Score 1,302`)

func phrase(random dice, length int) string {
	chosen := make([]string, length)
	for i := range chosen {
		chosen[i] = pick(random, vocabulary...)
	}
	return strings.Join(chosen, " ")
}

// contrast returns an ink that shows on the canvas.
func (c canvas) contrast() ink {
	const midGrey = 0x80
	if c.paper.rgba().G < midGrey {
		return 0xe0e0e0
	}
	return 0x202020
}

// paragraph fills a rectangle with lines of text.
func (c canvas) paragraph(random dice, font typeface, size float64, area image.Rectangle) {
	part := canvas{c.SubImage(area).(*image.RGBA), c.paper}
	face := font.face(size)
	wordsInLine := 1 + area.Dx()/int(2.6*size)
	for y := float64(area.Min.Y) + size; y < float64(area.Max.Y)-size/3; y += 1.5 * size {
		part.write(c.contrast(), face, Point{float64(area.Min.X), y}, phrase(random, wordsInLine))
	}
}

// buttons draws a row of them across the canvas.
func (c canvas) buttons(random dice, font typeface, top, height float64) {
	width, _ := c.size()
	face := font.face(height / 2)
	wide := height * random.between(2.2, 4)
	for i := range random.from(2, 7) {
		corner := Point{height/2 + float64(i)*(wide+height/3), top}
		if corner.X+wide > width {
			return
		}
		c.box(c.paper.towards(c.contrast(), 0.12), corner, wide, height)
		c.outline(c.paper.towards(c.contrast(), 0.5), corner, wide, height, 1)
		c.label(c.contrast(), face, corner.plus(wide/2, height/2), phrase(random, 1))
	}
}

// placedOn puts the scene on a larger canvas.
func (s scene) placedOn(larger canvas, left, top int) scene {
	draw.Draw(larger.RGBA, s.Rect.Add(image.Pt(left, top)), s.RGBA, image.Point{}, draw.Src)
	s.canvas = larger
	for i, corner := range s.corners {
		s.corners[i] = corner.plus(float64(left), float64(top))
	}
	return s
}

// onScreen puts the scene in a window, with a title, buttons and text.
func (s scene) onScreen(random dice, fonts []typeface) scene {
	unit := random.from(24, 44) // the height of a button
	left, right := unit*random.from(0, 8), unit*random.from(0, 12)
	top, bottom := unit*random.from(3, 6), unit*random.from(1, 8)
	width, height := left+s.Rect.Dx()+right, top+s.Rect.Dy()+bottom
	screen := newCanvas(float64(width), float64(height), pick(random, s.paper, s.paper, 0xf2f2f2, 0x2b2b30))
	font, bar := pick(random, fonts...), float64(unit)

	screen.box(pick[ink](random, 0x303030, 0x2a62b8, 0x707880), Point{}, float64(width), bar)
	screen.write(white, font.face(bar/2), Point{bar / 2, 0.7 * bar}, "Slitherlink - "+phrase(random, 2))
	for i := range 3 {
		screen.disc(0xdddddd, Point{float64(width - unit*(i+1)), bar / 2}, bar/5)
	}
	screen.buttons(random, font, 1.4*bar, bar)
	gap := unit / 2
	screen.paragraph(random, font, bar/2, image.Rect(gap, height-bottom+gap, width-gap, height))
	if right > 3*unit {
		screen.paragraph(random, font, bar/2, image.Rect(width-right+gap, top, width-gap, height-bottom))
	}
	return s.placedOn(screen, left, top)
}

// onPage puts the scene on a printed page, with a heading and text.
func (s scene) onPage(random dice, fonts []typeface) scene {
	unit := max(18, max(s.Rect.Dx(), s.Rect.Dy())/22) // the height of a line of text
	side, top, bottom := unit*random.from(1, 4), unit*random.from(3, 5), unit*random.from(2, 8)
	width, height := s.Rect.Dx()+2*side, top+s.Rect.Dy()+bottom
	page := newCanvas(float64(width), float64(height), s.paper)
	font, size := pick(random, fonts...), float64(unit)
	page.write(page.contrast(), font.face(1.3*size), Point{float64(side), float64(top) - size}, phrase(random, 3))
	page.paragraph(random, font, 0.7*size, image.Rect(side, height-bottom+unit/2, width-side, height-unit))
	return s.placedOn(page, side, top)
}
