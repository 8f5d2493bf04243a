//go:build linux

package endtoend

import (
	"bytes"
	"encoding/binary"
	"image"
	"os"

	"puzzlebench/widgets/paint"
)

// A screenshot is the whole screen. Places in it are those of the pointer.
type screenshot struct{ *image.NRGBA }

// xwdHeader is the start of the file in which Xvfb keeps its screen.
type xwdHeader struct {
	Size          uint32
	_             [3]uint32
	Width, Height uint32
	_             [6]uint32
	BytesPerRow   uint32
	_             [6]uint32
	Colors        uint32
}

const (
	xwdColorSize = 12 // of an entry in the table between the header and the pixels
	xwdPixelSize = 4
)

func (d *desktop) screenshot() screenshot {
	d.Helper()
	file, err := os.ReadFile(d.path("Xvfb_screen0"))
	d.check(err)
	var header xwdHeader
	d.check(binary.Read(bytes.NewReader(file), binary.BigEndian, &header))
	pixels := file[header.Size+header.Colors*xwdColorSize:]
	picture := image.NewNRGBA(image.Rect(0, 0, int(header.Width), int(header.Height)))
	for y := range int(header.Height) {
		for x := range int(header.Width) {
			pixel := pixels[y*int(header.BytesPerRow)+x*xwdPixelSize:]
			blue, green, red := pixel[0], pixel[1], pixel[2]
			picture.SetNRGBA(x, y, paint.Color{R: red, G: green, B: blue, A: 0xff})
		}
	}
	return screenshot{picture}
}

// A stripe is a stretch of one colour, one pixel high.
type stripe struct {
	image.Rectangle
	color paint.Color
}

// stripes returns those of row y in an area that have at least a width, from the left.
func (s screenshot) stripes(area image.Rectangle, y, leastWidth int) (found []stripe) {
	for start := area.Min.X; start < area.Max.X; {
		color := s.NRGBAAt(start, y)
		end := start + 1
		for end < area.Max.X && s.NRGBAAt(end, y) == color {
			end++
		}
		if end-start >= leastWidth {
			found = append(found, stripe{image.Rect(start, y, end, y+1), color})
		}
		start = end
	}
	return found
}

// boxAround returns the smallest box that holds an area's stripes of a colour.
func (s screenshot) boxAround(area image.Rectangle, color paint.Color, leastWidth int) (box image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for _, stripe := range s.stripes(area, y, leastWidth) {
			if stripe.color == color {
				box = box.Union(stripe.Rectangle)
			}
		}
	}
	return box
}

func middle(box image.Rectangle) image.Point { return box.Min.Add(box.Max).Div(2) }
