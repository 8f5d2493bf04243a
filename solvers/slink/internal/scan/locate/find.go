// Package locate finds the square grids in a picture, and straightens them.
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
	mostSites    = 24
	mostFrames   = 7      // of one site
	mostAlike    = 5      // frames of one site with the same size of cell
	leastShare   = 0.25   // of the best score at a place, for another candidate there to be offered
	mostSurveyed = 40_000 // cells in all the lattices that are surveyed, which bounds the time
	patchy       = 0.6    // a lattice with features at a smaller share of its vertices may be a detail of another
	plainScore   = 2      // is enough for a grid of its own, however large the others are
)

type candidate struct {
	frame solvers.Frame
	score float64
}

// A Site is a place where a grid may lie: a few frames that overlap, the likeliest first.
// Each is turned as little as it can be; which way up it is read is left to the caller.
type Site []solvers.Frame

// Find gives the sites of a picture, the likeliest first, or none if it has no square lattice.
func Find(ctx context.Context, picture image.Image) ([]Site, error) {
	var candidates []candidate
	surveyed := 0
	planes := pyramid(picture)
	for level := len(planes) - 1; level >= 0 && surveyed < mostSurveyed && ctx.Err() == nil; level-- {
		f := findFeatures(planes[level])
		lattices := findLattices(ctx, f)
		for i := 0; i < len(lattices) && surveyed < mostSurveyed && ctx.Err() == nil; i++ {
			l := lattices[i]
			frame := frameOf(l.view, l.box, f.plane.scale)
			if !l.mayScore(leastScore(candidates, frame)) || l.filled() < patchy && isDetailOfAny(frame, candidates) {
				continue
			}
			surveyed += l.box.Inset(-beyond).Dx() * l.box.Inset(-beyond).Dy()
			// The next larger plane shows faint lines better.
			found, box := candidatesOf(l, f, planes[max(0, level-1)])
			candidates = append(candidates, found...)
			if len(found) > 0 && len(lattices) < 2*mostLattices {
				// Grids that stand in line with each other share a lattice.
				lattices = append(lattices, l.without(box, f))
			}
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return sitesOf(candidates), nil
}

// leastScore is what a frame must score to be offered beside some candidates.
func leastScore(candidates []candidate, frame solvers.Frame) float64 {
	least := 0.0
	for _, c := range candidates {
		least = max(least, min(leastShare*c.score, plainScore))
		if leastShare*c.score > least && Overlap(c.frame, frame) {
			least = leastShare * c.score
		}
	}
	return least
}

// isDetailOfAny reports whether a frame is a finer lattice, as of dots and digits together, in what is plainly a grid.
func isDetailOfAny(frame solvers.Frame, candidates []candidate) bool {
	const plainly, finer, fewestCells = 0.7, 0.8, 16
	return slices.ContainsFunc(candidates, func(c candidate) bool {
		cells := float64(c.frame.Size.Rows * c.frame.Size.Cols)
		return cells >= fewestCells && c.score > plainly*math.Sqrt(cells) &&
			pitchOf(frame) < finer*pitchOf(c.frame) && surrounds(c.frame, middleOf(frame))
	})
}

// mayScore guesses from its features alone whether a lattice is worth a survey, which is slow.
func (l *lattice) mayScore(least float64) bool {
	const mostCells = 15000
	cells := float64(l.box.Dx() * l.box.Dy())
	if cells == 0 || cells > mostCells {
		return false
	}
	return math.Sqrt(cells)*l.filled() > least
}

// filled is the share of a lattice's vertices that have a feature.
func (l *lattice) filled() float64 {
	return float64(len(l.vertices)) / float64((l.box.Dx()+1)*(l.box.Dy()+1))
}

// candidatesOf also returns the likeliest one's box in the lattice.
func candidatesOf(l lattice, f *features, sharp *plane) ([]candidate, image.Rectangle) {
	const alternativeShare, plainlyDrawn, polishings = 0.6, 0.65, 2
	zoom := f.plane.scale / sharp.scale
	s := surveyLattice(sharp, &l, zoom)
	// Each better fit shows more of the grid, and less of what lies around it.
	for range polishings {
		l.box = s.extent(s.besideGaps(densest(l.box, s.isDrawn, plainlyDrawn), &l))
		if s.score(l.box) == 0 {
			return nil, l.box
		}
		l.view = s.polished(l.view, l.box)
		s = surveyLattice(sharp, &l, zoom)
	}
	box := s.extent(l.box)
	l.view = s.polished(l.view, box)
	score := s.score(box)
	if score == 0 {
		return nil, box
	}
	candidates := []candidate{{frameOf(l.view, box, f.plane.scale), score}}
	for _, other := range s.alternatives(box) {
		candidates = append(candidates, candidate{frameOf(l.view, other, f.plane.scale), alternativeShare * score})
	}
	return candidates, box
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
	return levelled(frame)
}

func sitesOf(candidates []candidate) []Site {
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	var sites []Site
	for rank, c := range candidates {
		if c.score < leastScore(candidates[:rank], c.frame) {
			continue
		}
		isSame := func(known solvers.Frame) bool { return sameGrid(known, c.frame, 2*tolerance) }
		switch i := slices.IndexFunc(sites, func(site Site) bool { return Overlap(site[0], c.frame) }); {
		case i < 0:
			sites = append(sites, Site{c.frame})
		case len(sites[i]) < mostFrames && sites[i].countAlike(c.frame) < mostAlike && !slices.ContainsFunc(sites[i], isSame):
			sites[i] = append(sites[i], c.frame)
		}
	}
	return sites[:min(len(sites), mostSites)]
}

func (s Site) countAlike(frame solvers.Frame) (count int) {
	for _, known := range s {
		if math.Abs(pitchOf(known)/pitchOf(frame)-1) < tolerance {
			count++
		}
	}
	return count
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
