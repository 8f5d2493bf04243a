//go:build cgo

package chooser

import "net/url"

// startFolder spells a folder for the dialogs of a system. Those of macOS parse
// it as a URL, and ignore a path that has a space in it.
func startFolder(system, folder string) string {
	if system != "darwin" || folder == "" {
		return folder
	}
	address := url.URL{Scheme: "file", Path: folder}
	return address.String()
}
