package hexagon

import (
	"fmt"
	"slices"
	"strings"
)

// A contestant solves the puzzle by backtracking, with one slip or none. It
// keeps up with the stalling sets by trying only one of the turns that look the same.
type contestant struct {
	slip  string
	limit int // stands for time: the tiles that it may lay down for one set

	tiles  []string
	ring   [7][]string // the ways that each tile can lie in the ring
	used   [7]bool
	onPeg  [7]int
	shown  [7]string
	solved bool
	steps  int
	output string
}

// solve works on a copy of the contestant, so every run starts afresh.
func (c contestant) solve(input string) (string, bool) {
	sets := slices.Collect(slices.Chunk(strings.Fields(input), 8))
	switch c.slip {
	case "first set only":
		sets = sets[:1]
	case "room for 100 sets":
		sets = sets[:min(len(sets), 100)]
	case "last set twice":
		sets = append(sets, sets[len(sets)-1])
	}
	for _, set := range sets {
		if c.slip == "000000 ends the file" && slices.Contains(set, "000000") {
			break
		}
		c.solveSet(set[:7])
		if c.steps > c.limit {
			return "", false
		}
	}
	return c.output, true
}

func (c *contestant) solveSet(tiles []string) {
	c.tiles = tiles
	c.steps = 0
	for tile, text := range tiles {
		c.ring[tile] = c.turns(text)
	}
	if c.slip != "used is not reset" {
		c.used = [7]bool{}
	}
	if c.slip != "solved is not reset" {
		c.solved = false
	}
	c.place(0)
	if !c.solved {
		c.output += "No solutions possible\n\n" + strings.Repeat("*", 36) + "\n"
	}
}

// place reports whether the search is over.
func (c *contestant) place(peg int) bool {
	if peg == 7 {
		c.print()
		return c.slip != "prints every solution"
	}
	for tile := range 7 {
		if !c.mayUse(tile, peg) {
			continue
		}
		for _, face := range c.faces(tile, peg) {
			c.onPeg[peg], c.shown[peg] = tile, face
			if !c.fits(peg) {
				continue
			}
			if c.lay(tile, peg) {
				return true
			}
			if c.slip == "first turn that fits" {
				break
			}
		}
	}
	return false
}

func (c *contestant) lay(tile, peg int) bool {
	c.steps++
	c.used[tile] = true
	if c.steps > c.limit || c.place(peg+1) {
		return true
	}
	c.used[tile] = c.slip == "last tile is not taken back" && peg == 5
	return false
}

func (c *contestant) mayUse(tile, peg int) bool {
	switch c.slip {
	case "A is the centre":
		return !c.used[tile] && (peg > 0 || tile == 0)
	case "G is never the centre":
		return !c.used[tile] && (peg > 0 || tile < 6)
	case "tiles used twice":
		return true
	case "centre used twice":
		return !c.used[tile] || peg > 0 && tile == c.onPeg[0]
	case "last peg takes any tile":
		return !c.used[tile] || peg == 6
	case "equal tiles are one":
		return !c.used[tile] && slices.Index(c.tiles, c.tiles[tile]) == tile
	case "skips the first order":
		return !c.used[tile] && (peg < 6 || [6]int(c.onPeg[:6]) != [6]int{0, 1, 2, 3, 4, 5})
	}
	return !c.used[tile]
}

func backwards(text string) string {
	chars := []byte(text)
	slices.Reverse(chars)
	return string(chars)
}

// faces lists the ways that a tile can lie on a peg.
func (c *contestant) faces(tile, peg int) []string {
	if peg > 0 {
		return c.ring[tile]
	}
	text := c.tiles[tile]
	if c.slip == "centre has a 1 on top" {
		text = (text + text)[strings.Index(text, "1"):][:6]
	}
	return []string{text}
}

func (c *contestant) turns(text string) []string {
	twice := text + text
	turns := 1 + strings.Index(twice[1:], text)
	switch {
	case c.slip == "plain backtracking":
		turns = 6
	case c.slip == "five turns":
		turns = min(turns, 5)
	case c.slip == "counterclockwise":
		twice = backwards(twice)
	case c.slip == "takes 121212 for 111111" && turns == 2:
		turns = 1
	}
	var faces []string
	for turn := range turns {
		faces = append(faces, twice[turn:turn+6])
		if c.slip == "flips tiles" {
			faces = append(faces, backwards(twice[turn:turn+6]))
		}
	}
	return faces
}

func (c *contestant) fits(peg int) bool {
	if peg == 0 {
		return true
	}
	inward := (peg + 2) % 6
	face := c.shown[peg]
	if c.slip == "first place of a digit" {
		text := c.tiles[c.onPeg[peg]]
		if first := strings.IndexByte(text, face[inward]); face[inward:]+face[:inward] != text[first:]+text[:first] {
			return false
		}
	}
	return c.agree(0, peg-1, peg) && (peg == 1 || c.agree(peg-1, peg%6, peg)) && (peg < 6 || c.agree(6, 1, 1))
}

// agree compares a side of one peg with the side of another that it touches.
func (c *contestant) agree(peg, side, other int) bool {
	a, b := c.shown[peg][side], c.shown[other][(side+3)%6]
	switch c.slip {
	case "0 is no digit yet":
		return a == b || a == '0'
	case "0 never matches":
		return a == b && a != '0'
	case "9 never matches":
		return a == b && a != '9'
	case "three bits a digit":
		return a%8 == b%8
	}
	return a == b || c.slip == skipsContact[peg][other]
}

// skipsContact names the slip of not comparing two pegs.
var skipsContact = func() (names [7][7]string) {
	for peg := range 7 {
		for other := range 7 {
			names[peg][other] = fmt.Sprintf("skips pegs %d and %d", peg, other)
		}
	}
	return names
}()

func (c *contestant) print() {
	if c.solved && c.slip == "prints every solution" && len(c.output) > 10_000 {
		c.steps = c.limit // endless output
	}
	c.solved = true
	c.output += "\nPEG  HEX  POSITION\n---  ---  --------\n"
	for peg, tile := range c.onPeg {
		face := c.shown[peg]
		switch c.slip {
		case "prints numbers":
			face = strings.TrimLeft(face, "0")
		case "prints tiles unturned":
			face = c.tiles[tile]
		case "finds the letter by the digits":
			tile = slices.IndexFunc(c.tiles, func(text string) bool { return strings.Contains(text+text, face) })
		case "letters for pegs":
			tile = slices.Index(c.onPeg[:], peg)
		}
		c.output += fmt.Sprintf(" %d    %c    %s\n", peg, 'A'+tile, face)
	}
	c.output += "\n" + strings.Repeat("*", 36) + "\n"
}
