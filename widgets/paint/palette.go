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
}

// RGB returns the opaque colour written 0xRRGGBB.
func RGB(hex uint32) Color {
	return Color{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// Light returns the palette of the light theme.
func Light() *Palette {
	return &Palette{
		Paper: RGB(0xfbfaf7), Ink: RGB(0x1f2633), Muted: RGB(0x667085), Faint: RGB(0xe2e3e4),
		Accent: RGB(0x2361c9), Tint: RGB(0xe1ecfb), Cursor: RGB(0xdd7711), Amber: RGB(0xf0ba55),
		Good: RGB(0x15803d), Fault: RGB(0xc92a2a), Trial: RGB(0x8b3fc9),
		White: RGB(0xffffff), Black: RGB(0x262c38), Hub: RGB(0xffffff),
		Digits: [...]Color{
			RGB(0xdde1e7), RGB(0xf7c99f), RGB(0xb3daf3), RGB(0xb7e4cd), RGB(0xf6eba4),
			RGB(0xcbc2ee), RGB(0xf2bbb6), RGB(0x9fe0e2), RGB(0xf3c4e6), RGB(0xd3e3a0),
		},
	}
}

// Dark returns the palette of the dark theme.
func Dark() *Palette {
	return &Palette{
		Paper: RGB(0x1b1f27), Ink: RGB(0xe9ecf2), Muted: RGB(0x939db0), Faint: RGB(0x303643),
		Accent: RGB(0x6ea5ff), Tint: RGB(0x22324e), Cursor: RGB(0xf5a142), Amber: RGB(0xc9922b),
		Good: RGB(0x5bd38a), Fault: RGB(0xff7b72), Trial: RGB(0xcd9bf7),
		White: RGB(0xf1f3f7), Black: RGB(0x0b0d12), Hub: RGB(0x1b1f27),
		Digits: [...]Color{
			RGB(0x4b5363), RGB(0x8c572a), RGB(0x2c5f8a), RGB(0x2b6e50), RGB(0x776a1e),
			RGB(0x5a4b9c), RGB(0x91423e), RGB(0x1b6b72), RGB(0x854277), RGB(0x546d22),
		},
	}
}

// Print returns the palette of exported pictures: the light one, on white.
func Print() *Palette {
	palette := Light()
	palette.Paper = palette.White
	return palette
}
