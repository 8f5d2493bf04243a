//go:build !cgo

package app

import "errors"

func openWindow(details, []string) error {
	return errors.New("this build has only the commands, and no window; see puzzlebench --help")
}
