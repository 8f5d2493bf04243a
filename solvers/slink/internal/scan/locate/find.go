// Package locate finds a square grid in a picture, and straightens it.
//
// The search runs on ever smaller grey copies of the picture (plane.go). In each it finds dots and
// corners (features.go), joins those that lie evenly into lattices (lattice.go), notes what is drawn
// along each lattice (survey.go), decides from that where the grid ends (extent.go), and fits
// its corners to what is drawn (polish.go).
package locate

import (
	"cmp"
	"context"
	"image"
	"math"
	"slices"

	"puzzlebench/solvers"
)

const (
	mostFrames = 6
	leastShare = 0.25 // of the best candidate's score, for another to be offered
)

type candidate struct {
	frame solvers.Frame
	score float64
}

// Find gives a few frames where a grid may lie, the likeliest first, or none if the picture has no
// square lattice. Each is turned as little as it can be; which way up it is read is left to the caller.
func Find(ctx context.Context, picture image.Image) ([]solvers.Frame, error) {
	var candidates []candidate
	best := 0.0
	planes := pyramid(picture)
	for level := len(planes) - 1; level >= 0 && ctx.Err() == nil; level-- {
		f := findFeatures(planes[level])
		for _, l := range findLattices(ctx, f) {
			if ctx.Err() != nil || !l.mayScore(leastShare*best) {
				continue
			}
			// The next larger plane shows faint lines better.
			for _, c := range candidatesOf(l, f, planes[max(0, level-1)]) {
				candidates = append(candidates, c)
				best = max(best, c.score)
			}
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return likeliest(candidates), nil
}

// mayScore guesses from its features alone whether a lattice is worth a survey, which is slow.
func (l *lattice) mayScore(least float64) bool {
	const mostCells = 15000
	cells := float64(l.box.Dx() * l.box.Dy())
	if cells == 0 || cells > mostCells {
		return false
	}
	filled := float64(len(l.vertices)) / float64((l.box.Dx()+1)*(l.box.Dy()+1))
	return math.Sqrt(cells)*filled > least
}

func candidatesOf(l lattice, f *features, sharp *plane) []candidate {
	const alternativeShare, plainlyDrawn, polishings = 0.6, 0.65, 2
	zoom := f.plane.scale / sharp.scale
	s := surveyLattice(sharp, &l, zoom)
	// Each better fit shows more of the grid, and less of what lies around it.
	for range polishings {
		l.box = s.extent(densest(l.box, s.isDrawn, plainlyDrawn))
		if s.score(l.box) == 0 {
			return nil
		}
		l.view = s.polished(l.view, l.box)
		s = surveyLattice(sharp, &l, zoom)
	}
	box := s.extent(l.box)
	l.view = s.polished(l.view, box)
	score := s.score(box)
	if score == 0 {
		return nil
	}
	candidates := []candidate{{frameOf(l.view, box, f.plane.scale), score}}
	for _, other := range s.alternatives(box) {
		candidates = append(candidates, candidate{frameOf(l.view, other, f.plane.scale), alternativeShare * score})
	}
	return candidates
}

func frameOf(view perspective, box image.Rectangle, scale float64) solvers.Frame {
	var corners [4]point
	for i, vertex := range [4]image.Point{box.Min, {box.Max.X, box.Min.Y}, box.Max, {box.Min.X, box.Max.Y}} {
		corners[i] = scaled(view.at(float64(vertex.X), float64(vertex.Y)), scale)
	}
	rightwards := func(i int) float64 {
		top := corners[(i+1)%4] - corners[i] + corners[(i+2)%4] - corners[(i+3)%4]
		return real(top) / length(top)
	}
	first := slices.MaxFunc([]int{0, 1, 2, 3}, func(a, b int) int { return cmp.Compare(rightwards(a), rightwards(b)) })
	frame := solvers.Frame{Size: solvers.Size{Rows: box.Dy(), Cols: box.Dx()}}
	if first%2 == 1 {
		frame.Size = solvers.Size{Rows: box.Dx(), Cols: box.Dy()}
	}
	for i := range corners {
		corner := corners[(first+i)%4]
		frame.Corners[i] = solvers.Pixel{X: real(corner), Y: imag(corner)}
	}
	return frame
}

func likeliest(candidates []candidate) []solvers.Frame {
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	var frames []solvers.Frame
	for _, c := range candidates {
		if len(frames) == mostFrames || c.score < leastShare*candidates[0].score {
			break
		}
		if !slices.ContainsFunc(frames, func(known solvers.Frame) bool { return sameGrid(known, c.frame, 2*tolerance) }) {
			frames = append(frames, c.frame)
		}
	}
	return frames
}

// sameGrid reports whether two frames, however they are turned, have their corners within so many cells.
func sameGrid(a, b solvers.Frame, cells float64) bool {
	distance := func(p, q solvers.Pixel) float64 { return length(complex(p.X-q.X, p.Y-q.Y)) }
	near := cells * distance(a.Corners[0], a.Corners[1]) / float64(a.Size.Cols)
	for _, p := range a.Corners {
		if !slices.ContainsFunc(b.Corners[:], func(q solvers.Pixel) bool { return distance(p, q) < near }) {
			return false
		}
	}
	return a.Size == b.Size || a.Size == solvers.Size{Rows: b.Size.Cols, Cols: b.Size.Rows}
}
