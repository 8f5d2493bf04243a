package process

import (
	"context"
	"fmt"
	"time"

	"puzzlebench/solvers/words"
)

const (
	mebibyte   = 1 << 20
	weighEvery = 25 * time.Millisecond
)

// Memory is the most that a program held at once. It is zero if the system does not tell.
type Memory struct {
	Bytes   int64
	AtMost  bool // the system tells only that it was no more than this
	Sampled bool // it is the most that was seen, and the peak may have come between two looks
}

// Message gives the figure with its unit, or nothing if there is none.
func (m Memory) Message() words.Message {
	switch {
	case m.Bytes == 0:
		return words.Message{}
	case m.AtMost:
		return words.Text(fmt.Sprintf("< %d MiB", m.Bytes/mebibyte+1))
	case m.Sampled:
		return words.Text(fmt.Sprintf("~%d MiB", m.Bytes/mebibyte+1))
	}
	return words.Text(fmt.Sprintf("%.0f MiB", max(float64(m.Bytes)/mebibyte, 1)))
}

// weigh returns the most memory that it sees a group hold, when ctx ends or that passes
// the limit. The system's own limits will not do: they count reserved addresses, of which
// Java, Go and AddressSanitizer take far more than they use.
func (g *group) weigh(ctx context.Context, limit int64) (most int64) {
	// Most runs are over in a few milliseconds, so the first looks come sooner.
	for pause := time.Millisecond; ; pause = min(2*pause, weighEvery) {
		most = max(most, g.heldMemory())
		if limit > 0 && most > limit {
			return most
		}
		select {
		case <-ctx.Done():
			return most
		case <-time.After(pause):
		}
	}
}
