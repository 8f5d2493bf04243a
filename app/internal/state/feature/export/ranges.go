package export

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"puzzlebench/solvers/words"
)

var dash = regexp.MustCompile(`\s*[-–]\s*`)

// readRanges reads a choice such as "1-3, 7" among so many cases, and returns
// their indexes in that order, each once. No choice means all.
func readRanges(text string, cases int) (indexes []int, err error) {
	ranges := strings.FieldsFunc(dash.ReplaceAllString(text, "-"), func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	if len(ranges) == 0 {
		ranges = []string{"1-" + strconv.Itoa(cases)}
	}
	taken := make([]bool, cases)
	for _, part := range ranges {
		from, to, isRange := strings.Cut(part, "-")
		if !isRange {
			to = from
		}
		first, firstErr := strconv.Atoi(from)
		last, lastErr := strconv.Atoi(to)
		if firstErr != nil || lastErr != nil || first < 1 || last < first || last > cases {
			return nil, words.Say("Choose puzzles from 1 to {most}, with commas and ranges such as 1-3, 7.", cases)
		}
		for i := first - 1; i < last; i++ {
			if !taken[i] {
				taken[i] = true
				indexes = append(indexes, i)
			}
		}
	}
	return indexes, nil
}
