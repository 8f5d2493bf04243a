package locate

import (
	"image"
	"math"
)

const (
	mostPixels  = 4_200_000 // in the largest copy that is searched
	longestSide = 16_000    // a longer strip is reduced, however narrow it is
	leastSide   = 20        // of the smallest copy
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
	step := max(1, int(math.Ceil(math.Sqrt(float64(size.X)*float64(size.Y)/mostPixels))), max(size.X, size.Y)/longestSide)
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
		start := complex(by/2, (float64(y)+0.5)*by)
		p.sample(small.values[y*small.width:][:small.width], start, start+complex(float64(small.width)*by, 0))
	}
	return small
}

// sample reads evenly spaced places on a line, each blended from four pixels. The plane's edge is extended outwards.
func (p *plane) sample(values []float32, from, to point) {
	const inside = 1.001 // leaves a pixel to the right and below
	lastX, lastY := float64(p.width)-inside, float64(p.height)-inside
	place, step := from-complex(0.5, 0.5), scaled(to-from, 1/float64(len(values)))
	for i := range values {
		x, y := within(real(place), 0, lastX), within(imag(place), 0, lastY)
		left, top := int(x), int(y)
		dx, dy := x-float64(left), y-float64(top)
		above, below := p.values[top*p.width+left:], p.values[(top+1)*p.width+left:]
		upper := above[0] + float32(dx)*(above[1]-above[0])
		lower := below[0] + float32(dx)*(below[1]-below[0])
		values[i] = upper + float32(dy)*(lower-upper)
		place += step
	}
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
