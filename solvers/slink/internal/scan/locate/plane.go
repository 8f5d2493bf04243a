package locate

import (
	"image"
	"math"
)

const (
	mostPixels = 4_200_000 // in the largest copy that is searched
	leastSide  = 20        // of the smallest copy
)

// A plane is a grey, perhaps reduced, copy of a picture.
type plane struct {
	width, height int
	values        []float32
	scale         float64 // the picture's pixels along one of the plane's
}

func newPlane(width, height int, scale float64) *plane {
	return &plane{width, height, make([]float32, width*height), scale}
}

// pyramid gives ever smaller copies of a picture, so that a grid's cells have a handy size in one of them.
func pyramid(picture image.Image) []*plane {
	const halfStep = 1.5
	first := greyCopy(picture)
	if min(first.width, first.height) < leastSide {
		return nil
	}
	planes := []*plane{first, first.reduced(halfStep)}
	for {
		source := planes[len(planes)-2]
		if min(source.width, source.height) < 2*leastSide {
			return planes
		}
		planes = append(planes, source.reduced(2))
	}
}

// greyCopy weighs the colours nearly alike, or yellow lines would vanish on white.
func greyCopy(picture image.Image) *plane {
	const red, green, blue = 3, 4, 2
	size := picture.Bounds().Size()
	step := max(1, int(math.Ceil(math.Sqrt(float64(size.X)*float64(size.Y)/mostPixels))))
	grey := newPlane(size.X/step, size.Y/step, float64(step))
	colour := coloursOf(picture)
	share := 1 / float32((red+green+blue)*step*step)
	for y := range grey.height * step {
		row := grey.values[y/step*grey.width:][:grey.width]
		for x := range row {
			sum := 0
			for i := range step {
				r, g, b := colour(x*step+i, y)
				sum += red*int(r) + green*int(g) + blue*int(b)
			}
			row[x] += share * float32(sum)
		}
	}
	return grey
}

func (p *plane) reduced(by float64) *plane {
	small := newPlane(int(float64(p.width)/by), int(float64(p.height)/by), p.scale*by)
	for y := range small.height {
		for x := range small.width {
			small.values[y*small.width+x] = p.at(complex((float64(x)+0.5)*by, (float64(y)+0.5)*by))
		}
	}
	return small
}

// at blends the four pixels around a place. The plane's edge is extended outwards.
func (p *plane) at(place point) float32 {
	const inside = 1.001 // leaves a pixel to the right and below
	x := within(real(place)-0.5, 0, float64(p.width)-inside)
	y := within(imag(place)-0.5, 0, float64(p.height)-inside)
	left, top := int(x), int(y)
	dx, dy := float32(x-float64(left)), float32(y-float64(top))
	i := top*p.width + left
	upper := p.values[i] + dx*(p.values[i+1]-p.values[i])
	i += p.width
	lower := p.values[i] + dx*(p.values[i+1]-p.values[i])
	return upper + dy*(lower-upper)
}

// holds reports whether a place is in the plane, or no farther than slack outside it.
func (p *plane) holds(place point, slack float64) bool {
	x, y := real(place), imag(place)
	return x >= -slack && y >= -slack && x <= float64(p.width)+slack && y <= float64(p.height)+slack
}

// blur averages each value with its neighbours, across and then down.
func blur(values, spare []float32, width int) {
	average := func(to, from []float32, step int) {
		before, here, after := from[:len(from)-2*step], from[step:], from[2*step:]
		to = to[step:]
		for i := range before {
			to[i] = (before[i] + here[i] + after[i]) * (1.0 / 3)
		}
	}
	average(spare, values, 1)
	average(values, spare, width)
}
