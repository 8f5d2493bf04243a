package shell

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/widgets/controls"
)

// A preview shows a page as it will print.
type preview struct {
	image *canvas.Image
	page  func() image.Image
}

func newPreview(page func() image.Image) *preview {
	const width, height = 310, 420 // the dialog fits the smallest window
	p := &preview{image: &canvas.Image{FillMode: canvas.ImageFillContain}, page: page}
	p.image.SetMinSize(fyne.NewSize(width, height))
	return p
}

func (p *preview) beside(parts fyne.CanvasObject) fyne.CanvasObject {
	const partsWidth = 380
	return container.NewBorder(nil, nil, nil, controls.Pad(kit.Gutter, p.image), kit.AtLeast(partsWidth, 0, parts))
}

func (p *preview) update() {
	if page := p.page(); page != p.image.Image {
		p.image.Image = page
		p.image.Refresh()
	}
}
