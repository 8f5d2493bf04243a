package lattice

// Chains follows the paths that lines form, so that it is known at once which
// edge would close one into a loop. Joins can be taken back, latest first.
type Chains struct {
	ends  []end // by half a dot's place, since those are even; a dot with no line has the zero end
	joins []join
}

// A Chain names a path by the join that completed it, counted from 1.
type Chain = int32

type end struct {
	reach  Place // from this end of the path to the other
	weight int32
	chain  Chain
}

// A join made one path of an edge and the paths, if any, at its two dots.
type join struct {
	edge   Place
	dots   [2]Place // the ends of the new path
	before [2]end   // what those ends were
}

// Reset forgets all paths.
func (c *Chains) Reset(size Place) {
	c.ends = Zeroed(c.ends, int(size/2+1))
	c.joins = c.joins[:0]
}

// CopyFrom makes c a copy of other.
func (c *Chains) CopyFrom(other *Chains) {
	c.ends = append(c.ends[:0], other.ends...)
	c.joins = append(c.joins[:0], other.joins...)
}

// Len returns the number of lines joined.
func (c *Chains) Len() Chain { return Chain(len(c.joins)) }

// Across returns the other end of the path that ends at a dot, with the path
// and its weight.
func (c *Chains) Across(dot Place) (other Place, chain Chain, weight int32) {
	e := c.ends[dot>>1]
	return dot + e.reach, e.chain, e.weight
}

// Join adds a line that neither branches nor closes a loop, and returns the
// ends and the weight of the path that it is now part of.
func (c *Chains) Join(edge, along Place, weight int32) (a, b Place, total int32) {
	u, v := edge-along, edge+along
	a, b = u+c.ends[u>>1].reach, v+c.ends[v>>1].reach
	endA, endB := &c.ends[a>>1], &c.ends[b>>1]
	total = endA.weight + weight + endB.weight
	c.joins = append(c.joins, join{edge, [2]Place{a, b}, [2]end{*endA, *endB}})
	*endA = end{reach: b - a, weight: total, chain: c.Len()}
	*endB = end{reach: a - b, weight: total, chain: c.Len()}
	return a, b, total
}

// Undo takes back all but the first so many joins.
func (c *Chains) Undo(keep Chain) {
	for i := c.Len() - 1; i >= keep; i-- {
		j := &c.joins[i]
		c.ends[j.dots[0]>>1] = j.before[0]
		c.ends[j.dots[1]>>1] = j.before[1]
	}
	c.joins = c.joins[:keep]
}

// AppendEdges appends the edges of a path, leaving out the first so many joins.
func (c *Chains) AppendEdges(edges []Place, chain, skip Chain) []Place {
	if chain <= skip {
		return edges
	}
	// The tail of edges holds chains until each is replaced by its own edge.
	next := len(edges)
	edges = append(edges, chain)
	for ; next < len(edges); next++ {
		j := &c.joins[edges[next]-1]
		edges[next] = j.edge
		for _, part := range j.before {
			if part.chain > skip {
				edges = append(edges, part.chain)
			}
		}
	}
	return edges
}

// Gap returns the edge between two dots, if they are neighbours.
func (l *Lattice) Gap(a, b Place) (edge Place, ok bool) {
	distance := max(a-b, b-a)
	return (a + b) / 2, distance == 2 || distance == 2*l.Stride
}
