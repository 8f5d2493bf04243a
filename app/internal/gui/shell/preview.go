package shell

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	base "fyne.io/fyne/v2/theme"

	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/widgets/controls"
)

// The room for the page, which leaves the dialog small enough for the smallest window.
const (
	previewWidth  = 330
	previewHeight = 420
)

// A preview shows a page as it will print.
type preview struct {
	page    func() image.Image
	image   *canvas.Image
	content *fyne.Container
}

func newPreview(page func() image.Image) *preview {
	p := &preview{page: page, image: &canvas.Image{}}
	edge := &canvas.Rectangle{StrokeColor: base.Color(base.ColorNamePlaceHolder), StrokeWidth: 1}
	p.content = container.NewCenter(container.NewStack(p.image, edge))
	return p
}

func (p *preview) beside(parts fyne.CanvasObject) fyne.CanvasObject {
	const partsWidth = 380
	page := controls.Pad(kit.Gutter, kit.AtLeast(previewWidth, previewHeight, p.content))
	return container.NewBorder(nil, nil, nil, page, kit.AtLeast(partsWidth, 0, parts))
}

func (p *preview) update() {
	page := p.page()
	if page == nil || page == p.image.Image {
		return
	}
	size := page.Bounds().Size()
	p.image.Image = page
	p.image.SetMinSize(fyne.NewSize(previewHeight*float32(size.X)/float32(size.Y), previewHeight))
	p.content.Refresh()
}
