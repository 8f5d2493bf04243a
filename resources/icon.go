// Package resources is what the program shows that is not code.
package resources

import _ "embed"

// Icon is icon.svg as a PNG file, which is what packagers take.
//
//go:embed icon.png
var Icon []byte
