package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/widgets/controls"
	"puzzlebench/widgets/scanview"
)

// newPicture returns the widget for a dialog's picture, or nil if it has none.
func newPicture(described ui.Dialog) scanview.Widget {
	switch {
	case described.Scan != nil:
		return scanview.NewCells(described.Scan)
	case described.Framing != nil:
		return scanview.NewCorners(described.Framing.Picture, described.Framing.Frame)
	}
	return nil
}

// besidePicture gives the picture all the room that a column of the other parts leaves.
func besidePicture(picture, parts fyne.CanvasObject) fyne.CanvasObject {
	const partsWidth = 270
	return container.NewBorder(nil, nil, nil, kit.AtLeast(partsWidth, 0, container.NewVScroll(parts)), controls.Pad(kit.Gutter, picture))
}
