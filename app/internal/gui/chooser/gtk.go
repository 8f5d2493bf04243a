//go:build cgo && linux

package chooser

// The dialog package starts GTK while Go initialises, in every process. Only a
// dialog's child needs it: elsewhere GTK would slow the start, and complain of
// a locale that is not installed. A C constructor runs early enough to stop that.

// #cgo pkg-config: gtk+-3.0
// #include <gtk/gtk.h>
// #include <stdlib.h>
//
// __attribute__((constructor)) static void keep_gtk_idle(void) {
// 	if (!getenv("PUZZLEBENCH_FILE_DIALOG")) {
// 		gtk_disable_setlocale();
// 		gdk_set_allowed_backends("none");
// 	}
// }
import "C"
