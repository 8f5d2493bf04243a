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
		changed.edited = true
		if kept := d.Keeper.Recall(changed.id, edited); kept.Marks != "" {
			edited = kept
		}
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
func (d *Document[P]) Replace(cases ...solvers.Case[P]) {
	entries := d.newEntries(d.entries[d.selected].file, cases)
	d.splice(splice[P]{at: d.selected, remove: 1, insert: entries, selected: d.selected})
}

// ReplaceAll puts some cases in place of all those of the selected file, and selects the first.
func (d *Document[P]) ReplaceAll(cases []solvers.Case[P]) {
	old := d.FileSpan(d.selected)
	entries := d.newEntries(d.entries[d.selected].file, cases)
	d.splice(splice[P]{at: old.First, remove: old.Count, insert: entries, selected: old.First})
}

// Add appends some cases to the selected file, and selects the first.
func (d *Document[P]) Add(cases ...solvers.Case[P]) {
	end := d.FileSpan(d.selected).End()
	d.splice(splice[P]{at: end, insert: d.newEntries(d.entries[d.selected].file, cases), selected: end})
}

// Take brings in cases from elsewhere. They go at the end, unless a file holds
// only one or there is nothing but a blank case or the example, which they replace.
func (d *Document[P]) Take(cases []solvers.Case[P]) {
	isBlank := d.Len() == 1 && d.Current() == d.Blank()
	if d.kind.Traits().Single || isBlank || d.IsExample() && d.Current() == *d.example {
		d.Replace(cases...)
	} else {
		d.Add(cases...)
	}
}

// Duplicate copies the selected case, and selects the copy.
func (d *Document[P]) Duplicate() {
	copied := d.entries[d.selected]
	copied.id = d.NewID()
	d.SetCovered(copied.id, d.IsCovered(d.selected))
	copied.Case = d.Keeper.Recall(copied.id, copied.Case)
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
