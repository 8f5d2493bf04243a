package document

import "puzzlebench/solvers"

// Edit changes the selected case.
func (d *Document[P]) Edit(edited solvers.Case[P]) {
	changed := d.entries[d.selected]
	if edited == changed.Case {
		return
	}
	if edited.Puzzle != changed.Puzzle {
		changed.result = &result[P]{puzzle: edited.Puzzle}
	}
	changed.Case = edited
	d.splice(splice[P]{at: d.selected, remove: 1, insert: []entry[P]{changed}, selected: d.selected})
}

// EditPuzzle changes the selected case's puzzle, and keeps the rest of the case.
func (d *Document[P]) EditPuzzle(puzzle P) {
	edited := d.Current()
	edited.Puzzle = puzzle
	d.Edit(edited)
}

// EditMarks changes the selected case's marks, and keeps the rest of the case.
func (d *Document[P]) EditMarks(marks solvers.Marks) {
	edited := d.Current()
	edited.Marks = marks
	d.Edit(edited)
}

// Replace puts some cases in place of the selected one, and selects the first.
// In a list it must be one case, which takes over the file.
func (d *Document[P]) Replace(cases ...solvers.Case[P]) {
	entries := d.newEntries(cases...)
	entries[0].file = d.entries[d.selected].file
	d.splice(splice[P]{at: d.selected, remove: 1, insert: entries, selected: d.selected})
}

// ReplaceAll puts some cases in place of all there are, and selects the first.
func (d *Document[P]) ReplaceAll(cases []solvers.Case[P]) {
	d.splice(splice[P]{remove: d.Len(), insert: d.newEntries(cases...)})
}

// Add appends some cases, and selects the first.
func (d *Document[P]) Add(cases ...solvers.Case[P]) {
	d.splice(splice[P]{at: d.Len(), insert: d.newEntries(cases...), selected: d.Len()})
}

// Take brings in cases from elsewhere. They go at the end, unless a file holds
// only one or there is nothing but a blank case, which they replace.
func (d *Document[P]) Take(cases []solvers.Case[P]) {
	isBlank := d.Len() == 1 && d.Current() == d.Blank()
	if d.kind.Traits().Single || isBlank {
		d.Replace(cases...)
	} else {
		d.Add(cases...)
	}
}

// Duplicate copies the selected case, and selects the copy.
func (d *Document[P]) Duplicate() {
	copied := d.entries[d.selected]
	copied.id = d.newID()
	d.splice(splice[P]{at: d.selected + 1, insert: []entry[P]{copied}, selected: d.selected + 1})
}

// Delete removes the selected case. The last one gives way to a blank.
func (d *Document[P]) Delete() {
	if d.Len() == 1 {
		d.Replace(d.Blank())
		return
	}
	left := d.Len() - 1
	d.splice(splice[P]{at: d.selected, remove: 1, selected: min(d.selected, left-1)})
}

// A Direction is a step through the list of cases.
type Direction int

// The directions.
const (
	Up   Direction = -1
	Down Direction = 1
)

// Neighbour returns the index beside the selected case, and whether a case is there.
func (d *Document[P]) Neighbour(direction Direction) (index int, exists bool) {
	index = d.selected + int(direction)
	return index, index >= 0 && index < d.Len()
}

// Move swaps the selected case with a neighbour, if it has one.
func (d *Document[P]) Move(direction Direction) {
	neighbour, exists := d.Neighbour(direction)
	if !exists {
		return
	}
	first := min(d.selected, neighbour)
	swapped := []entry[P]{d.entries[first+1], d.entries[first]}
	d.splice(splice[P]{at: first, remove: len(swapped), insert: swapped, selected: neighbour})
}
