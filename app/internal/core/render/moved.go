package render

import "puzzlebench/widgets/paint"

// moved is a surface whose origin is elsewhere on another.
type moved struct {
	surface paint.Surface
	by      paint.Point
	points  []paint.Point // used again for each shape
}

func (m *moved) all(points []paint.Point) []paint.Point {
	m.points = m.points[:0]
	for _, point := range points {
		m.points = append(m.points, point.Add(m.by))
	}
	return m.points
}

func (m *moved) Rect(topLeft, bottomRight paint.Point, fill paint.Color) {
	m.surface.Rect(topLeft.Add(m.by), bottomRight.Add(m.by), fill)
}

func (m *moved) Polygon(corners []paint.Point, fill paint.Color) {
	m.surface.Polygon(m.all(corners), fill)
}

func (m *moved) Disc(centre paint.Point, radius float64, fill paint.Color) {
	m.surface.Disc(centre.Add(m.by), radius, fill)
}

func (m *moved) Line(width float64, ink paint.Color, points ...paint.Point) {
	m.surface.Line(width, ink, m.all(points)...)
}

func (m *moved) Text(text string, centre paint.Point, size float64, font paint.Font, ink paint.Color) {
	m.surface.Text(text, centre.Add(m.by), size, font, ink)
}
