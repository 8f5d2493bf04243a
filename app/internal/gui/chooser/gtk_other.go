//go:build cgo && !linux

package chooser

// steerFolderDialog has nothing to do where the dialog package passes the start folder on.
func steerFolderDialog(string) {}
