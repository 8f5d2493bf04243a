package mill

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A suite gathers tests of one position each.
type suite struct {
	random *rand.Rand
	tests  []solvers.Test[Position]
}

// Suite returns the tests, those with the fewest pieces first.
func (Kind) Suite(ctx context.Context, random *rand.Rand) ([]solvers.Test[Position], error) {
	s := suite{random: random}
	s.addExtremes()
	s.addLoneMills()
	s.addParallelMills()
	s.addFalseLines()
	s.addMillsAtTheCentre()
	s.addNearMills()
	s.addCrossings()
	s.addRandom()
	slices.SortStableFunc(s.tests, func(a, b solvers.Test[Position]) int {
		return cmp.Compare(a.Puzzles[0].pieces(), b.Puzzles[0].pieces())
	})
	return s.tests, ctx.Err()
}

// RandomTest returns a position with any number of pieces, or one rich in mills.
func (Kind) RandomTest(ctx context.Context, random *rand.Rand) ([]Position, error) {
	position := randomPosition(random)
	if random.IntN(2) == 0 {
		position = scattered(random, random.IntN(int(Points)+1))
	}
	return []Position{position}, ctx.Err()
}

// add makes a test of each position, and numbers the names if there are several.
func (s *suite) add(name string, purpose words.Message, positions ...Position) {
	for i, position := range positions {
		test := solvers.Test[Position]{Name: name, Purpose: purpose, Puzzles: []Position{position}}
		if len(positions) > 1 {
			test.Name = fmt.Sprintf("%s-%d", name, i+1)
		}
		s.tests = append(s.tests, test)
	}
}

func (s *suite) addExtremes() {
	s.add("empty", words.Say("No pieces: three empty points are no mill."), Position{})
	s.add("one-piece", words.Say("One white piece, which is b in the input and o in the output."),
		Position{}.with(White, Point(s.random.IntN(int(Points)))))
	white := Position(slices.Repeat([]Piece{White}, int(Points)))
	s.add("one-colour", words.Say("24 pieces of one colour: every point is in two mills."), white, white.ColoursSwapped())
}

// addLoneMills shows each line by itself, where a wrong point in a program's list of lines cannot hide.
func (s *suite) addLoneMills() {
	first := s.random.IntN(len(colours))
	for i, line := range Lines() {
		colour := colours[(first+i)%len(colours)]
		other := colours[(first+i+1)%len(colours)]
		s.add("mill-"+line.String(), words.Say("The mill {mill} and no other piece of its colour.", line),
			s.withStrays(Position{}.with(colour, line[:]...), other))
	}
}

// addParallelMills has each line in each colour, with no crossing.
func (s *suite) addParallelMills() {
	var across Position
	for across.subtask() != onlyHorizontal {
		for _, line := range Lines() {
			if line.isHorizontal() {
				across = across.with(randomColour(s.random), line[:]...)
			}
		}
	}
	down := across.Turned(1)
	s.add("all-horizontal", words.Say("All eight horizontal mills, and no vertical one."), across, across.ColoursSwapped())
	s.add("all-vertical", words.Say("All eight vertical mills, and no horizontal one."), down, down.ColoursSwapped())
}

// addFalseLines has three in a row where the board has no line.
func (s *suite) addFalseLines() {
	before := alsoInColumn(placed(White, "d2", "d3", "d5"))
	after := alsoInColumn(placed(White, "d3", "d5", "d6"))
	s.add("across-centre", words.Say("Three in a row across the centre, which is no mill."),
		s.amongStrays(before, before.ColoursSwapped(), after, after.ColoursSwapped())...)
	diagonals := merged(placed(White, "a1", "b2", "c3", "a7", "b6", "c5"), placed(Black, "g1", "f2", "e3", "g7", "f6", "e5"))
	s.add("diagonals", words.Say("Three in a row on each diagonal, which is no mill."), s.amongStrays(s.varied(diagonals))...)
}

func (s *suite) addMillsAtTheCentre() {
	before := alsoInColumn(placed(White, "d1", "d2", "d3", "d5"))
	after := alsoInColumn(placed(Black, "d3", "d5", "d6", "d7"))
	s.add("beside-centre", words.Say("A mill ends at the centre, though a piece of its colour stands beyond."), s.amongStrays(before, after)...)
	row := placed(randomColour(s.random), "d1", "d2", "d3", "d5", "d6", "d7")
	s.add("two-in-line", words.Say("Two mills of one colour in row d or column 4: the centre stays a dot."),
		s.amongStrays(row, row.Turned(1))...)
}

// addNearMills has every line one piece short of a mill, in each way that it can be.
func (s *suite) addNearMills() {
	var open, blocked []Position
	for odd := range len(Line{}) {
		twoWhite := [...]Piece{White, White, White}
		twoWhite[odd] = Empty
		open = append(open, onEveryLine(twoWhite), onEveryLine(twoWhite).ColoursSwapped())
		twoWhite[odd] = Black
		blocked = append(blocked, onEveryLine(twoWhite), onEveryLine(twoWhite).ColoursSwapped())
	}
	s.add("two-of-three", words.Say("Every line has two pieces of one colour and an empty point."), open...)
	s.add("mixed-colours", words.Say("24 pieces and no mill: every line has both colours."), blocked...)
	s.add("one-of-each", words.Say("Every line has a white piece, a black piece and an empty point."),
		s.varied(onEveryLine([...]Piece{White, Black, Empty})))
}

// addCrossings has one at a corner and one in the middle of a side, for each of the three squares.
func (s *suite) addCrossings() {
	for _, point := range pointsNamed("a1", "a4", "b2", "b4", "c3", "c4") {
		var position Position
		for _, line := range Lines() {
			if slices.Contains(line[:], point) {
				position = position.with(White, line[:]...)
			}
		}
		position = s.varied(position)
		mills := position.Mills()
		shared := slices.IndexFunc(mills[0][:], func(p Point) bool { return slices.Contains(mills[1][:], p) })
		crossing := mills[0][shared]
		s.add("crossing-"+crossing.String(), words.Say("Two mills share the point {point}.", crossing), s.amongStrays(position)...)
	}
}

// addRandom has crowded boards, where mills stand among other pieces.
func (s *suite) addRandom() {
	s.add("random-horizontal", words.Say("Horizontal mills among other pieces."), s.crowded(onlyHorizontal))
	s.add("random-disjoint", words.Say("Mills that share no point, among other pieces."), s.crowded(noCrossings), s.crowded(noCrossings))
	s.add("random-crossings", words.Say("Mills that share points, among other pieces."),
		s.crowded(unrestricted), s.crowded(unrestricted), s.crowded(unrestricted), s.crowded(unrestricted))
}

// crowded draws a position of a subtask with mills of both colours. Where the
// subtask allows it they run both ways.
func (s *suite) crowded(subtask int) Position {
	const leastPieces = 16
	for {
		position := scattered(s.random, leastPieces+s.random.IntN(int(Points)-leastPieces+1))
		mills := position.Mills()
		if position.subtask() != subtask || !mills[0].isHorizontal() {
			continue
		}
		if position[mills[0][0]] != position[mills[len(mills)-1][0]] {
			return position
		}
	}
}

// varied turns a position, and may swap its colours.
func (s *suite) varied(position Position) Position {
	const quarters = 4
	if randomColour(s.random) == Black {
		position = position.ColoursSwapped()
	}
	return position.Turned(s.random.IntN(quarters))
}

// withStrays adds a few pieces that make no mill, so that nobody knows a test without its seed.
func (s *suite) withStrays(position Position, colour Piece) Position {
	const strays = 3
	pieces := position.pieces() + strays
	for _, point := range s.random.Perm(int(Points)) {
		added := position.with(colour, Point(point))
		if position[point] == Empty && added.pieces() <= pieces && len(added.Mills()) == len(position.Mills()) {
			position = added
		}
	}
	return position
}

// amongStrays adds strays of both colours to each position.
func (s *suite) amongStrays(positions ...Position) []Position {
	for i, position := range positions {
		positions[i] = s.withStrays(s.withStrays(position, White), Black)
	}
	return positions
}

// onEveryLine returns a position in which each line holds these three, in some order.
func onEveryLine(pieces [3]Piece) (position Position) {
	const centre = Size / 2
	for point := range Points {
		spot := point.Spot()
		// Along a side of a square come a corner of each diagonal and a middle.
		// From one square to the next, the pieces move on by one.
		place := 0
		switch {
		case spot.Row == centre || spot.Col == centre:
			place = 1
		case spot.Row == spot.Col:
			place = 2
		}
		square := min(spot.Row, spot.Col, lastIndex-spot.Row, lastIndex-spot.Col)
		position[point] = pieces[(square+place)%len(pieces)]
	}
	return position
}

// alsoInColumn repeats the pieces of row d in column 4, in the other colour.
func alsoInColumn(row Position) Position { return merged(row, row.Turned(1).ColoursSwapped()) }

func merged(a, b Position) Position {
	for point, piece := range b {
		if piece != Empty {
			a[point] = piece
		}
	}
	return a
}

func placed(piece Piece, names ...string) Position {
	return Position{}.with(piece, pointsNamed(names...)...)
}

func pointsNamed(names ...string) []Point {
	points := make([]Point, len(names))
	for i, name := range names {
		points[i], _ = pointNamed(name) // the names are our own
	}
	return points
}

func scattered(random *rand.Rand, pieces int) (position Position) {
	for _, point := range random.Perm(int(Points))[:pieces] {
		position[point] = randomColour(random)
	}
	return position
}
