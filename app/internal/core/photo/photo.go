// Package photo decodes the pictures that users bring: screenshots, scans and photos.
package photo

import (
	"bytes"
	"image"
	"image/color"
	"regexp"
	"runtime"
	"strings"

	"golang.org/x/image/draw"
	_ "golang.org/x/image/webp" // imaging registers the other formats

	"puzzlebench/solvers/words"
)

// HeadSize is how much of a file [IsPicture] needs.
const HeadSize = 16

const (
	// mostPixels keeps a small file from filling the memory. Phones call this 50 megapixels.
	mostPixels = 8192 * 6144
	// mostKept is how many pixels a picture may have before its sides are halved.
	mostKept = 16_000_000
)

// withoutDecoder are the formats that cannot be read, by how their files start.
var withoutDecoder = map[string]*regexp.Regexp{
	"HEIC": regexp.MustCompile(`(?s)^....ftyp(hei|mif1)`),
	"AVIF": regexp.MustCompile(`(?s)^....ftypavif`),
	"PDF":  regexp.MustCompile(`^%PDF-`),
}

// formatOf names a file's format, or returns "" if it is no picture.
func formatOf(file []byte) string {
	head := file[:min(len(file), HeadSize)]
	for name, start := range withoutDecoder {
		if start.Match(head) {
			return name
		}
	}
	_, name, _ := image.DecodeConfig(bytes.NewReader(head)) // the head is too short for more than the name
	return strings.ToUpper(name)
}

// IsPicture reports whether a file starts as a picture does, even one that [Decode] refuses.
func IsPicture(head []byte) bool { return formatOf(head) != "" }

// Decode returns a picture the right way up, as its camera was held.
func Decode(file []byte) (image.Image, error) {
	format := formatOf(file)
	if format == "" {
		return nil, words.Say("the file is no picture")
	}
	if withoutDecoder[format] != nil {
		return nil, words.Say("{format} cannot be read; take a screenshot of the puzzle, or save it as PNG or JPEG", format)
	}
	damaged := func(cause error) error {
		return words.Say("the {format} picture is damaged: {cause}", format, cause)
	}
	header, _, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return nil, damaged(err)
	}
	if int64(header.Width)*int64(header.Height) > mostPixels {
		return nil, words.Say("the picture has {width} x {height} pixels, expected at most 50 megapixels", header.Width, header.Height)
	}
	picture, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, damaged(err)
	}
	picture = onPaper(picture)
	if header.Width*header.Height > mostKept {
		runtime.GC() // now, before reading adds to the hundreds of megabytes that the whole picture took
	}
	return upright(picture, file), nil
}

// onPaper puts what is transparent on white, or on black if the picture is only light ink.
// It also halves the sides of a very large picture.
func onPaper(picture image.Image) image.Image {
	size := picture.Bounds().Size()
	if size.X*size.Y > mostKept {
		size = size.Add(image.Pt(1, 1)).Div(2)
	} else if solid, knows := picture.(interface{ Opaque() bool }); knows && solid.Opaque() {
		return picture
	}
	paper := image.White
	if isLightInk(picture) {
		paper = image.Black
	}
	flat := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(flat, flat.Rect, paper, image.Point{}, draw.Src)
	draw.ApproxBiLinear.Scale(flat, flat.Rect, picture, picture.Bounds(), draw.Over, nil)
	return flat
}

// isLightInk reports whether a picture is mostly transparent, and the rest mostly light.
func isLightInk(picture image.Image) bool {
	const half = 0x80 // of a channel's range
	var transparent, light, dark int
	bounds := picture.Bounds()
	step := 3 + bounds.Dx()*bounds.Dy()/mostKept // pixels between samples
	for y := bounds.Min.Y; y < bounds.Max.Y; y += step {
		for x := bounds.Min.X; x < bounds.Max.X; x += step {
			pixel := color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA)
			switch {
			case pixel.A < half:
				transparent++
			case pixel.G < half:
				dark++
			default:
				light++
			}
		}
	}
	return transparent > light+dark && light > dark
}
