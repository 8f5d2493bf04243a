//go:build cgo && !windows && !darwin && (!linux || wayland)

package clipboard

// HasText leaves every paste to Fyne.
func HasText() bool { return true }

// Read finds nothing, since only text is pasted on this system.
func Read() []byte { return nil }
