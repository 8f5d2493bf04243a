package cli_test

import (
	"strings"
	"testing"
)

func TestAnOutputWithNULsIsBadlyLaidOutWhateverItSays(t *testing.T) {
	answer := enterContest(t, "slink")
	for _, output := range []string{answer + "\x00", "wrong\x00\n"} {
		writeFile(t, "out", output)
		for command, want := range map[string]int{
			"check slink in out":                      2,
			"check slink --for testlib in out answer": 2,
			"check slink --for cms in answer out":     0,
		} {
			var said strings.Builder
			status := program.Run(strings.Fields(command), nil, &said, &said)
			if status != want || strings.Count(said.String(), "The output has 1 NUL byte") != 1 {
				t.Errorf("%s on %.20q: status %d, want %d; said %q", command, output, status, want, said.String())
			}
		}
	}
}

func TestNULsInTheJurysAnswerDoNotChangeTheVerdict(t *testing.T) {
	answer := enterContest(t, "slink")
	writeFile(t, "jury", answer+"\x00")
	printed(t, "check slink --for testlib in answer jury")
}
