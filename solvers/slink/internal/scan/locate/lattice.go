package locate

import (
	"cmp"
	"context"
	"image"
	"maps"
	"math"
	"slices"
)

const (
	leastPitch, mostPitch = 11, 26 // the cells that are looked for in one plane, in its pixels
	tolerance             = 0.13   // how far a feature may lie from its vertex, in cells
	mostSeeds             = 4000   // features that are tried as the start of a lattice, in one plane
	mostLattices          = 24     // in one plane
	mostVertices          = 25_000 // in the lattices of one plane
	mostReach             = 150    // vertices from a lattice's seed to its edge
	stiffness             = 3000   // of a fit; it tells only while the vertices are few
)

// A seed is a feature and the steps to two neighbours, which may be a corner of a cell.
type seed struct {
	feature      int
	across, down point
	promise      float64
}

// A lattice is a set of features that lie like the vertices of a grid.
type lattice struct {
	view     perspective
	vertices map[image.Point]int // each one's feature
	box      image.Rectangle     // of the cells between them
}

// findLattices grows the most promising seeds that are not part of a lattice already.
func findLattices(ctx context.Context, f *features) []lattice {
	var lattices []lattice
	vertices := 0
	taken := map[int][]point{} // the steps of the lattices that a feature is in
	for _, s := range findSeeds(ctx, f) {
		if len(lattices) == mostLattices || vertices > mostVertices || ctx.Err() != nil {
			break
		}
		if slices.ContainsFunc(taken[s.feature], s.hasStep) {
			continue
		}
		l := grow(f, s)
		vertices += len(l.vertices)
		for vertex, feature := range l.vertices {
			taken[feature] = append(taken[feature], l.stepAt(gridPoint(vertex)))
		}
		lattices = append(lattices, l)
	}
	return lattices
}

func gridPoint(p image.Point) point { return complex(float64(p.X), float64(p.Y)) }

func (l *lattice) stepAt(p point) point {
	return l.view.at(real(p)+1, imag(p)) - l.view.at(real(p), imag(p))
}

func (s seed) hasStep(step point) bool {
	const alike = 0.2
	return slices.ContainsFunc([]point{s.across, -s.across, s.down, -s.down}, func(own point) bool {
		return length(own-step) < alike*length(step)
	})
}

func findSeeds(ctx context.Context, f *features) []seed {
	const skew, leastPromise = 0.35, 3.5
	var seeds []seed
	for i := 0; i < len(f.places) && ctx.Err() == nil; i += len(f.places)/mostSeeds + 1 {
		origin := f.places[i]
		f.around(origin, mostPitch, func(neighbour int, squared float64) {
			across := f.places[neighbour] - origin
			if squared < leastPitch*leastPitch || real(across) < -math.Abs(imag(across)) {
				return
			}
			third, found := f.nearest(origin+across*1i, skew*length(across))
			if !found {
				return
			}
			s := seed{feature: i, across: across, down: f.places[third] - origin}
			s.promise = promise(f, s)
			if s.promise >= leastPromise {
				seeds = append(seeds, s)
			}
		})
	}
	slices.SortFunc(seeds, func(a, b seed) int { return cmp.Compare(b.promise, a.promise) })
	return seeds
}

// promise counts the vertices near a seed that have a feature, less what chance would give in such clutter.
func promise(f *features, s seed) float64 {
	const reach, clutterCost = 2, 0.08
	origin, pitch := f.places[s.feature], length(s.across)
	sum := 0.0
	for row := 1.0 - reach; row <= reach; row++ {
		for column := 1.0 - reach; column <= reach; column++ {
			place := origin + scaled(s.across, column) + scaled(s.down, row)
			if i, found := f.nearest(place, tolerance*pitch); found {
				sum += 1 - length(f.places[i]-place)/(2*tolerance*pitch)
			}
		}
	}
	f.around(origin+scaled(s.across+s.down, 0.5), reach*pitch, func(int, float64) { sum -= clutterCost })
	return sum
}

// grow spreads a lattice from its seed ring by ring, and fits its perspective anew after each.
func grow(f *features, s seed) lattice {
	const mostIdleRings = 2
	origin := f.places[s.feature]
	l := lattice{view: perspective{real(s.across), real(s.down), real(origin), imag(s.across), imag(s.down), imag(origin)}}
	idle := 0
	for reach := 1; reach < mostReach && idle < mostIdleRings; reach += 1 + reach/4 {
		before := len(l.vertices)
		l.gather(f, reach)
		l.refit(f)
		idle++
		if len(l.vertices) > before+1 {
			idle = 0
		}
	}
	l.trim()
	l.refit(f)
	return l
}

func (l *lattice) has(vertex image.Point) bool {
	_, found := l.vertices[vertex]
	return found
}

// trim drops the thin outskirts, where features lie on the lattice by chance.
func (l *lattice) trim() {
	const byChance = 0.2
	l.box = densest(l.box, l.has, byChance)
	kept := image.Rectangle{Min: l.box.Min, Max: l.box.Max.Add(east).Add(south)}
	maps.DeleteFunc(l.vertices, func(vertex image.Point, _ int) bool { return !vertex.In(kept) })
}

// countIn counts the features within a box of cells.
func (l *lattice) countIn(box image.Rectangle) (count int) {
	box.Max = box.Max.Add(east).Add(south)
	for vertex := range l.vertices {
		if vertex.In(box) {
			count++
		}
	}
	return count
}

// without returns what is left of a lattice outside a box of cells.
func (l *lattice) without(box image.Rectangle, f *features) lattice {
	rest := lattice{view: l.view, vertices: maps.Clone(l.vertices), box: l.box}
	box.Max = box.Max.Add(east).Add(south)
	maps.DeleteFunc(rest.vertices, func(vertex image.Point, _ int) bool { return vertex.In(box) })
	rest.trim()
	rest.refit(f)
	return rest
}

// gather takes the features that lie on the lattice within reach of its seed, across small gaps.
func (l *lattice) gather(f *features, reach int) {
	limit := image.Rect(-reach, -reach, reach+2, reach+2)
	l.vertices, l.box = map[image.Point]int{}, image.Rectangle{}
	tried := map[image.Point]bool{}
	queue := neighbours(nil, image.Point{}, tried)
	for next := 0; next < len(queue); next++ {
		vertex := queue[next]
		if !vertex.In(limit) {
			continue
		}
		pitch := min(length(l.stepAt(gridPoint(vertex))), 2*mostPitch)
		feature, found := f.nearest(l.view.at(float64(vertex.X), float64(vertex.Y)), tolerance*pitch)
		if !found || pitch < leastPitch/2 {
			continue
		}
		l.vertices[vertex] = feature
		l.box.Min = image.Pt(min(l.box.Min.X, vertex.X), min(l.box.Min.Y, vertex.Y))
		l.box.Max = image.Pt(max(l.box.Max.X, vertex.X), max(l.box.Max.Y, vertex.Y))
		queue = neighbours(queue, vertex, tried)
	}
}

// neighbours adds to a queue the vertices near one that have not been tried.
func neighbours(queue []image.Point, vertex image.Point, tried map[image.Point]bool) []image.Point {
	const gap = 2
	for y := -gap; y <= gap; y++ {
		for x := -gap; x <= gap; x++ {
			if near := vertex.Add(image.Pt(x, y)); x*x+y*y <= gap*gap && !tried[near] {
				tried[near] = true
				queue = append(queue, near)
			}
		}
	}
	return queue
}

// refit fits the perspective to the vertices in the box, and again without those that fit worst.
func (l *lattice) refit(f *features) {
	const leastMatches, outlier = 4, 1.7
	var matches []match
	for y := l.box.Min.Y; y <= l.box.Max.Y; y++ {
		for x := l.box.Min.X; x <= l.box.Max.X; x++ {
			if feature, found := l.vertices[image.Pt(x, y)]; found {
				matches = append(matches, match{gridPoint(image.Pt(x, y)), f.places[feature]})
			}
		}
	}
	if len(matches) < leastMatches || l.box.Empty() {
		return
	}
	l.view = fit(matches, stiffness)
	miss := func(m match) float64 { return length(l.view.at(real(m.grid), imag(m.grid)) - m.seen) }
	mean := l.view.miss(matches)
	matches = slices.DeleteFunc(matches, func(m match) bool { return miss(m) > outlier*mean })
	if len(matches) > 2*leastMatches {
		l.view = fit(matches, stiffness)
	}
}
