package hexagon

import (
	"slices"

	"puzzlebench/solvers"
)

// A Piece is what lies on a peg. The zero Piece is an empty peg.
type Piece struct {
	Placed bool
	Tile   int // index in the set
	Turn   int // sixths of a clockwise turn, 0 to 5
}

// A Board is what lies on each peg.
//
// In a [solvers.Spot], Row is a peg and Col one of its sides, or [Whole].
type Board [Pegs]Piece

// Whole is the Col of a spot that is a whole peg, not one of its sides.
const Whole = -1

// The lengths of a board's marks.
const (
	pieceLength     = len("A0")
	boardLength     = Pegs * pieceLength
	lengthWithFaces = boardLength + Pegs*Sides // see marksShowing
)

// Marks writes the board as a tile's letter and turn for each peg, with ".."
// for an empty one.
func (b Board) Marks() solvers.Marks {
	if b == (Board{}) {
		return ""
	}
	var text []byte
	for _, piece := range b {
		if piece.Placed && isTile(piece.Tile) {
			text = append(text, 'A'+byte(piece.Tile), '0'+byte(wrap(piece.Turn)))
		} else {
			text = append(text, ".."...)
		}
	}
	return solvers.Marks(text)
}

// BoardOf reads what [Board.Marks] wrote, leaving out whatever makes no sense.
func BoardOf(marks solvers.Marks) Board {
	var board Board
	for peg := range min(Pegs, len(marks)/pieceLength) {
		piece := marks[peg*pieceLength:]
		tile, turn := piece[0]-'A', piece[1]-'0'
		if tile < Tiles && turn < Sides {
			board[peg] = Piece{Placed: true, Tile: int(tile), Turn: int(turn)}
		}
	}
	return board
}

// faces is the digits that a board shows on each peg.
type faces = [Pegs]Tile

// turnedFaces turns the whole board by sixths of a clockwise turn.
func turnedFaces(shown faces, sixths int) faces {
	turned := faces{shown[centrePeg].Turned(sixths)}
	for side, face := range shown[1:] {
		turned[1+wrap(side+sixths)] = face.Turned(sixths)
	}
	return turned
}

// marksShowing is [Board.Marks] followed by the digits on each peg, for a wrong
// answer whose tiles show digits that they do not have.
func (b Board) marksShowing(shown faces) solvers.Marks {
	if b == (Board{}) {
		return ""
	}
	text := []byte(b.Marks())
	for _, face := range shown {
		text = face.appendTo(text)
	}
	return solvers.Marks(text)
}

// Faces returns the digits that marks show on each peg that has a tile.
func (s Set) Faces(marks solvers.Marks) (shown [Pegs]Tile) {
	for peg, piece := range BoardOf(marks) {
		if len(marks) == lengthWithFaces {
			shown[peg] = tileOf(string(marks[boardLength+peg*Sides:]))
		} else {
			shown[peg] = s.Face(piece)
		}
	}
	return shown
}

// tileOf reads the first six characters of text.
func tileOf(text string) (tile Tile) {
	for side := range tile {
		tile[side] = min(Digit(text[side]-'0'), Unset)
	}
	return tile
}

// PegOf returns the peg that a tile lies on.
func (b Board) PegOf(tile int) (peg int, ok bool) {
	peg = slices.IndexFunc(b[:], func(piece Piece) bool { return piece.Placed && piece.Tile == tile })
	return peg, peg >= 0
}

// Place moves a tile onto a peg. A tile that lay there goes where this one was.
// A tile or peg out of range changes nothing.
func (b Board) Place(tile, peg int) Board {
	if !isTile(tile) || !isPeg(peg) {
		return b
	}
	if from, ok := b.PegOf(tile); ok {
		b[from], b[peg] = b[peg], b[from]
	} else {
		b[peg] = Piece{Placed: true, Tile: tile}
	}
	return b
}

// Turn turns the tile on a peg, if there is one, by sixths of a clockwise turn.
func (b Board) Turn(peg, sixths int) Board {
	if isPeg(peg) && b[peg].Placed {
		b[peg].Turn = wrap(b[peg].Turn + wrap(sixths))
	}
	return b
}

// Face returns a piece's digits as it lies. They are Unset if the set has no such tile.
func (s Set) Face(piece Piece) Tile {
	if !isTile(piece.Tile) {
		return Tile{Unset, Unset, Unset, Unset, Unset, Unset}
	}
	return s[piece.Tile].Turned(piece.Turn)
}

// A Contact is two sides that touch.
type Contact [2]solvers.Spot

// contacts are the 12 pairs of touching sides.
var contacts = func() (all []Contact) {
	for side := range Sides {
		peg, next := side+1, wrap(side+1)+1
		inward, nextInward := side+halfTurn, side+1+halfTurn
		// A tile meets the next peg one side before its inward one, and the previous peg one side after.
		all = append(all,
			Contact{{Row: centrePeg, Col: side}, {Row: peg, Col: wrap(inward)}},
			Contact{{Row: peg, Col: wrap(inward - 1)}, {Row: next, Col: wrap(nextInward + 1)}})
	}
	return all
}()

// Clashes returns the touching sides that disagree.
func (s Set) Clashes(board Board) []Contact {
	var clashes []Contact
	for _, contact := range contacts {
		if !board[contact[0].Row].Placed || !board[contact[1].Row].Placed {
			continue
		}
		if a, b := s.digitAt(board, contact[0]), s.digitAt(board, contact[1]); a != b && a != Unset && b != Unset {
			clashes = append(clashes, contact)
		}
	}
	return clashes
}

// isSolvedBy reports whether every tile is placed and all touching sides agree.
func (s Set) isSolvedBy(board Board) bool {
	for tile := range Tiles {
		if _, ok := board.PegOf(tile); !ok {
			return false
		}
	}
	return s.isComplete() && len(s.Clashes(board)) == 0
}

func (s Set) digitAt(board Board, side solvers.Spot) Digit {
	return s.Face(board[side.Row])[side.Col]
}
