// Package photo decodes the pictures that users bring: screenshots, scans and photos.
package photo

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"slices"

	"github.com/disintegration/imaging"

	"puzzlebench/solvers/words"
)

// HeadSize is how much of a file [IsPicture] needs.
const HeadSize = 12

// mostPixels keeps a small file from filling the memory.
const mostPixels = 50_000_000

// anyByte stands in a signature for a byte that differs from file to file.
const anyByte = '?'

// A format is known by the bytes at the start of a file.
type format struct {
	name      string
	signature string
	decodes   bool
}

var formats = []format{
	{name: "PNG", signature: "\x89PNG\r\n\x1a\n", decodes: true},
	{name: "JPEG", signature: "\xff\xd8\xff", decodes: true},
	{name: "GIF", signature: "GIF87a", decodes: true},
	{name: "GIF", signature: "GIF89a", decodes: true},
	{name: "BMP", signature: "BM????\x00\x00\x00\x00"},
	{name: "WebP", signature: "RIFF????WEBP"},
	{name: "HEIC", signature: "????ftyphei"},
	{name: "AVIF", signature: "????ftypavif"},
	{name: "TIFF", signature: "II*\x00"},
	{name: "TIFF", signature: "MM\x00*"},
	{name: "PDF", signature: "%PDF-"},
}

func (f format) matches(head []byte) bool {
	start := head[:min(len(head), len(f.signature))]
	return slices.EqualFunc([]byte(f.signature), start, func(want, got byte) bool { return want == anyByte || want == got })
}

func formatOf(head []byte) (format, bool) {
	for _, f := range formats {
		if f.matches(head) {
			return f, true
		}
	}
	return format{}, false
}

// IsPicture reports whether a file starts as a picture does, even one that [Decode] refuses.
func IsPicture(head []byte) bool {
	_, known := formatOf(head)
	return known
}

// Decode returns a picture the right way up, as its camera was held.
func Decode(file []byte) (image.Image, error) {
	format, known := formatOf(file)
	if !known {
		return nil, words.Say("the file is no picture")
	}
	if !format.decodes {
		return nil, words.Say("{format} cannot be read; save the picture as PNG, JPEG or GIF", format.name)
	}
	damaged := func(cause error) error {
		return words.Say("the {format} picture is damaged: {cause}", format.name, cause)
	}
	header, _, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return nil, damaged(err)
	}
	if int64(header.Width)*int64(header.Height) > mostPixels {
		return nil, words.Say("the picture has {width} x {height} pixels, expected at most 50 megapixels", header.Width, header.Height)
	}
	picture, err := imaging.Decode(bytes.NewReader(file), imaging.AutoOrientation(true))
	if err != nil {
		return nil, damaged(err)
	}
	return onPaper(picture), nil
}

// onPaper puts what is transparent on white, or on black if the picture is only light ink.
func onPaper(picture image.Image) image.Image {
	if solid, knows := picture.(interface{ Opaque() bool }); knows && solid.Opaque() {
		return picture
	}
	paper := image.White
	if isLightInk(picture) {
		paper = image.Black
	}
	bounds := picture.Bounds()
	flat := image.NewRGBA(bounds)
	draw.Draw(flat, bounds, paper, image.Point{}, draw.Src)
	draw.Draw(flat, bounds, picture, bounds.Min, draw.Over)
	return flat
}

// isLightInk reports whether a picture is mostly transparent, and the rest mostly light.
func isLightInk(picture image.Image) bool {
	const step = 3    // pixels between samples
	const half = 0x80 // of a channel's range
	var transparent, light, dark int
	bounds := picture.Bounds()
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
