package hexagon

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// sample is the layout of the statement's sample, which is accepted but never written.
const sample solvers.Layout = "sample"

// rowStart is what comes before the digits in a packed row: a peg and a tile.
const rowStart = "0A"

func isAsterisks(line solvers.Line) bool {
	return strings.Contains(line.Text, "*") && strings.Trim(line.Packed(), "*") == ""
}

// isHeading allows for a misspelling in any one word.
func isHeading(line solvers.Line) bool {
	text := strings.ToUpper(line.Packed())
	before, hasRest := strings.CutSuffix(text, "HEXPOSITION")
	return strings.HasPrefix(text, "PEG") || hasRest && len(before) <= len("PEG")+1 && !strings.Contains(before, "PEG")
}

// isRow reports whether a packed line in upper case is a peg, a tile and some digits.
func isRow(text string) bool {
	return len(text) > len(rowStart) && text[0]-'0' < Pegs && text[1]-'A' < Tiles && strings.TrimLeft(text[len(rowStart):], "0123456789") == ""
}

// Split cuts an output after each line of asterisks, or where they were forgotten.
func (Kind) Split(output []solvers.Line, _ int) (answers [][]solvers.Line, layout solvers.Layout) {
	start := 0
	begun := false
	for i, line := range output {
		opens := isHeading(line) || solvers.SaysNoSolution(line)
		switch {
		case opens && begun:
			answers = append(answers, output[start:i])
			start = i
		case isAsterisks(line):
			answers = append(answers, output[start:i+1])
			start = i + 1
			begun = false
		case opens:
			begun = true
		}
	}
	if start < len(output) {
		answers = append(answers, output[start:])
	}
	return answers, layoutOf(answers)
}

// MostAnswerLines is the height of a table in the judge's layout, which is the tallest.
func (Kind) MostAnswerLines(Set) int {
	const otherLines = 5 // the heading, its underline, two empty lines and the asterisks
	return Pegs + otherLines
}

// layoutOf goes by the first table, or else by the first "no solution". It
// looks at their shape, so that a misspelling is not blamed on another line.
func layoutOf(answers [][]solvers.Line) solvers.Layout {
	for _, answer := range answers {
		if !slices.ContainsFunc(answer, isOfTable) {
			continue
		}
		beforeAsterisks := answer[max(len(answer)-2, 0)]
		switch {
		case !isWide(answer):
			return solvers.Judge
		case beforeAsterisks.Text == "":
			return sample
		default:
			return UVa
		}
	}
	if len(answers) == 0 || len(answers[0]) == 0 {
		return solvers.Judge
	}
	first := answers[0]
	hasEmptyLine := len(first) > 1 && first[1].Text == ""
	if hasEmptyLine || strings.HasPrefix(styles[solvers.Judge].noSolution, first[0].Text+"\n") {
		return solvers.Judge
	}
	return UVa
}

func isOfTable(line solvers.Line) bool {
	return isHeading(line) || isRow(strings.ToUpper(line.Packed()))
}

// isWide reports whether most of a table's heading, underline and rows are spaced as UVa's.
func isWide(table []solvers.Line) bool {
	votes := 0
	for _, sign := range []string{"PEG   HEX", "---   ---", " 0" + styles[UVa].gap} {
		if slices.ContainsFunc(table, func(line solvers.Line) bool { return strings.Contains(line.Text, sign) }) {
			votes++
		}
	}
	return votes > 1
}

// A claim is a placement as another program printed it.
type claim struct {
	set   Set
	board Board
	faces faces
	rows  [Pegs]solvers.Line
}

// Check accepts any valid placement.
func (k Kind) Check(_ context.Context, _ int, set Set, answer []solvers.Line, layout solvers.Layout) (solvers.Finding, error) {
	if what, blocking := k.Lacks(set); blocking {
		return solvers.Finding{}, what
	}
	if len(answer) == 0 {
		return solvers.MissingAnswer(), nil
	}
	if _, known := styles[layout]; !known {
		layout = solvers.Judge
	}
	if said, found := onlyWords(answer); found && Solve(set).Count() == 0 {
		return solvers.Misworded(said, styles[layout].noSolution), nil
	}
	c := claim{set: set}
	var finding solvers.Finding
	if i := slices.IndexFunc(answer, solvers.SaysNoSolution); i < 0 {
		finding = c.judge(answer)
	} else if solution := Solve(set); solution.Count() > 0 {
		finding = wrong(answer[i], words.Say("The output says there is no solution, but there is one, with tile {tile} in the centre.", Name(solution.first[centrePeg].Tile)))
		finding.Figure = solution.Figure(0)
		return finding, nil
	}
	if finding.Grade == solvers.Right {
		finding, _ = solvers.CompareLayout(answer, string(styles[layout].appendAnswer(nil, set, c.board)))
	}
	finding.Figure.Marks = c.board.marksShowing(c.faces)
	return finding, nil
}

// onlyWords returns the first line of text in an answer that has no table and makes no known claim.
func onlyWords(answer []solvers.Line) (said solvers.Line, found bool) {
	i := slices.IndexFunc(answer, func(line solvers.Line) bool { return strings.ContainsFunc(line.Text, unicode.IsLetter) })
	if i < 0 || slices.ContainsFunc(answer, isOfTable) || slices.ContainsFunc(answer, solvers.SaysNoSolution) {
		return solvers.Line{}, false
	}
	return answer[i], true
}

func wrong(line solvers.Line, text words.Message, faults ...solvers.Spot) solvers.Finding {
	return solvers.Finding{Grade: solvers.Wrong, Text: text, At: line.Span(), Figure: solvers.Figure{Faults: faults}}
}

func (c *claim) judge(answer []solvers.Line) solvers.Finding {
	if finding := c.read(answer); finding.Grade != solvers.Right {
		return finding
	}
	for peg, piece := range c.board {
		name := Name(piece.Tile)
		whole := solvers.Spot{Row: peg, Col: Whole}
		if first, _ := c.board.PegOf(piece.Tile); first != peg {
			return wrong(c.rows[peg], words.Say("Tile {tile} is used twice, on pegs {first} and {second}.", name, first, peg),
				solvers.Spot{Row: first, Col: Whole}, whole)
		}
		tile := c.set[piece.Tile]
		turn, turned := tile.turnTo(c.faces[peg])
		c.board[peg].Turn = turn
		if turned {
			continue
		}
		text := words.Say("The position {position} on peg {peg} is no turn of tile {tile}, which is {digits}.", c.faces[peg], peg, name, tile)
		slices.Reverse(tile[:])
		if _, mirrored := tile.turnTo(c.faces[peg]); mirrored {
			text = words.Join(text, words.Say("It is the mirror image, and tiles cannot be flipped."))
		}
		return wrong(c.rows[peg], text, whole)
	}
	if clashes := c.set.Clashes(c.board); len(clashes) > 0 {
		a, b := clashes[0][0], clashes[0][1]
		return wrong(c.rows[max(a.Row, b.Row)], words.Say("The touching sides of pegs {first} and {second} disagree: {digit} against {other}.",
			a.Row, b.Row, c.faces[a.Row][a.Col], c.faces[b.Row][b.Col]), a, b)
	}
	return solvers.Finding{}
}

// read takes each line that starts with a digit for a row of the table.
func (c *claim) read(answer []solvers.Line) solvers.Finding {
	for _, line := range answer {
		text := strings.ToUpper(line.Packed())
		if text == "" || text[0] < '0' || text[0] > '9' {
			continue
		}
		if !isRow(text) {
			return wrong(line, words.Say("Found {text}, expected a peg from 0 to 6, a tile from A to G and six digits.", solvers.Quote(line.Trimmed())))
		}
		peg := int(text[0] - '0')
		if digits := len(text) - len(rowStart); digits != Sides {
			return wrong(line, words.Count(digits, "The position on peg {peg} has {n} digit, expected 6.",
				"The position on peg {peg} has {n} digits, expected 6.", peg), solvers.Spot{Row: peg, Col: Whole})
		}
		if c.board[peg].Placed {
			return wrong(line, words.Say("Peg {peg} is given twice.", peg), solvers.Spot{Row: peg, Col: Whole})
		}
		c.board[peg] = Piece{Placed: true, Tile: int(text[1] - 'A')}
		c.faces[peg] = tileOf(text[len(rowStart):])
		c.rows[peg] = line
	}
	if peg := slices.Index(c.board[:], Piece{}); peg >= 0 {
		return wrong(answer[len(answer)-1], words.Say("The answer has no row for peg {peg}.", peg), solvers.Spot{Row: peg, Col: Whole})
	}
	return solvers.Finding{}
}
