package mill

import (
	"math/rand/v2"
	"strings"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/kindtest"
)

const (
	sample      = "13\nf2 c\ne4 c\nf4 c\nf6 c\ng4 c\nb6 b\na7 b\ng7 b\nd7 b\na1 b\na4 b\nb4 c\nb2 c\n"
	sampleTable = "------+\n.x.x.o|\n..***.|\n***.**|\n..*|*.|\n.--+--|\n*..|..|\n"
)

func TestSample(t *testing.T) {
	if got := kindtest.Answers(t, Kind{}, sample, solvers.Judge); got != sampleTable {
		t.Errorf("got\n%swant\n%s", got, sampleTable)
	}
}

func TestStatementFiles(t *testing.T) {
	for _, name := range []string{"judge/mill-1", "judge/mill-2", "judge/mill-3"} {
		kindtest.Reproduces(t, Kind{}, name)
	}
}

// inMill is the oracle. It knows no list of lines: it takes the points of a
// row or column three at a time.
func inMill(position Position, along func(i int) solvers.Spot, at int) bool {
	var places []int
	var pieces []Piece
	for i := range Size {
		if point, ok := PointAt(along(i)); ok {
			places, pieces = append(places, i), append(pieces, position[point])
		}
	}
	for i := 0; i < len(places); i += 3 {
		if places[i] <= at && at <= places[i+2] {
			return pieces[i] != Empty && pieces[i] == pieces[i+1] && pieces[i] == pieces[i+2]
		}
	}
	return false
}

func TestAgainstScanning(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		var position Position
		for point := range position {
			position[point] = []Piece{Empty, White, White, White, Black, Black}[random.IntN(6)]
		}
		for row, chars := range position.Table() {
			for col, char := range chars {
				across := inMill(position, func(i int) solvers.Spot { return solvers.Spot{Row: row, Col: i} }, col)
				down := inMill(position, func(i int) solvers.Spot { return solvers.Spot{Row: i, Col: col} }, row)
				if across != (char == '-' || char == '+') || down != (char == '|' || char == '+') {
					t.Fatalf("row %d, column %d is wrong in\n%v", row, col, position.Table())
				}
			}
		}
	}
}

func TestFormsOfInput(t *testing.T) {
	kindtest.ReadsAlike(t, Kind{}, sample, map[string]string{"upper case": strings.ToUpper(sample)})
}

func TestRefusals(t *testing.T) {
	kindtest.Refuses(t, Kind{}, map[string]string{
		"25\n":             `line 1: found "25", expected the number of pieces`,
		"2\na1 b\n":        "line 3: the text ends here, expected piece 2 of the 2 that line 1 counts",
		"1\na1 b\na4 b\n":  `line 3: found "a4 b", expected the end: line 1 counts 1 piece`,
		"Count: 1\na1 b\n": `line 1: "1" seems to be part of the puzzle`,
		"1\nd4 b\n":        `line 2: "d4" is not a point`,
		"2\na1 b\n\nA1 c":  "line 4: point a1 is given twice, first on line 2",
		"1\na1 w\n":        `line 2: found the colour "w", expected b for white (bijela) or c for black`,
		"1\na1\n":          `line 2: found "a1", expected a point and a colour`,
		"Dear colleague\n": `line 1: found "Dear colleague" and no puzzle after it`,
	})
}

func FuzzRead(f *testing.F) { kindtest.FuzzRead(f, Kind{}, sample, "Ulaz\r\n1\r\nA1;B") }
