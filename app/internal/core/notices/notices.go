// Package notices holds the notices that the program's libraries and fonts require.
package notices

import _ "embed" // for the text

// Text is written by this package's test, from what is linked on each system.
//
//go:embed NOTICES.txt
var Text string
