package photo

import (
	"bytes"
	"image"

	"github.com/disintegration/imaging"
)

// orientationEntries start the Exif entry that says how the camera was held, in each byte order.
var orientationEntries = [...]string{"\x01\x12\x00\x03\x00\x00\x00\x01\x00", "\x12\x01\x03\x00\x01\x00\x00\x00"}

// turns are by that entry's value.
var turns = map[byte]func(image.Image) *image.NRGBA{
	2: imaging.FlipH, 3: imaging.Rotate180, 4: imaging.FlipV,
	5: imaging.Transpose, 6: imaging.Rotate270, 7: imaging.Transverse, 8: imaging.Rotate90,
}

// upright turns a picture as its file says. Package imaging does that only while it
// decodes, which for 50 megapixels takes 200 MB more than after halving.
func upright(picture image.Image, file []byte) image.Image {
	const firstDirectory = 512 // bytes, within which the main picture's entries lie
	_, exif, _ := bytes.Cut(file, []byte("Exif\x00\x00"))
	exif = exif[:min(len(exif), firstDirectory)]
	for _, entry := range orientationEntries {
		if _, value, _ := bytes.Cut(exif, []byte(entry)); len(value) > 0 && turns[value[0]] != nil {
			return turns[value[0]](picture)
		}
	}
	return picture
}
