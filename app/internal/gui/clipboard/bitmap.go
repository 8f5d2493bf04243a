package clipboard

import (
	"encoding/binary"
	"slices"
)

// bitmapFile makes a BMP file of a bitmap from the clipboard of Windows, or returns nil if it is none.
func bitmapFile(bitmap []byte) []byte {
	const fileHeader, header, masks, colorSize = 14, 40, 12, 4 // sizes in bytes
	const bitsAt, compressionAt, colorsAt = 14, 16, 32         // places in the header
	const plain, masked = 0, 3                                 // compressions
	if len(bitmap) < header {
		return nil
	}
	order := binary.LittleEndian
	bits, colors := order.Uint16(bitmap[bitsAt:]), order.Uint32(bitmap[colorsAt:])
	if bits <= 8 && colors == 0 {
		colors = 1 << bits
	}
	// A screenshot has masks that only spell out the usual order of colours, and the decoder refuses them.
	if bits == 32 && order.Uint32(bitmap[compressionAt:]) == masked && len(bitmap) >= header+masks {
		bitmap = slices.Concat(bitmap[:header], bitmap[header+masks:])
		order.PutUint32(bitmap[compressionAt:], plain)
	}
	file := order.AppendUint32([]byte("BM"), uint32(fileHeader+len(bitmap)))
	file = order.AppendUint32(file, 0)
	file = order.AppendUint32(file, fileHeader+order.Uint32(bitmap)+colors*colorSize)
	return append(file, bitmap...)
}
