package render

import (
	"math"
	"slices"

	"puzzlebench/widgets/paint"
)

// A Paper is a size of page.
type Paper int

// The papers.
const (
	A4 Paper = iota
	Letter
)

// PaperNames lists the papers in order, as commands spell them.
func PaperNames() []string { return []string{A4: "a4", Letter: "letter"} }

// size is in points.
func (p Paper) size() paint.Point {
	return [...]paint.Point{A4: {X: 595.28, Y: 841.89}, Letter: {X: 612, Y: 792}}[p]
}

// PerPageChoices lists how many puzzles a page can hold, the fewest first.
func PerPageChoices() []int { return []int{1, 2, 4, 6} }

// In points.
const (
	margin        = 36
	gutter        = 28 // between pictures, so that two grids never look like one
	captionHeight = 16
)

// A layout shares pages out among pictures, in equal slots.
type layout struct {
	counts []int // of slots that a page may have, the fewest first
	// A page has the most slots that leave each picture its least scale.
	leastScale, mostScale float64
	// room is what the first page has for pictures. Every page is planned for it, so that all look alike.
	room paint.Point
}

// slots are those of one page.
type slots struct{ cols, rows int }

func (s slots) size(room paint.Point) paint.Point {
	return paint.Pt((room.X+gutter)/float64(s.cols)-gutter, (room.Y+gutter)/float64(s.rows)-gutter)
}

// fit returns the scale at which a picture and its caption fill a slot.
func (s slots) fit(picture Picture, room paint.Point) float64 {
	size := s.size(room)
	return min(size.X/picture.extent.X, (size.Y-captionHeight)/picture.extent.Y)
}

// upTo leaves out the counts that would only add empty slots to so many pictures.
func (l layout) upTo(pictures int) layout {
	if i, _ := slices.BinarySearch(l.counts, pictures); i < len(l.counts) {
		l.counts = l.counts[:i+1]
	}
	return l
}

// plan chooses the slots of a page that starts with some pictures.
func (l layout) plan(pictures []Picture) (chosen slots) {
	for _, count := range slices.Backward(l.counts) {
		var scale float64
		chosen, scale = l.arrange(count, pictures[:min(count, len(pictures))])
		if scale >= l.leastScale {
			break
		}
	}
	return chosen
}

// arrange finds the columns and rows in which the worst off picture is largest.
func (l layout) arrange(count int, pictures []Picture) (best slots, bestScale float64) {
	for cols := 1; cols <= count; cols++ {
		if count%cols != 0 {
			continue
		}
		tried := slots{cols, count / cols}
		scale := math.Inf(1)
		for _, picture := range pictures {
			scale = min(scale, tried.fit(picture, l.room))
		}
		if scale > bestScale {
			best, bestScale = tried, scale
		}
	}
	return best, bestScale
}

// scale is the same on every page, unless a picture is too small and this page has more room.
func (l layout) scale(picture Picture, in slots, room paint.Point) float64 {
	return min(max(in.fit(picture, l.room), l.leastScale), in.fit(picture, room), l.mostScale)
}
