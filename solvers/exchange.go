package solvers

// An Exchanger is a kind that other programs have formats for. Its reader
// takes them too, and names the one that it met in [Lines.Foreign].
type Exchanger[P comparable] interface {
	// Formats lists the formats.
	Formats() []Format
	// AppendAs appends a case in one of them, or fails if that cannot hold it.
	AppendAs(text []byte, format string, c Case[P]) ([]byte, error)
}

// A Format is another program's way of writing puzzles.
type Format struct {
	Name      string // as commands spell it
	Title     string // as its makers do
	Extension string
	Single    bool // a file holds one case, and the marks on it
}
