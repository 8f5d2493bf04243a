package batch

import (
	"hash/crc32"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/hexagon"
	"puzzlebench/solvers/mill"
	"puzzlebench/solvers/slink"
)

// People write seeds down, so these checksums of released files must never change.
func TestASeedKeepsGivingTheSameFile(t *testing.T) {
	const seed = 7
	slinks := func(level string) string {
		return generated(t, slink.Kind{}, solvers.Order{Level: level, Size: solvers.Size{Rows: 9, Cols: 12}}, seed, 5) + slink.Kind{}.Traits().EndMark
	}
	sets := func(level string) string { return generated(t, hexagon.Kind{}, solvers.Order{Level: level}, seed, 5) }
	position := func(level string) string { return generated(t, mill.Kind{}, solvers.Order{Level: level}, seed, 1) }
	for _, test := range []struct {
		file  func(level string) string
		level string
		want  uint32
	}{
		{slinks, "contest", 0x1fa73eff},
		{slinks, "easy", 0xeb347b60},
		{slinks, "medium", 0x4dd994fa},
		{slinks, "hard", 0x7a09b240},
		{sets, "unique", 0xf24b59a5},
		{sets, "several", 0x049fa95e},
		{sets, "none", 0x6f5b81bd},
		{sets, "stress", 0x0d3996f5},
		{position, "any", 0xef7fcaa2},
		{position, "no-mills", 0x02b2d63e},
		{position, "horizontal", 0xde803f29},
		{position, "disjoint", 0xef7fcaa2},
	} {
		if got := crc32.ChecksumIEEE([]byte(test.file(test.level))); got != test.want {
			t.Errorf("level %s has checksum %#x, want %#x", test.level, got, test.want)
		}
	}
}
