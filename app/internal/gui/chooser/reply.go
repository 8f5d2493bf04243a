//go:build cgo

package chooser

import (
	"errors"
	"os/exec"
	"strings"
)

// readReply makes sense of how a child ended. It prints the path or, if it
// fails, the cause. One that crashed has only its standard error to show.
func readReply(output []byte, err error) (path string, _ error) {
	exit, failed := errors.AsType[*exec.ExitError](err)
	switch {
	case !failed:
		return string(output), err
	case len(output) > 0:
		return "", errors.New(string(output))
	case len(exit.Stderr) > 0:
		firstLine, _, _ := strings.Cut(strings.TrimSpace(string(exit.Stderr)), "\n")
		return "", errors.New(firstLine)
	}
	return "", err
}
