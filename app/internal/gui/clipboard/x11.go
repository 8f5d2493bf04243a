//go:build cgo && linux && !wayland

package clipboard

// #cgo pkg-config: gtk+-3.0 x11
// #include <X11/Xatom.h>
// #include <X11/Xlib.h>
// #include <gtk/gtk.h>
// #include <stdlib.h>
//
// static gboolean lists_text(Display *display, Window window, Atom property) {
// 	Atom type, *formats = NULL, utf8 = XInternAtom(display, "UTF8_STRING", False);
// 	int bits;
// 	unsigned long count = 0, left;
// 	XGetWindowProperty(display, window, property, 0, 1024, True, XA_ATOM, &type, &bits, &count, &left, (unsigned char **)&formats);
// 	gboolean found = FALSE;
// 	for (unsigned long i = 0; bits == 32 && i < count; i++) {
// 		found |= formats[i] == utf8 || formats[i] == XA_STRING;
// 	}
// 	XFree(formats);
// 	return found;
// }
//
// static gboolean offers_text(Display *display, int milliseconds) {
// 	static Window asker; // never destroyed, since an answer may come late
// 	if (!asker) {
// 		asker = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
// 	}
// 	XEvent event;
// 	while (XCheckTypedWindowEvent(display, asker, SelectionNotify, &event)) {} // late answers
// 	Atom targets = XInternAtom(display, "TARGETS", False);
// 	XConvertSelection(display, XInternAtom(display, "CLIPBOARD", False), targets, targets, asker, CurrentTime);
// 	for (; milliseconds > 0; milliseconds--, g_usleep(1000)) {
// 		if (XCheckTypedEvent(display, SelectionRequest, &event)) { // the owner is this window, which copies only text
// 			XPutBackEvent(display, &event);
// 			return TRUE;
// 		}
// 		if (XCheckTypedWindowEvent(display, asker, SelectionNotify, &event)) {
// 			return event.xselection.property != None && lists_text(display, asker, targets);
// 		}
// 	}
// 	return FALSE;
// }
//
// static GtkSelectionData *contents(char *format) {
// 	GtkClipboard *clipboard = gtk_clipboard_get(GDK_SELECTION_CLIPBOARD);
// 	GdkAtom target = gdk_atom_intern(format, FALSE);
// 	free(format);
// 	return gtk_clipboard_wait_is_target_available(clipboard, target) ? gtk_clipboard_wait_for_contents(clipboard, target) : NULL;
// }
import "C"

import (
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// HasText asks the owner for its formats. Fyne would wait for a silent owner for ever.
func HasText() bool {
	const patience = 150 // milliseconds; a slower owner is left to Read
	return C.offers_text((*C.Display)(unsafe.Pointer(glfw.GetX11Display())), patience) != 0
}

// Read needs GTK to have been started on this thread.
func Read() []byte {
	for _, format := range []string{"UTF8_STRING", "image/png", "image/jpeg", "image/webp", "image/bmp", "image/tiff", "image/gif", "text/uri-list", "STRING"} {
		if data := C.contents(C.CString(format)); data != nil && C.gtk_selection_data_get_length(data) > 0 {
			return C.GoBytes(unsafe.Pointer(C.gtk_selection_data_get_data(data)), C.gtk_selection_data_get_length(data))
		}
	}
	return nil
}
