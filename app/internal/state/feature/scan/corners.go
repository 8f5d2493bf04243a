package scan

import (
	"cmp"
	"context"
	"image"
	"strconv"

	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

const (
	usualSide = 7
	mostSide  = 200
)

// startingFrame is a square in the middle of a picture.
func startingFrame(picture image.Image) solvers.Frame {
	const share = 0.35 // of the shorter side, from the middle
	size := picture.Bounds().Size()
	x, y := float64(size.X)/2, float64(size.Y)/2
	reach := share * float64(min(size.X, size.Y))
	return solvers.Frame{
		Corners: [4]solvers.Pixel{{X: x - reach, Y: y - reach}, {X: x + reach, Y: y - reach}, {X: x + reach, Y: y + reach}, {X: x - reach, Y: y + reach}},
		Size:    solvers.Size{Rows: usualSide, Cols: usualSide},
	}
}

func (r *review[P]) showCorners(title words.Message, frame solvers.Frame) {
	advice := words.Say("Drag the four rings onto the grid's outer corners, and give its size in cells. Scroll to zoom. Keys: 1 to 4 choose a ring, and the arrows move it.")
	rows, cols := strconv.Itoa(frame.Size.Rows), strconv.Itoa(frame.Size.Cols)
	readSize := func() error {
		size, err := parseSize(rows, cols)
		if err == nil {
			frame.Size = size
		}
		return err
	}
	var dialog ui.OpenDialog
	typed := func() {
		if readSize() == nil { // a fault is told when the user goes on
			dialog.Update(advice)
		}
	}
	dialog = r.tab.User.Show(ui.Dialog{
		Title: title, Text: advice, Framing: &ui.Framing{Picture: r.picture, Frame: &frame},
		Form: []ui.Field{
			{Label: words.Say("Rows"), Text: &rows, OnTyped: typed},
			{Label: words.Say("Columns"), Text: &cols, OnTyped: typed},
		},
		Choices: []ui.Choice{ui.CancelThen(r.done), {Label: words.Say("Read the grid"), Check: readSize, Then: func() { r.readFrame(frame) }}},
	})
}

func parseSize(rowsText, colsText string) (solvers.Size, error) {
	rows, rowsErr := ui.ReadNumber(rowsText, words.Say("Rows"), mostSide)
	cols, colsErr := ui.ReadNumber(colsText, words.Say("Columns"), mostSide)
	return solvers.Size{Rows: rows, Cols: cols}, cmp.Or(rowsErr, colsErr)
}

func (r *review[P]) readFrame(frame solvers.Frame) {
	tryAgain := func() { r.showCorners(words.Say("Place the corners"), frame) }
	ui.Await(r.tab.User, ui.Task[solvers.Reading[P]]{
		Title: words.Say("Reading the picture"),
		Work: func(ctx context.Context, _ ui.Progress) (solvers.Reading[P], error) {
			return r.reader.ReadFrame(ctx, r.picture, frame)
		},
		Failed:    func(err error) { r.tab.User.Report(words.Say("The picture could not be read"), err, ui.OK(tryAgain)) },
		Cancelled: tryAgain,
	}, r.replaceShown)
}
