package render

import (
	"bytes"
	"strings"
	"unicode"

	"codeberg.org/go-pdf/fpdf"

	"puzzlebench/widgets/paint"
)

// A pdf is a surface on the current page of a document.
type pdf struct {
	*fpdf.Fpdf
	fonts  paint.Fonts
	loaded [paint.Mono + 1]bool
	alpha  uint8
	dots   dotRow // not yet drawn
	// The font in use. A page is held in memory, so no setting is written twice in a row.
	font     paint.Font
	fontSize float64
}

func newPDF(fonts paint.Fonts, paper Paper) *pdf {
	p := &pdf{Fpdf: fpdf.New("P", "pt", PaperNames()[paper], ""), fonts: fonts, alpha: opaque}
	p.SetAutoPageBreak(false, 0)
	p.SetLineCapStyle("round")
	p.SetLineJoinStyle("round")
	return p
}

func (p *pdf) addPage(draw page) {
	p.AddPage()
	p.alpha = 0 // unknown on a new page, so that the next colour sets it
	draw(p)
	p.endDots()
}

// use starts a shape in a colour.
func (p *pdf) use(c paint.Color, get func() (r, g, b int), set func(r, g, b int)) {
	p.endDots()
	if r, g, b := get(); r != int(c.R) || g != int(c.G) || b != int(c.B) {
		set(int(c.R), int(c.G), int(c.B))
	}
	if c.A != p.alpha {
		p.alpha = c.A
		p.SetAlpha(float64(c.A)/opaque, "Normal")
	}
}

// useInk starts a text in a colour.
func (p *pdf) useInk(ink paint.Color) {
	p.use(ink, p.GetTextColor, p.SetTextColor)
	p.use(ink, p.GetFillColor, p.SetFillColor) // if the two differ, fpdf writes the colour with each text
}

func (p *pdf) useFont(font paint.Font, size float64) {
	if font == p.font && size == p.fontSize {
		return
	}
	p.font = font
	p.fontSize = size
	name := [...]string{"regular", "bold", "mono"}[font]
	if !p.loaded[font] {
		p.loaded[font] = true
		p.AddUTF8FontFromBytes(name, "", bytes.Clone(p.fonts[font])) // fpdf writes into what it is given
	}
	p.SetFont(name, "", size)
}

func (p *pdf) trace(points []paint.Point) {
	for i, at := range points {
		if i == 0 {
			p.MoveTo(at.X, at.Y)
		} else {
			p.LineTo(at.X, at.Y)
		}
	}
}

func (p *pdf) Rect(topLeft, bottomRight paint.Point, fill paint.Color) {
	p.Polygon([]paint.Point{topLeft, {X: bottomRight.X, Y: topLeft.Y}, bottomRight, {X: topLeft.X, Y: bottomRight.Y}}, fill)
}

func (p *pdf) Polygon(corners []paint.Point, fill paint.Color) {
	p.use(fill, p.GetFillColor, p.SetFillColor)
	p.trace(corners)
	p.DrawPath("F")
}

func (p *pdf) Disc(centre paint.Point, radius float64, fill paint.Color) {
	if radius <= largestDot {
		p.addDot(centre, radius, fill)
		return
	}
	p.use(fill, p.GetFillColor, p.SetFillColor)
	p.Circle(centre.X, centre.Y, radius, "F")
}

func (p *pdf) Line(width float64, ink paint.Color, points ...paint.Point) {
	p.use(ink, p.GetDrawColor, p.SetDrawColor)
	if width != p.GetLineWidth() {
		p.SetLineWidth(width)
	}
	p.trace(points)
	p.DrawPath("D")
}

func (p *pdf) Text(text string, centre paint.Point, size float64, font paint.Font, ink paint.Color) {
	text = printable(text)
	p.useFont(font, size)
	p.useInk(ink)
	p.Fpdf.Text(centre.X-p.GetStringWidth(text)/2, centre.Y+size*paint.DigitHeight/2, text)
}

// printable replaces what fpdf cannot encode, such as an emoji in a file name.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= unicode.ReplacementChar || !unicode.IsPrint(r) {
			return '?'
		}
		return r
	}, text)
}
