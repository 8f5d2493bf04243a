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
//
// static gboolean go_to_folder(gpointer folder) {
// 	GList *windows = gtk_window_list_toplevels();
// 	for (GList *window = windows; window; window = window->next) {
// 		if (GTK_IS_FILE_CHOOSER(window->data)) {
// 			gtk_file_chooser_set_current_folder(window->data, folder);
// 		}
// 	}
// 	g_list_free(windows);
// 	free(folder);
// 	return G_SOURCE_REMOVE;
// }
//
// static void go_to_folder_soon(char *folder) { g_idle_add_full(G_PRIORITY_HIGH, go_to_folder, folder, NULL); }
import "C"

// steerFolderDialog sends the coming dialog to a folder as soon as it runs.
// The dialog package drops the start folder of that dialog on Linux.
func steerFolderDialog(folder string) { C.go_to_folder_soon(C.CString(folder)) }
