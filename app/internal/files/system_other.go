//go:build !unix

package files

import (
	"io/fs"
	"os"
)

// copyAccess has nothing to do on Windows, where a file inherits its folder's rights.
func copyAccess(*os.File, fs.FileInfo) {}

// syncFolder has nothing to do on Windows, where the rename itself is written through.
func syncFolder(string) error { return nil }
