package locate

import (
	"math"
	"slices"
)

// The features of a plane are its dots, corners and crossings: where it changes in every direction.
type features struct {
	plane   *plane
	places  []point
	buckets [][]int32 // the places in each square of bucketSide pixels
	across  int       // buckets in a row
}

const bucketSide = 8

func findFeatures(p *plane) *features {
	f := &features{plane: p, across: p.width/bucketSide + 1}
	f.buckets = make([][]int32, f.across*(p.height/bucketSide+1))
	strength := cornerStrength(p)
	least := leastStrength(strength)
	for y := 1; y < p.height-1; y++ {
		for x := 1; x < p.width-1; x++ {
			i := y*p.width + x
			if strength[i] > least && isPeak(strength, i, p.width) {
				peak := complex(float64(x)+peakWithin(strength, i, 1), float64(y)+peakWithin(strength, i, p.width))
				f.add(sharpened(p, peak))
			}
		}
	}
	return f.withoutCrowds()
}

// sharpened moves a feature to where the edges around it meet. The peak of a
// corner lies inside its bend, which would blur the lattice of a finished loop.
func sharpened(p *plane, peak point) point {
	const radius, farthest = 4, 3
	left, top := int(real(peak))-radius, int(imag(peak))-radius
	if left < 1 || top < 1 || left+2*radius >= p.width-1 || top+2*radius >= p.height-1 {
		return peak
	}
	// The least-squares meeting point of the lines that run across each pixel's slope.
	var xx, xy, yy, towardX, towardY float64
	for y := top; y <= top+2*radius; y++ {
		for x := left; x <= left+2*radius; x++ {
			i := y*p.width + x
			dx, dy := float64(p.values[i+1]-p.values[i-1]), float64(p.values[i+p.width]-p.values[i-p.width])
			along := dx*(float64(x)+0.5) + dy*(float64(y)+0.5)
			xx += dx * dx
			xy += dx * dy
			yy += dy * dy
			towardX += dx * along
			towardY += dy * along
		}
	}
	meeting := scaled(complex(yy*towardX-xy*towardY, xx*towardY-xy*towardX), 1/(xx*yy-xy*xy))
	if length(meeting-peak) < farthest {
		return meeting
	}
	return peak
}

// withoutCrowds leaves out the features that stand close to several others, as those of text do.
func (f *features) withoutCrowds() *features {
	const room, mostInRoom = 6, 2
	lone := &features{plane: f.plane, across: f.across, buckets: make([][]int32, len(f.buckets))}
	for _, place := range f.places {
		count := 0
		f.around(place, room, func(int, float64) { count++ })
		if count <= mostInRoom {
			lone.add(place)
		}
	}
	return lone
}

// cornerStrength is the squared slope, around each pixel, in the direction where that is least.
// It works on a band of rows at a time, which takes far less memory than the whole plane.
func cornerStrength(p *plane) []float32 {
	const blurs, bandRows = 3, 96
	const overlap = blurs + 1
	strength := make([]float32, len(p.values))
	most := min(bandRows+2*overlap, p.height) * p.width
	xx, xy, yy, spare := make([]float32, most), make([]float32, most), make([]float32, most), make([]float32, most)
	for top := 0; top < p.height; top += bandRows {
		start := max(0, top-overlap) * p.width
		band := p.values[start : min(top+bandRows+overlap, p.height)*p.width]
		for _, products := range [][]float32{xx, xy, yy, spare} {
			clear(products)
		}
		for row := p.width; row < len(band)-p.width; row += p.width {
			for i := row + 1; i < row+p.width-1; i++ {
				dx, dy := band[i+1]-band[i-1], band[i+p.width]-band[i-p.width]
				xx[i], xy[i], yy[i] = dx*dx, dx*dy, dy*dy
			}
		}
		for _, products := range [][]float32{xx, xy, yy} {
			for range blurs {
				blur(products[:len(band)], spare[:len(band)], p.width)
			}
		}
		for i := top*p.width - start; i < min(top+bandRows, p.height)*p.width-start; i++ {
			half := (xx[i] - yy[i]) / 2
			strength[start+i] = (xx[i]+yy[i])/2 - float32(math.Sqrt(float64(half*half+xy[i]*xy[i])))
		}
	}
	return strength
}

// leastStrength is what stands out from the noise in the calm parts of the plane.
func leastStrength(strength []float32) float32 {
	const samples, calmPart, aboveNoise, faintest, plain = 1000, 4, 6, 2, 60
	var some []float32
	for i := 0; i < len(strength); i += len(strength)/samples | 1 {
		some = append(some, strength[i])
	}
	slices.Sort(some)
	return min(max(aboveNoise*some[len(some)/calmPart], faintest), plain)
}

func isPeak(values []float32, i, width int) bool {
	for _, step := range [...]int{1, width - 1, width, width + 1} {
		if values[i] <= values[i-step] || values[i] < values[i+step] {
			return false
		}
	}
	return true
}

// peakWithin is where in its pixel a peak lies, by a parabola through its neighbours.
func peakWithin(values []float32, i, step int) float64 {
	before, after := values[i]-values[i-step], values[i]-values[i+step]
	return float64(before / (before + after))
}

func (f *features) add(place point) {
	bucket := int(imag(place))/bucketSide*f.across + int(real(place))/bucketSide
	f.buckets[bucket] = append(f.buckets[bucket], int32(len(f.places)))
	f.places = append(f.places, place)
}

// around visits the features within a radius of a place.
func (f *features) around(place point, radius float64, visit func(index int, squaredDistance float64)) {
	if !f.plane.holds(place, radius) {
		return
	}
	left, right := max(0, int(real(place)-radius)), min(f.plane.width, int(real(place)+radius))
	top, bottom := max(0, int(imag(place)-radius)), min(f.plane.height, int(imag(place)+radius))
	for y := top / bucketSide; y <= bottom/bucketSide; y++ {
		for x := left / bucketSide; x <= right/bucketSide; x++ {
			for _, index := range f.buckets[y*f.across+x] {
				step := f.places[index] - place
				if squared := real(step)*real(step) + imag(step)*imag(step); squared <= radius*radius {
					visit(int(index), squared)
				}
			}
		}
	}
}

func (f *features) nearest(place point, radius float64) (index int, found bool) {
	least := radius * radius
	f.around(place, radius, func(i int, squared float64) {
		if squared <= least {
			index, least, found = i, squared, true
		}
	})
	return index, found
}
