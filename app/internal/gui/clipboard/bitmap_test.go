package clipboard

import (
	"bytes"
	"encoding/binary"
	"image/color"
	"testing"

	"golang.org/x/image/bmp"
)

func TestAScreenshotOfWindowsBecomesAnOpaqueFile(t *testing.T) {
	bitmap, err := binary.Append(nil, binary.LittleEndian, []uint32{
		40, 1, 1, 32<<16 | 1, 3, 4, 0, 0, 0, 0, // the header of one pixel
		0xff0000, 0xff00, 0xff, // the masks
		0x00102030,
	})
	if err != nil {
		t.Fatal(err)
	}
	picture, err := bmp.Decode(bytes.NewReader(bitmapFile(bitmap)))
	if err != nil {
		t.Fatal(err)
	}
	if got := color.NRGBAModel.Convert(picture.At(0, 0)); got != (color.NRGBA{R: 0x10, G: 0x20, B: 0x30, A: 0xff}) {
		t.Errorf("the pixel is %v", got)
	}
	if file := bitmapFile(bitmap[:20]); file != nil {
		t.Errorf("half a header gave %v", file)
	}
}
