package slinkboard

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/paint"
	"puzzlebench/widgets/slink/slinkpaint"
)

// A regionTool sets a puzzle: it paints the inside of a loop, and shows, hides
// and locks the loop's numbers.
type regionTool struct {
	cellCursor
	chosen  padKey
	plan    model.Plan     // as it is shown, which during a drag is ahead of the case
	figure  solvers.Figure // what is known about the plan
	tangled bool           // the outline has several loops, or touches itself
}

func (t *regionTool) advice() words.Message {
	key := t.chosen
	switch {
	case t.board.hoveredKey != noKey:
		key = t.board.hoveredKey
	case t.tangled:
		return words.Say("The outline is not one loop. Paint one piece, with no hole and no cells that meet only at a corner.")
	case key != loopKey && !t.plan.HasOutline():
		return words.Say("There is no loop to take numbers from. Choose the square on the pad, and paint one.")
	case key == showKey && t.plan.IsLocked(t.board.hover):
		return words.Say("This number is locked. Unlock it to hide it.")
	case key == showKey && t.plan.IsShown(t.board.hover) && slices.ContainsFunc(t.partners(t.board.hover), t.plan.IsLocked):
		return words.Say("The symmetry pairs this number with a locked one. Unlock that to hide both.")
	case key == showKey && t.board.scene.Symmetry.Check(t.board.grid().Size()) != nil:
		return words.Say("Warning: {warning}.", words.Of(t.board.scene.Symmetry.Check(t.board.grid().Size())))
	}
	switch key {
	case showKey:
		return words.Say("Click or drag to hide numbers, or to show them. The loop stays. Key: N.")
	case lockKey:
		return words.Say("Click or drag to lock numbers, or to unlock them. Thin out keeps locked numbers. Key: L.")
	}
	return words.Say("Click or drag to paint the inside of the loop, or to rub it out. The numbers follow. Key: P.")
}

// picture takes up the scene. Its plan is drawn by draw.
func (t *regionTool) picture() slinkpaint.Picture {
	scene := t.board.scene
	t.plan = model.PlanOf(scene.Case, scene.Figure.Marks)
	t.figure = scene.Figure
	if unmet := t.plan.Unmet(); len(unmet) > 0 {
		t.figure.Faults = slices.Concat(unmet, scene.Figure.Faults)
	}
	review := t.plan.Grid().Review(t.plan.Outline())
	t.tangled = len(review.Loops) > 1 || len(review.Branches) > 0
	return slinkpaint.Picture{Grid: t.plan.Grid(), Drawing: t.plan.Outline()}
}

func (t *regionTool) draw(s paint.Surface, view slinkpaint.View, palette *paint.Palette) {
	view.DrawPlan(s, palette, t.plan, t.figure, t.chosen != loopKey)
}

// A brush is what a key of the pad turns on or off in a cell.
type brush struct {
	isOn func(model.Plan, solvers.Spot) bool
	set  func(model.Plan, solvers.Spot, bool) model.Plan
}

func (t *regionTool) brush(key padKey) brush {
	switch key {
	case showKey:
		return brush{model.Plan.IsShown, t.withShown}
	case lockKey:
		return brush{model.Plan.IsLocked, t.withLocked}
	}
	return brush{
		isOn: func(plan model.Plan, cell solvers.Spot) bool { return plan.Outline().Encloses(cell) },
		set:  func(plan model.Plan, cell solvers.Spot, _ bool) model.Plan { return plan.Flipped(cell) },
	}
}

// partners returns a cell and those that the symmetry pairs it with.
func (t *regionTool) partners(cell solvers.Spot) []solvers.Spot {
	symmetry, size := t.board.scene.Symmetry, t.board.grid().Size()
	if !model.IsCell(cell) || symmetry.Check(size) != nil {
		return []solvers.Spot{cell}
	}
	row, col := model.CellAt(cell)
	var cells []solvers.Spot
	for _, image := range symmetry.Images(size, row*size.Cols+col) {
		cells = append(cells, model.CellSpot(image/size.Cols, image%size.Cols))
	}
	return cells
}

// withShown shows or hides a number with its partners. A lock on one keeps them all.
func (t *regionTool) withShown(plan model.Plan, cell solvers.Spot, shown bool) model.Plan {
	partners := t.partners(cell)
	if !shown && slices.ContainsFunc(partners, plan.IsLocked) {
		return plan
	}
	for _, partner := range partners {
		plan = plan.WithShown(partner, shown)
	}
	return plan
}

// withLocked shows a hidden number's partners too, since locking shows it.
func (t *regionTool) withLocked(plan model.Plan, cell solvers.Spot, locked bool) model.Plan {
	if locked && !plan.IsShown(cell) {
		plan = t.withShown(plan, cell, true)
	}
	return plan.WithLocked(cell, locked)
}

// brushFor lets the right button show and hide numbers, whatever is chosen.
func (t *regionTool) brushFor(press stage.Press) brush {
	if press.Button == desktop.MouseButtonSecondary {
		return t.brush(showKey)
	}
	return t.brush(t.chosen)
}

func (t *regionTool) click(cell solvers.Spot, press stage.Press) { t.toggle(t.brushFor(press), cell) }

func (t *regionTool) toggle(with brush, cell solvers.Spot) {
	t.place(model.CellAt(cell))
	if changed := with.set(t.plan, cell, !with.isOn(t.plan, cell)); changed != t.plan {
		t.board.host.Edit(changed.Case())
	}
}

// drag does to each cell that it passes what a click would do to the first.
func (t *regionTool) drag(press stage.Press) stage.Drag {
	first := t.spotAt(press.At)
	if first == nowhere {
		return nil
	}
	with := t.brushFor(press)
	before, plan := t.plan, t.plan
	wasOn := with.isOn(plan, first)
	from := press.At
	return func(to paint.Point, dropped bool) {
		t.board.along(from, to, func(at paint.Point) {
			if cell := t.spotAt(at); cell != nowhere && with.isOn(plan, cell) == wasOn {
				plan = with.set(plan, cell, !wasOn)
			}
		})
		from = to
		t.plan = plan
		if plan.Grid() != before.Grid() {
			t.figure = solvers.Figure{} // it was about other numbers
		}
		if dropped && plan != before {
			t.board.host.Edit(plan.Case())
		}
	}
}

func (t *regionTool) key(key fyne.KeyName, _ fyne.KeyModifier) {
	if step, arrow := stage.Arrow(key); arrow {
		t.moveBy(step)
	} else if key == fyne.KeySpace {
		t.toggle(t.brush(t.chosen), model.CellSpot(t.cell()))
	}
}

func (t *regionTool) typed(char rune) {
	switch char {
	case 'p', 'P':
		t.chosen = loopKey
	case 'n', 'N':
		t.chosen = showKey
	case 'l', 'L':
		t.chosen = lockKey
	}
}
