package paint

// A Palette is the colours of the boards.
type Palette struct {
	Paper  Color // behind everything
	Ink    Color // numbers
	Muted  Color // labels, dots, board lines
	Faint  Color // guides and empty places
	Accent Color // the loop, hover and selection
	Tint   Color // inside the loop
	Cursor Color // where the keyboard is
	Amber  Color // mills, and what an argument rests on
	Good   Color // what is decided or done
	Fault  Color // mistakes
	Trial  Color // suppositions
	White  Color // light pieces
	Black  Color // dark pieces
	Hub    Color // the middle of a tile
	Digits [10]Color
	// Stretches tell lines apart. None is near the colour of a fault.
	Stretches [7]Color
}

// rgb returns the opaque colour written 0xRRGGBB.
func rgb(hex uint32) Color {
	return Color{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: opaque}
}

// Light returns the palette of the light theme.
func Light() *Palette {
	return &Palette{
		Paper: rgb(0xfbfaf7), Ink: rgb(0x1f2633), Muted: rgb(0x545d70), Faint: rgb(0xe2e3e4),
		Accent: rgb(0x2361c9), Tint: rgb(0xe1ecfb), Cursor: rgb(0xdd7711), Amber: rgb(0xf0ba55),
		Good: rgb(0x15803d), Fault: rgb(0xc92a2a), Trial: rgb(0x8b3fc9),
		White: rgb(0xffffff), Black: rgb(0x262c38), Hub: rgb(0xffffff),
		Digits: [...]Color{
			rgb(0xdde1e7), rgb(0xf7c99f), rgb(0xb3daf3), rgb(0xb7e4cd), rgb(0xf6eba4),
			rgb(0xcbc2ee), rgb(0xf2bbb6), rgb(0x9fe0e2), rgb(0xf3c4e6), rgb(0xd3e3a0),
		},
		Stretches: [...]Color{
			rgb(0x2361c9), rgb(0xb86e00), rgb(0x0b8f8f), rgb(0xb8449c), rgb(0x5f8a14), rgb(0x6f4fd1), rgb(0x6b4a35),
		},
	}
}

// Dark returns the palette of the dark theme.
func Dark() *Palette {
	return &Palette{
		Paper: rgb(0x1b1f27), Ink: rgb(0xe9ecf2), Muted: rgb(0xa0aabc), Faint: rgb(0x303643),
		Accent: rgb(0x6ea5ff), Tint: rgb(0x22324e), Cursor: rgb(0xf5a142), Amber: rgb(0xb98526),
		Good: rgb(0x5bd38a), Fault: rgb(0xff7b72), Trial: rgb(0xcd9bf7),
		White: rgb(0xf1f3f7), Black: rgb(0x0b0d12), Hub: rgb(0x1b1f27),
		Digits: [...]Color{
			rgb(0x4b5363), rgb(0x8c572a), rgb(0x2c5f8a), rgb(0x2b6e50), rgb(0x776a1e),
			rgb(0x5a4b9c), rgb(0x91423e), rgb(0x1b6b72), rgb(0x854277), rgb(0x546d22),
		},
		Stretches: [...]Color{
			rgb(0x6ea5ff), rgb(0xe8b04a), rgb(0x3fd0c9), rgb(0xee8fd6), rgb(0xa5d257), rgb(0xab94ff), rgb(0xcdb8a3),
		},
	}
}

// Print returns the palette of exported pictures: the light one, on white.
func Print() *Palette {
	palette := Light()
	palette.Paper = palette.White
	palette.Muted = palette.Ink // a printer breaks a small grey dot up into specks
	return palette
}
