package formats

import (
	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

// An exchange is a format that a case can start in, at any line of a file.
type exchange struct {
	solvers.Format
	opens func(line solvers.Line) bool
	read  func(head solvers.Line, lines *solvers.Lines) (solvers.Case[model.Grid], error)
	write func(text []byte, c solvers.Case[model.Grid]) ([]byte, error)
}

var exchanges = []exchange{
	{solvers.Format{Name: "puzzlink", Title: "puzz.link", Extension: ".txt"}, isLink, readLink, appendLink},
	{solvers.Format{Name: "pzprv3", Title: "pzprv3", Extension: ".pzprv3", Single: true}, isPzpr, readPzpr, appendPzpr},
	{solvers.Format{Name: "loopy", Title: "Loopy", Extension: ".txt"}, isLoopy, readLoopy, appendLoopy},
}

func exchangeOpenedBy(line solvers.Line) (exchange, bool) {
	for _, e := range exchanges {
		if e.opens(line) {
			return e, true
		}
	}
	return exchange{}, false
}

// opensExchange cannot go by the table, whose readers call it.
func opensExchange(line solvers.Line) bool { return isLink(line) || isPzpr(line) || isLoopy(line) }

// Exchanger is the part of the Kind that writes other programs' formats.
type Exchanger struct{}

// Formats lists them.
func (Exchanger) Formats() (formats []solvers.Format) {
	for _, e := range exchanges {
		formats = append(formats, e.Format)
	}
	return formats
}

// AppendAs appends a case in one of them.
func (Exchanger) AppendAs(text []byte, format string, c solvers.Case[model.Grid]) ([]byte, error) {
	for _, e := range exchanges {
		if e.Name == format {
			return e.write(text, c)
		}
	}
	return nil, words.Say("there is no format {format}", solvers.Quote(format))
}

// blanksAt counts the blank cells from an index on, up to a limit.
func blanksAt(g model.Grid, i, most int) (count int) {
	for count < most && i+count < len(g.Chars()) && g.Chars()[i+count] == model.BlankChar {
		count++
	}
	return count
}
