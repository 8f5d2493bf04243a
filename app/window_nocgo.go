//go:build !cgo

package app

import "errors"

func serveDialog([]string) (status int, served bool) { return 0, false }

func openWindow(details, []string) error {
	return errors.New("this build has only the commands, and no window; see puzzlebench --help")
}
