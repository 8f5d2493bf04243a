package batch

import (
	"fmt"
	"strconv"
	"strings"

	"puzzlebench/solvers"
)

// Listing numbers some lines of an output, and says where in that text a place of the output is.
func Listing(lines []solvers.Line, at solvers.Span) (text string, fault solvers.Span) {
	if len(lines) == 0 {
		return "", solvers.Span{}
	}
	var listing strings.Builder
	digits := len(strconv.Itoa(lines[len(lines)-1].Number))
	margin := digits + 1 // and the bar
	for i, line := range lines {
		fmt.Fprintf(&listing, "%*d│%s\n", digits, line.Number, solvers.Visible(line.Text))
		if line.Number == at.Line {
			fault = solvers.Span{Line: i + 1, Column: margin + at.Column, Width: at.Width}
		}
	}
	return listing.String(), fault
}
