// Package fonts holds copies of the fonts that Fyne gives the window, so that
// the commands can draw the same pictures without linking Fyne.
package fonts

import _ "embed" // for the font files

var (
	//go:embed NotoSans-Regular.ttf
	regular []byte
	//go:embed NotoSans-Bold.ttf
	bold []byte
	//go:embed DejaVuSansMono-Powerline.ttf
	monospace []byte
)

// Files returns the regular, bold and monospace TrueType files.
func Files() [3][]byte { return [...][]byte{regular, bold, monospace} }
