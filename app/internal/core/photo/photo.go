// Package photo decodes the pictures that users bring: screenshots, scans and photos.
package photo

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"regexp"
	"slices"
	"strings"

	"github.com/disintegration/imaging"

	"puzzlebench/solvers/words"
)

// HeadSize is how much of a file [IsPicture] needs.
const HeadSize = 12

// mostPixels keeps a small file from filling the memory.
const mostPixels = 50_000_000

// readable are the formats that [Decode] takes.
var readable = []string{"PNG", "JPEG", "GIF"}

// withoutDecoder are the formats that package image does not know, by how their files start.
var withoutDecoder = map[string]*regexp.Regexp{
	"WebP": regexp.MustCompile(`(?s)^RIFF.{1,4}WEBP`), // four bytes, which may spell fewer characters
	"HEIC": regexp.MustCompile(`(?s)^....ftyphei`),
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
	if !slices.Contains(readable, format) {
		return nil, words.Say("{format} cannot be read; save the picture as PNG, JPEG or GIF", format)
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
