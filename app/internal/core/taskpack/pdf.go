package taskpack

import (
	"bytes"
	"fmt"
	"strings"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"puzzlebench/app/internal/core/render/fonts"
)

// The typefaces, as fpdf is told to name them.
const (
	regular   = "regular"
	bold      = "bold"
	monospace = "monospace"
)

// In points.
const (
	margin         = 56
	titleSize      = 22
	headingSize    = 13
	textSize       = 10
	codeSize       = 9.5
	lineHeight     = 14.5
	codeLineHeight = 11.5
	blockGap       = 5
	codePadding    = 6
)

const codeBackground = 243 // a light grey

// fixedDate stands for the time of writing, so that a package is the same on every run.
var fixedDate = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// A document sets a statement on A4 pages.
type document struct{ *fpdf.Fpdf }

func statementPDF(t task, blocks []block) ([]byte, error) {
	d := newDocument()
	d.SetTitle(t.title, true)
	d.SetFont(bold, "", titleSize)
	d.Write(titleSize, t.title)
	d.Ln(titleSize + blockGap)
	limits := fmt.Sprintf("Time limit: %d s. Memory limit: %d MiB. Read standard input, and write standard output.", limitSeconds, limitMiB)
	d.paragraph(block{style: paragraph, text: limits})
	d.Ln(blockGap)
	for _, b := range blocks {
		switch b.style {
		case heading:
			d.heading(b.text)
		case verbatim:
			d.verbatim(b.text)
		default:
			d.paragraph(b)
		}
	}
	d.sample(t.sample)
	var file bytes.Buffer
	err := d.Output(&file)
	return file.Bytes(), err
}

func newDocument() document {
	d := document{fpdf.New("P", "pt", "A4", "")}
	d.SetCreationDate(fixedDate)
	d.SetModificationDate(fixedDate)
	d.SetCatalogSort(true)
	typefaces := fonts.Files()
	for i, name := range []string{regular, bold, monospace} {
		d.AddUTF8FontFromBytes(name, "", bytes.Clone(typefaces[i])) // fpdf writes into what it is given
	}
	d.SetMargins(margin, margin, margin)
	d.SetAutoPageBreak(true, margin)
	d.SetCellMargin(0)
	d.SetFillColor(codeBackground, codeBackground, codeBackground)
	d.AddPage()
	return d
}

// makeRoom starts a new page unless this one has that much height left.
func (d document) makeRoom(height float64) {
	if _, pageHeight := d.GetPageSize(); d.GetY()+height > pageHeight-margin {
		d.AddPage()
	}
}

func (d document) heading(text string) {
	const linesKeptTogether = 4
	d.makeRoom(linesKeptTogether * lineHeight)
	d.Ln(blockGap)
	d.SetFont(bold, "", headingSize)
	d.Write(lineHeight, text)
	d.Ln(lineHeight + blockGap)
}

func (d document) paragraph(b block) {
	if b.diagram.name != "" {
		const mostLines = 2
		d.makeRoom(mostLines*lineHeight + blockGap + b.diagram.size.Y)
		defer d.diagram(b.diagram)
	}
	for _, span := range b.spans() {
		if span.isCode {
			d.SetFont(monospace, "", codeSize)
		} else {
			d.SetFont(regular, "", textSize)
		}
		d.Write(lineHeight, span.text)
	}
	d.Ln(lineHeight + blockGap)
}

func (d document) diagram(picture diagram) {
	options := fpdf.ImageOptions{ImageType: "png"}
	d.RegisterImageOptionsReader(picture.name, options, bytes.NewReader(picture.png))
	d.ImageOptions(picture.name, margin+lineHeight, d.GetY(), picture.size.X, picture.size.Y, false, options, 0, "")
	d.Ln(picture.size.Y + blockGap)
}

func (d document) textWidth() float64 {
	pageWidth, _ := d.GetPageSize()
	return pageWidth - 2*margin
}

func (d document) verbatim(text string) {
	height := d.boxHeight(text, d.textWidth())
	d.makeRoom(height)
	d.box(text, margin, d.textWidth(), height)
	d.Ln(height + blockGap)
}

// sample sets the input and the answer side by side.
func (d document) sample(sample test) {
	input := strings.TrimSuffix(string(sample.input), "\n")
	answer := strings.TrimSuffix(string(sample.answer), "\n")
	width := (d.textWidth() - blockGap) / 2
	height := max(d.boxHeight(input, width), d.boxHeight(answer, width))
	d.makeRoom(lineHeight + 2*blockGap + height)
	d.Ln(blockGap)
	d.SetFont(bold, "", headingSize)
	d.Cell(width+blockGap, lineHeight, "Sample input")
	d.Cell(width, lineHeight, "Sample output")
	d.Ln(lineHeight + blockGap)
	d.box(input, margin, width, height)
	d.box(answer, margin+width+blockGap, width, height)
}

func (d document) boxHeight(text string, width float64) float64 {
	d.SetFont(monospace, "", codeSize)
	lines := d.SplitText(text, width-2*codePadding)
	return float64(len(lines))*codeLineHeight + 2*codePadding
}

// box draws lines of code at the current height, and does not move on.
func (d document) box(text string, left, width, height float64) {
	top := d.GetY()
	d.Rect(left, top, width, height, "F")
	d.SetFont(monospace, "", codeSize)
	d.SetXY(left+codePadding, top+codePadding)
	d.MultiCell(width-2*codePadding, codeLineHeight, text, "", "L", false)
	d.SetY(top)
}
