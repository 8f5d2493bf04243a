//go:build cgo

package chooser

import (
	"net/url"
	"os"
	"path/filepath"
)

// existingFolder returns the last folder if it still exists, or else the working
// folder or the home folder. Given none, GTK would show its list of recent files.
func existingFolder(last string) string {
	working, _ := os.Getwd() // a folder that is not known is "", which is passed over
	home, _ := os.UserHomeDir()
	if working == filepath.Dir(working) { // the root, where some desktops start programs
		working = home
	}
	for _, folder := range []string{last, working, home} {
		if info, err := os.Stat(folder); err == nil && info.IsDir() {
			return folder
		}
	}
	return ""
}

// startFolder spells a folder for the dialogs of a system. Those of macOS parse
// it as a URL, and ignore a path that has a space in it.
func startFolder(system, folder string) string {
	if system != "darwin" || folder == "" {
		return folder
	}
	address := url.URL{Scheme: "file", Path: folder}
	return address.String()
}
