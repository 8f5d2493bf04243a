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
	Bytes  int64
	AtMost bool // the system tells only that it was no more than this
}

// Message gives the figure with its unit, or nothing if there is none.
func (m Memory) Message() words.Message {
	switch {
	case m.Bytes == 0:
		return words.Message{}
	case m.AtMost:
		return words.Text(fmt.Sprintf("< %d MiB", m.Bytes/mebibyte+1))
	}
	return words.Text(fmt.Sprintf("%.0f MiB", max(float64(m.Bytes)/mebibyte, 1)))
}

// weigh sends the memory that a group holds once that passes a limit. The
// system's own limits will not do: they count reserved addresses, of which Java,
// Go and AddressSanitizer take far more than they use.
func (g *group) weigh(ctx context.Context, limit int64, overweight chan<- int64) {
	for limit > 0 {
		select {
		case <-ctx.Done():
			return
		case <-time.After(weighEvery):
		}
		if held := g.heldMemory(); held > limit {
			overweight <- held
			return
		}
	}
}
