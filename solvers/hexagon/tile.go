package hexagon

import (
	"strings"

	"puzzlebench/solvers"
)

// ParseTile reads a text that is one tile and nothing more, written as a line
// of a file is. A question mark is a side with no digit yet.
func ParseTile(text string) (tile Tile, ok bool) {
	const draft = true
	lines := solvers.NewLines(strings.NewReader(text))
	line, _ := lines.Next()
	tile, err := readTile(line, 0, draft)
	_, more := lines.Next()
	return tile, err == nil && !more && lines.Err() == nil
}
