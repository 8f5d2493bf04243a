//go:build cgo && !windows && !darwin

package chooser

// #cgo LDFLAGS: -lX11
// #include <X11/Xlib.h>
import "C"

// HasDisplay reports whether windows can be opened. Fyne and GTK both panic if not.
func HasDisplay() bool {
	display := C.XOpenDisplay(nil)
	if display != nil {
		C.XCloseDisplay(display)
	}
	return display != nil
}
