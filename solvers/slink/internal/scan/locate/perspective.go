package locate

import (
	"math"

	"puzzlebench/solvers"
)

// A point is a place or a step. As a complex number, it is added with + and turned with *.
type point = complex128

func length(p point) float64 { return math.Sqrt(real(p)*real(p) + imag(p)*imag(p)) }

func scaled(p point, by float64) point { return complex(real(p)*by, imag(p)*by) }

// A perspective maps a grid's columns and rows to a picture: the first eight entries of a 3x3 matrix.
type perspective [8]float64

func (m *perspective) at(column, row float64) point {
	depth := m[6]*column + m[7]*row + 1
	return complex((m[0]*column+m[1]*row+m[2])/depth, (m[3]*column+m[4]*row+m[5])/depth)
}

// A match says where in the picture a place in the grid is seen.
type match struct{ grid, seen point }

// fit finds the perspective with the least squared error. Stiffness holds it
// back from foreshortening, which a few matches close together cannot measure.
func fit(matches []match, stiffness float64) perspective {
	system := equationsOf(matches)
	system[6][6] += stiffness
	system[7][7] += stiffness
	return system.solve()
}

func equationsOf(matches []match) (system equations) {
	for _, m := range matches {
		u, v, x, y := real(m.grid), imag(m.grid), real(m.seen), imag(m.seen)
		system.add([9]float64{u, v, 1, 0, 0, 0, -u * x, -v * x, x})
		system.add([9]float64{0, 0, 0, u, v, 1, -u * y, -v * y, y})
	}
	return system
}

// fitUpright is the best fit whose rows and columns run along the picture's, whichever way round those of another do.
func fitUpright(matches []match, like perspective) perspective {
	// An entry that is held this stiffly stays zero.
	const rigid = 1e18
	system := equationsOf(matches)
	zeros := []int{1, 3, 6, 7}
	if math.Abs(like[1]) > math.Abs(like[0]) {
		zeros = []int{0, 4, 6, 7}
	}
	for _, i := range zeros {
		system[i][i] += rigid
	}
	return system.solve()
}

// miss is how far, on average, the matches are seen from where a perspective puts them.
func (m *perspective) miss(matches []match) (mean float64) {
	for _, match := range matches {
		mean += length(m.at(real(match.grid), imag(match.grid))-match.seen) / float64(len(matches))
	}
	return mean
}

// equations are the normal equations of a least-squares fit, with their right sides last.
type equations [8][9]float64

func (e *equations) add(equation [9]float64) {
	for row := range e {
		for column, value := range equation {
			e[row][column] += equation[row] * value
		}
	}
}

// solve needs no pivoting, since the matrix is positive definite. A singular one gives NaN.
func (e *equations) solve() (unknowns perspective) {
	for pivot := range e {
		for row := range e {
			if row == pivot {
				continue
			}
			factor := e[row][pivot] / e[pivot][pivot]
			for column := range e[row] {
				e[row][column] -= factor * e[pivot][column]
			}
		}
	}
	for i := range unknowns {
		unknowns[i] = e[i][len(e)] / e[i][i]
	}
	return unknowns
}

func perspectiveOf(frame solvers.Frame) perspective {
	columns, rows := float64(frame.Size.Cols), float64(frame.Size.Rows)
	var matches []match
	for i, corner := range [4]point{0, complex(columns, 0), complex(columns, rows), complex(0, rows)} {
		matches = append(matches, match{corner, complex(frame.Corners[i].X, frame.Corners[i].Y)})
	}
	return fit(matches, 0)
}
