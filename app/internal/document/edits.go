package document

import "puzzlebench/solvers"

// Edit replaces the selected case.
func (d *Document[P]) Edit(edited solvers.Case[P]) {
	switch old := d.entries[d.selected]; {
	case edited == old.Case:
	case edited.Puzzle == old.Puzzle:
		d.splice(d.selected, 1, []entry[P]{{edited, old.result}}, d.selected)
	default:
		d.splice(d.selected, 1, entriesOf(edited), d.selected)
	}
}

// Replace puts some cases in place of the selected one, and selects the first.
func (d *Document[P]) Replace(cases []solvers.Case[P]) {
	d.visit++
	d.splice(d.selected, 1, entriesOf(cases...), d.selected)
}

// ReplaceAll puts some cases in place of all there are, and selects the first.
func (d *Document[P]) ReplaceAll(cases []solvers.Case[P]) {
	d.visit++
	d.splice(0, d.Len(), entriesOf(cases...), 0)
}

// Add appends a case and selects it.
func (d *Document[P]) Add(added solvers.Case[P]) { d.splice(d.Len(), 0, entriesOf(added), d.Len()) }

// Take brings in cases from elsewhere. They go at the end, unless a file holds
// only one or there is nothing but a blank case, which they replace.
func (d *Document[P]) Take(cases []solvers.Case[P]) {
	if d.kind.Traits().Single || d.Len() == 1 && d.Current() == d.Blank() {
		d.Replace(cases)
	} else {
		d.splice(d.Len(), 0, entriesOf(cases...), d.Len())
	}
}

// Duplicate copies the selected case, and selects the copy.
func (d *Document[P]) Duplicate() {
	d.splice(d.selected+1, 0, []entry[P]{d.entries[d.selected]}, d.selected+1)
}

// Delete removes the selected case. The last one gives way to a blank.
func (d *Document[P]) Delete() {
	if d.Len() == 1 {
		d.Replace([]solvers.Case[P]{d.Blank()})
	} else {
		d.splice(d.selected, 1, nil, min(d.selected, d.Len()-2))
	}
}

// CanMove reports whether the selected case has a neighbour before it (-1) or after it (1).
func (d *Document[P]) CanMove(direction int) bool {
	return d.selected+direction >= 0 && d.selected+direction < d.Len()
}

// Move swaps the selected case with a neighbour.
func (d *Document[P]) Move(direction int) {
	if first := min(d.selected, d.selected+direction); d.CanMove(direction) {
		d.splice(first, 2, []entry[P]{d.entries[first+1], d.entries[first]}, d.selected+direction)
	}
}
