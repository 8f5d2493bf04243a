//go:build cgo && (windows || darwin)

package chooser

// HasDisplay reports whether windows can be opened.
func HasDisplay() bool { return true }
