package document

import "puzzlebench/solvers"

// Visit shows a guest: a file of puzzles to play, in front of the user's own files.
// Those are set aside as they are, with their history. An earlier guest gives way.
func (d *Document[P]) Visit(guest File[P]) {
	own := d.own
	if own == nil {
		own = &Document[P]{kind: d.kind, entries: d.entries, selected: d.selected, history: d.history, example: d.example, covered: d.covered}
	}
	d.example = nil
	d.load(own, guest)
}

// HasGuest reports whether the user's own files are set aside.
func (d *Document[P]) HasGuest() bool { return d.own != nil }

// Own returns the user's own files, for reading only, even while they are set aside.
func (d *Document[P]) Own() *Document[P] {
	if d.HasGuest() {
		return d.own
	}
	return d
}

// GoBack drops the guest, of which there must be one, and shows the user's own files again.
func (d *Document[P]) GoBack() {
	own := d.own
	own.history.latest, own.history.edits = d.history.latest, d.history.edits+1 // neither may repeat
	d.entries, d.selected, d.history, d.example, d.own = own.entries, own.selected, own.history, own.example, nil
	d.RecallAll()
	d.Solving.start()
	d.OnChanged()
}

// AdoptGuest goes back, and takes the guest's cases into the user's file as one step to undo.
func (d *Document[P]) AdoptGuest() {
	guests := d.entries
	cases := make([]solvers.Case[P], len(guests))
	for i, guest := range guests {
		cases[i] = guest.Case
	}
	d.GoBack()
	d.Take(cases)
	for i, guest := range guests {
		d.SetCovered(d.ID(d.selected+i), d.covered[guest.id])
	}
	d.OnChanged()
}
