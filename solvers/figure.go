package solvers

// Marks are what lies on a board apart from the puzzle, such as drawn lines or
// placed tiles, in a one-line notation of the puzzle's own. Whoever decodes
// them keeps those that fit the puzzle, so they outlive its edits. Empty Marks
// are a clean board.
type Marks string

// A Spot is a place on a board, in coordinates that each puzzle defines.
type Spot struct{ Row, Col int }

// Add returns the spot a step away.
func (s Spot) Add(step Spot) Spot { return Spot{s.Row + step.Row, s.Col + step.Col} }

// A Figure is a state of a board with some places pointed out. Solutions,
// steps, hints and faults all reach a painter in this form.
type Figure struct {
	Marks    Marks
	Basis    []Spot   // what an argument rests on
	Decided  []Spot   // what it concludes
	Outcome  Marks    // what the decided places get, where Marks may not have it yet
	Supposed Marks    // what would follow from a supposition
	Faults   []Spot   // what is wrong
	Open     []Spot   // where solutions differ
	Forced   Marks    // what all solutions are proved to share
	Implied  []Spot   // what plainly follows from the marks, and an argument needs
	Links    []Link   // the order in which the supposed marks follow
	Corners  []Corner // what an argument knows of corners
	Way      []Spot   // the cells that an argument walks through, in order

	Suggestion Suggestion // a number that may have been meant
	WrongSides []Spot     // cells that a player has wrongly marked inside or outside
}

// A Suggestion is another number for a place of the puzzle. The zero value suggests nothing.
type Suggestion struct {
	At     Spot
	Number int
}

// A Link numbers a place in the chain from a supposition to its contradiction.
type Link struct {
	Number int // from 1, or 0 for what is supposed
	At     Spot
}

// A Corner is a cell's two edges at one of its dots, and how many of them can be lines.
type Corner struct {
	Cell, Dot Spot
	Lines     [3]bool // whether none, one and both can be
	Earlier   bool    // it was shown before, and is not what the sentence points at
}
