package hexagon

import (
	"iter"
	"math/bits"
	"slices"
)

// mostNearestBoards is more than anyone steps through.
const mostNearestBoards = 100

// nearestBoards returns the boards of a complete set that have the fewest clashes.
// No two show the same digits, however they are turned.
func nearestBoards(set Set) []Board {
	var searches []*clashSearch
	fewest := len(contacts)
	for centre := range Tiles {
		for _, closing := range set.usedDigits() {
			search := &clashSearch{set: set, centre: centre, closing: closing}
			searches = append(searches, search)
			fewest = min(fewest, search.fewest(search.start()))
		}
	}
	var boards []Board
	seen := map[faces]bool{}
	for _, search := range searches {
		for board := range search.boards(fewest) {
			shown := set.Faces(board.Marks())
			if seen[shown] {
				continue
			}
			for turn := range Sides {
				seen[turnedFaces(shown, turn)] = true
			}
			boards = append(boards, board)
			if len(boards) == mostNearestBoards {
				return boards
			}
		}
	}
	return boards
}

// A clashSearch fills the ring clockwise round one centre tile, with clashes allowed.
type clashSearch struct {
	set     Set
	centre  int
	closing Digit // what the ring's last tile must show to its first

	known    [allTiles + 1][digits]bool
	fewestOf [allTiles + 1][digits]uint8
}

// A ringGap is all that matters about a partly filled ring.
type ringGap struct {
	left tileMask // the tiles still to be placed
	back Digit    // what the latest tile shows to the next
}

func (g ringGap) nextPeg() int { return Pegs - bits.OnesCount(uint(g.left)) }

// A ringMove puts a piece on the next peg.
type ringMove struct {
	piece   Piece
	clashes int // with the centre and the tile before
	rest    ringGap
}

func (c *clashSearch) start() ringGap {
	return ringGap{left: allTiles &^ (1 << c.centre), back: c.closing}
}

func (c *clashSearch) moves(gap ringGap) iter.Seq[ringMove] {
	side := gap.nextPeg() - 1 // of the centre
	return func(yield func(ringMove) bool) {
		for i := range Tiles * Sides {
			tile, inward := i/Sides, i%Sides
			if gap.left&(1<<tile) == 0 {
				continue
			}
			move := ringMove{
				piece: Piece{Placed: true, Tile: tile, Turn: wrap(side + halfTurn - inward)},
				rest:  ringGap{left: gap.left &^ (1 << tile), back: c.set[tile][wrap(inward-1)]},
			}
			if c.set[tile][inward] != c.set[c.centre][side] {
				move.clashes++
			}
			if c.set[tile][wrap(inward+1)] != gap.back {
				move.clashes++
			}
			if !yield(move) {
				return
			}
		}
	}
}

// fewest returns the fewest clashes with which a gap can be filled.
func (c *clashSearch) fewest(gap ringGap) int {
	impossible := len(contacts) + 1
	switch {
	case gap.left == 0 && gap.back == c.closing:
		return 0
	case gap.left == 0:
		return impossible
	case c.known[gap.left][gap.back]:
		return int(c.fewestOf[gap.left][gap.back])
	}
	fewest := impossible
	for move := range c.moves(gap) {
		if move.clashes < fewest {
			fewest = min(fewest, move.clashes+c.fewest(move.rest))
		}
	}
	c.known[gap.left][gap.back] = true
	c.fewestOf[gap.left][gap.back] = uint8(fewest)
	return fewest
}

// boards yields the different-looking boards that have at most so many clashes.
func (c *clashSearch) boards(clashes int) iter.Seq[Board] {
	return func(yield func(Board) bool) {
		c.fill(Board{}.Place(c.centre, centrePeg), c.start(), clashes, yield)
	}
}

// fill returns false once yield has.
func (c *clashSearch) fill(board Board, gap ringGap, allowed int, yield func(Board) bool) bool {
	if gap.left == 0 {
		return yield(board)
	}
	var tried []Tile
	for move := range c.moves(gap) {
		face := c.set.Face(move.piece)
		if move.clashes+c.fewest(move.rest) > allowed || slices.Contains(tried, face) {
			continue
		}
		tried = append(tried, face)
		board[gap.nextPeg()] = move.piece
		if !c.fill(board, move.rest, allowed-move.clashes, yield) {
			return false
		}
	}
	return true
}
