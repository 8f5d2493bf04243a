package photo

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"
)

func TestTheCamerasOrientationCounts(t *testing.T) {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, image.NewGray(image.Rect(0, 0, 40, 10)), nil); err != nil {
		t.Fatal(err)
	}
	const quarterTurn = "\xff\xe1\x00\x22Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	picture, err := Decode(slices.Insert(file.Bytes(), len("\xff\xd8"), []byte(quarterTurn)...))
	if err != nil {
		t.Fatal(err)
	}
	if size := picture.Bounds().Size(); size != image.Pt(10, 40) {
		t.Errorf("the picture is %v", size)
	}
}

func TestTransparentInkGetsPaperThatShowsIt(t *testing.T) {
	for ink, paper := range map[color.Gray]color.Gray{{Y: 0}: {Y: 255}, {Y: 255}: {Y: 0}} {
		drawn := image.NewNRGBA(image.Rect(0, 0, 9, 9))
		drawn.Set(0, 0, ink)
		var file bytes.Buffer
		if err := png.Encode(&file, drawn); err != nil {
			t.Fatal(err)
		}
		picture, err := Decode(file.Bytes())
		if err != nil || color.GrayModel.Convert(picture.At(5, 5)) != paper {
			t.Errorf("ink of %v is not on %v: %v", ink, paper, err)
		}
	}
}

var refused = map[string]string{
	"GIF89a\x10\x27\x10\x27\x00\x00\x00":     "10000 x 10000 pixels",
	"\x89PNG\r\n\x1a\n\x00\x00":              "PNG picture is damaged",
	"RIFF\x00\x00\x00\x00WEBPVP8 ":           "WEBP picture is damaged",
	"BM\x3a\x00\x00\x00\x00\x00\x00\x00\x36": "BMP picture is damaged",
	"RIFF\xc4\x8d\n\x00WEBPVP8 ":             "WEBP picture is damaged",
	"II*\x00\xff\xff\xff\xff":                "TIFF picture is damaged",
	"MM\x00*\x00\x00\x00\x08":                "TIFF picture is damaged",
	"\x00\x00\x00\x18ftypheic":               "HEIC cannot be read",
	"\x00\x00\x00\x1cftypavif":               "AVIF cannot be read",
	"%PDF-1.7\n":                             "PDF cannot be read",
	"\xff\xd8\xff":                           "JPEG picture is damaged",
	"BMO 2019, day 1\n2 2\n":                 "no picture",
	"From my WEBPAGE\n2 2\n":                 "no picture",
	"2 2\n2 2\n2 2\n":                        "no picture",
}

func TestRefusalsNameTheirCause(t *testing.T) {
	for file, want := range refused {
		if _, err := Decode([]byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", file, err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for file := range refused {
		f.Add([]byte(file))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if picture, err := Decode(file); (picture == nil) == (err == nil) {
			t.Errorf("got %v and %v", picture, err)
		}
	})
}

func TestOtherFormatsAreRead(t *testing.T) {
	onePixel, _ := base64.StdEncoding.DecodeString("UklGRhoAAABXRUJQVlA4TA4AAAAvAAAAAAcQEf0PRET/Aw==")
	files := map[string][]byte{"WebP": onePixel}
	for _, format := range []imaging.Format{imaging.BMP, imaging.TIFF} {
		var file bytes.Buffer
		if err := imaging.Encode(&file, imaging.New(1, 1, color.Black), format); err != nil {
			t.Fatal(err)
		}
		files[format.String()] = file.Bytes()
	}
	for format, file := range files {
		picture, err := Decode(file)
		if err != nil || !IsPicture(file[:HeadSize]) || color.GrayModel.Convert(picture.At(0, 0)) != (color.Gray{}) {
			t.Errorf("%s: got %v and %v", format, picture, err)
		}
	}
}

func TestAVeryLargePictureIsHalved(t *testing.T) {
	if size := onPaper(image.NewGray(image.Rect(0, 0, 5000, 3301))).Bounds().Size(); size != image.Pt(2500, 1651) {
		t.Errorf("the picture is %v", size)
	}
}
