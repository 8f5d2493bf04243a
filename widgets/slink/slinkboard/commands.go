package slinkboard

import (
	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/scene"
	"puzzlebench/widgets/slink/slinkboard/internal/gridedit"
)

var (
	_ scene.Commander = (*board)(nil)
	_ scene.Clipper   = (*board)(nil)
)

type (
	caseEdit = func(c gridedit.Case) gridedit.Case
	// A cellMove says where an edit takes the number in a cell.
	cellMove = func(row, col int) (int, int)
	// An areaEdit changes a case at its selection.
	areaEdit = func(c gridedit.Case, selection gridedit.Area) gridedit.Case
)

func (b *board) Commands() [][]scene.Command {
	selecting := []scene.Command{
		{Label: words.Say("Select all"), Key: "A", Disabled: !b.entering(), Run: b.selectAll},
		b.command(words.Say("Clear"), "", gridedit.Cleared),
	}
	shaping := []scene.Command{
		{Label: words.Say("Insert"), Items: b.insertCommands()},
		{Label: words.Say("Delete"), Items: b.deleteCommands()},
		{Label: words.Say("Turn or mirror"), Items: b.turnCommands()},
	}
	return [][]scene.Command{selecting, shaping}
}

func (b *board) command(label words.Message, key string, edit areaEdit) scene.Command {
	return scene.Command{Label: label, Key: key, Disabled: !b.entering(), Run: func() { b.numbers.editSelection(edit) }}
}

func shifted(command scene.Command) scene.Command {
	command.Shift = true
	return command
}

func disabledIf(condition bool, command scene.Command) scene.Command {
	command.Disabled = command.Disabled || condition
	return command
}

func (b *board) insertCommands() []scene.Command {
	above := func(c gridedit.Case, a gridedit.Area) gridedit.Case { return gridedit.RowInserted(c, a.Row) }
	below := func(c gridedit.Case, a gridedit.Area) gridedit.Case { return gridedit.RowInserted(c, a.Row+a.Rows) }
	left := func(c gridedit.Case, a gridedit.Area) gridedit.Case { return gridedit.ColumnInserted(c, a.Col) }
	right := func(c gridedit.Case, a gridedit.Area) gridedit.Case { return gridedit.ColumnInserted(c, a.Col+a.Cols) }
	tallest := b.grid().Rows() == model.MaxSide
	widest := b.grid().Cols() == model.MaxSide
	return []scene.Command{
		disabledIf(tallest, b.command(words.Say("Insert a row above"), "J", above)),
		disabledIf(tallest, b.command(words.Say("Insert a row below"), "", below)),
		disabledIf(widest, b.command(words.Say("Insert a column to the left"), "K", left)),
		disabledIf(widest, b.command(words.Say("Insert a column to the right"), "", right)),
		{Label: words.Say("Insert cells, shifting right"), Key: "L", Disabled: !b.entering(), Run: b.numbers.insertCells},
	}
}

func (b *board) deleteCommands() []scene.Command {
	rows := func(c gridedit.Case, a gridedit.Area) gridedit.Case { return gridedit.RowsDeleted(c, a.Row, a.Rows) }
	cols := func(c gridedit.Case, a gridedit.Area) gridedit.Case { return gridedit.ColumnsDeleted(c, a.Col, a.Cols) }
	selection := b.numbers.selection()
	return []scene.Command{
		disabledIf(selection.Rows == b.grid().Rows(), shifted(b.command(words.Say("Delete rows"), "J", rows))),
		disabledIf(selection.Cols == b.grid().Cols(), shifted(b.command(words.Say("Delete columns"), "K", cols))),
		shifted(b.command(words.Say("Delete cells, shifting left"), "L", gridedit.CellsDeleted)),
	}
}

func (b *board) turnCommands() []scene.Command {
	turn := func(label words.Message, key string, edit caseEdit, moved cellMove) scene.Command {
		return scene.Command{Label: label, Key: key, Disabled: !b.entering(), Run: func() { b.numbers.turn(edit, moved) }}
	}
	clockwise := func(row, col int) (int, int) { return col, b.grid().Rows() - 1 - row }
	anticlockwise := func(row, col int) (int, int) { return b.grid().Cols() - 1 - col, row }
	mirrored := func(row, col int) (int, int) { return row, b.grid().Cols() - 1 - col }
	flipped := func(row, col int) (int, int) { return b.grid().Rows() - 1 - row, col }
	return []scene.Command{
		turn(words.Say("Turn clockwise"), "R", gridedit.TurnedRight, clockwise),
		shifted(turn(words.Say("Turn anticlockwise"), "R", gridedit.TurnedLeft, anticlockwise)),
		turn(words.Say("Mirror left to right"), "", gridedit.Mirrored, mirrored),
		turn(words.Say("Mirror top to bottom"), "", gridedit.Flipped, flipped),
	}
}

func (b *board) selectAll() {
	b.numbers.selectArea(gridedit.Area{Rows: b.grid().Rows(), Cols: b.grid().Cols()})
	stage.Focus(b)
	b.afterGesture()
	stage.Redraw(&b.Base)
}

// afterGesture tells the host what follows from the cursor and the selection.
func (b *board) afterGesture() {
	b.advise()
	if area := b.numbers.selection(); area.Rows != b.announced.Rows || area.Cols != b.announced.Cols {
		b.announced = area
		b.host.RefreshCommands()
	}
}

func (b *board) HasSelection() bool { return b.entering() }

func (b *board) Copy() string {
	b.numbers.copied = gridedit.Text(gridedit.Block(b.grid(), b.numbers.selection()))
	return b.numbers.copied
}

func (b *board) Cut() string {
	text := b.Copy()
	b.numbers.editSelection(gridedit.Cleared)
	return text
}

func (b *board) Paste(text string) bool {
	if !b.entering() {
		return false
	}
	block, isBlock := gridedit.ReadBlock(text)
	if !isBlock || b.meansAPuzzle(text, block) {
		return false
	}
	at := b.numbers.selection()
	area := gridedit.Area{Rows: block.Rows(), Cols: block.Cols()}
	// The grid grows to hold the block, which moves back rather than pass the limit.
	area.Row = min(at.Row, model.MaxSide-area.Rows)
	area.Col = min(at.Col, model.MaxSide-area.Cols)
	b.numbers.selectArea(area)
	b.host.Edit(gridedit.Pasted(b.scene.Case, block, area.Row, area.Col))
	b.afterGesture()
	stage.Redraw(&b.Base)
	return true
}

// meansAPuzzle reports whether a block from elsewhere is a whole puzzle: a
// judge's file, or any that reads as one while the user has pointed at no cell.
func (b *board) meansAPuzzle(text string, block model.Grid) bool {
	switch {
	case text == b.numbers.copied:
		return false
	case b.numbers.placed:
		return gridedit.IsJudgesFile(block)
	}
	_, err := solvers.Parse(slink.Kind{}, text)
	return err == nil
}
