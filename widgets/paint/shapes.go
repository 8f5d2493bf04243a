package paint

// Outline draws a line round a polygon.
func Outline(s Surface, corners []Point, width float64, ink Color) {
	s.Line(width, ink, append(corners[:len(corners):len(corners)], corners[0])...)
}

// Circle returns the corners of a polygon that passes for a circle.
func Circle(centre Point, radius float64) []Point {
	const fewestCorners, mostCorners = 16, 96
	corners := make([]Point, min(max(int(2*radius), fewestCorners), mostCorners))
	for i := range corners {
		corners[i] = centre.Toward(float64(i)/float64(len(corners)), radius)
	}
	return corners
}

// RoundedBox returns the corners of a box that reaches so far from its centre.
func RoundedBox(centre, reach Point, radius float64) []Point {
	const steps = 5
	var corners []Point
	for quarter, sign := range [...]Point{{1, -1}, {1, 1}, {-1, 1}, {-1, -1}} {
		pivot := centre.Add(Pt(sign.X*(reach.X-radius), sign.Y*(reach.Y-radius)))
		for step := range steps + 1 {
			corners = append(corners, pivot.Toward((float64(quarter)+float64(step)/steps)/4, radius))
		}
	}
	return corners
}

// Cross draws an X.
func Cross(s Surface, centre Point, reach, width float64, ink Color) {
	s.Line(width, ink, centre.Add(Pt(-reach, -reach)), centre.Add(Pt(reach, reach)))
	s.Line(width, ink, centre.Add(Pt(-reach, reach)), centre.Add(Pt(reach, -reach)))
}

// FaultBadge draws the sign that marks a mistake on every board.
func FaultBadge(s Surface, palette *Palette, centre Point, radius float64) {
	const (
		haloRadius = 1.2 // all as shares of the radius
		crossReach = 0.38
		crossWidth = 0.26
	)
	s.Disc(centre, radius*haloRadius, palette.Paper)
	s.Disc(centre, radius, palette.Fault)
	Cross(s, centre, radius*crossReach, radius*crossWidth, palette.Paper)
}

// Faded returns a colour with only a share of its opacity.
func Faded(c Color, share float64) Color {
	c.A = uint8(float64(c.A) * share)
	return c
}
