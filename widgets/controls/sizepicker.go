package controls

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/resources/translate"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A SizePicker is a button that shows a grid's size, and opens to point at another or type it.
type SizePicker struct {
	Button
	value    solvers.Size
	mostSide int
	warning  func(size solvers.Size) words.Message
	chosen   func(size solvers.Size)
}

// NewSizePicker returns a picker. It shows a new size only once chosen calls
// [SizePicker.SetValue]. Before a size is chosen, warning says what that would lose, if anything.
func NewSizePicker(mostSide int, warning func(solvers.Size) words.Message, chosen func(solvers.Size)) *SizePicker {
	p := &SizePicker{mostSide: mostSide, warning: warning, chosen: chosen}
	p.Icon = theme.GridIcon()
	p.Tip = translate.Say("Change the number of rows and columns")
	p.OnTapped = p.open
	p.ExtendBaseWidget(p)
	return p
}

// SetValue changes the size shown.
func (p *SizePicker) SetValue(size solvers.Size) {
	if p.value != size {
		p.value = size
		p.SetText(fmt.Sprintf("%d × %d", size.Rows, size.Cols))
	}
}

// typedSize takes any sign between the sides, since not every keyboard has an x.
var typedSize = regexp.MustCompile(`^\s*(\d+)(?:[^\d-]+(\d+))?[^\d-]*$`)

// read takes rows and columns, or one number for a square.
func (p *SizePicker) read(text string) (size solvers.Size, ok bool) {
	sides := typedSize.FindStringSubmatch(text)
	if sides == nil {
		return size, false
	}
	rows, rowsErr := strconv.Atoi(sides[1])
	cols, colsErr := strconv.Atoi(cmp.Or(sides[2], sides[1]))
	ok = rowsErr == nil && colsErr == nil && min(rows, cols) >= 1 && max(rows, cols) <= p.mostSide
	return solvers.Size{Rows: rows, Cols: cols}, ok
}

// A sizePopUp is an open picker.
type sizePopUp struct {
	picker           *SizePicker
	popUp            *widget.PopUp
	field            *sizeField
	chart            *sizeChart
	caption, warning *widget.Label
}

func (p *SizePicker) open() {
	s := &sizePopUp{picker: p, caption: widget.NewLabel(""), warning: widget.NewLabel("")}
	s.caption.TextStyle.Bold = true
	s.warning.Importance = widget.DangerImportance
	s.warning.Truncation = fyne.TextTruncateEllipsis
	s.chart = newSizeChart(s.preview, s.previewTyped, s.choose)
	s.field = newSizeField(func() { s.popUp.Hide() })
	s.field.OnChanged = func(string) { s.previewTyped() }
	// Not on each key: on the way to 12, the 1 would cut the grid down.
	s.field.OnSubmitted = func(string) { s.chooseTyped() }
	s.field.SetText(p.Text)

	typing := container.NewBorder(nil, nil, nil, NewButton(translate.Say("OK"), nil, s.chooseTyped), s.field)
	content := container.NewVBox(typing, s.caption, s.chart, s.warning)
	s.popUp = widget.NewPopUp(Pad(theme.Padding(), content), fyne.CurrentApp().Driver().CanvasForObject(p))
	s.popUp.ShowAtRelativePosition(fyne.NewPos(0, p.Size().Height+theme.Padding()), p)
	s.popUp.Canvas.Focus(s.field)
}

func (s *sizePopUp) preview(size solvers.Size) {
	rows := words.Count(size.Rows, "{n} row", "{n} rows")
	cols := words.Count(size.Cols, "{n} column", "{n} columns")
	s.caption.SetText(translate.Message(rows) + " × " + translate.Message(cols))
	s.warning.SetText(translate.Message(s.picker.warning(size)))
	s.chart.light(size)
}

func (s *sizePopUp) previewTyped() {
	if size, ok := s.picker.read(s.field.Text); ok {
		s.preview(size)
		return
	}
	s.caption.SetText(translate.Say("Type a size, such as 8x10."))
	s.warning.SetText(translate.Say("A side can be 1 to {most}.", s.picker.mostSide))
	s.chart.light(solvers.Size{})
}

func (s *sizePopUp) chooseTyped() {
	if size, ok := s.picker.read(s.field.Text); ok {
		s.choose(size)
	}
}

func (s *sizePopUp) choose(size solvers.Size) {
	s.popUp.Hide()
	s.picker.chosen(size)
}

// A sizeField keeps Escape from the window, to close the pop-up.
type sizeField struct {
	Field
	escaped func()
}

func newSizeField(escaped func()) *sizeField {
	f := &sizeField{escaped: escaped}
	f.ExtendBaseWidget(f)
	return f
}

func (f *sizeField) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape {
		f.escaped()
	} else {
		f.Entry.TypedKey(event)
	}
}
