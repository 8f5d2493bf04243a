package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
	base "fyne.io/fyne/v2/theme"
)

// WrappingRow lays buttons out in as many rows as they need at a width, so
// that long labels never widen what holds them.
func WrappingRow(width float32) fyne.Layout { return wrappingRow{width} }

type wrappingRow struct{ width float32 }

func (w wrappingRow) rows(buttons []fyne.CanvasObject) (rows []fyne.CanvasObject) {
	var last *fyne.Container
	for _, button := range buttons {
		if last == nil || last.MinSize().Width+base.Padding()+button.MinSize().Width > w.width {
			last = &fyne.Container{Layout: layout.NewHBoxLayout()}
			rows = append(rows, last)
		}
		last.Objects = append(last.Objects, button)
	}
	return rows
}

func (w wrappingRow) MinSize(buttons []fyne.CanvasObject) fyne.Size {
	return layout.NewVBoxLayout().MinSize(w.rows(buttons))
}

func (w wrappingRow) Layout(buttons []fyne.CanvasObject, size fyne.Size) {
	var at fyne.Position
	for _, row := range w.rows(buttons) {
		least, inRow := row.MinSize(), row.(*fyne.Container).Objects
		spare := (size.Width - least.Width) / float32(len(inRow))
		for _, button := range inRow {
			button.Move(at)
			button.Resize(fyne.NewSize(button.MinSize().Width+spare, least.Height))
			at.X += button.Size().Width + base.Padding()
		}
		at = fyne.NewPos(0, at.Y+least.Height+base.Padding())
	}
}
