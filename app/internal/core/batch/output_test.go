package batch

import (
	"errors"
	"strings"
	"testing"

	"puzzlebench/solvers"
)

type endless struct{}

func (endless) Read(buffer []byte) (int, error) {
	return copy(buffer, strings.Repeat("1\n", 4096)), nil
}

func TestRunawayOutputsAreRefused(t *testing.T) {
	if _, err := ReadOutput(endless{}); !errors.Is(err, solvers.ErrTooLarge) {
		t.Errorf("an endless output gave %v", err)
	}
	_, err := ReadOutput(strings.NewReader(strings.Repeat("\n", mostOutputLines+1)))
	if fault, ok := errors.AsType[*solvers.LineError](err); !ok || fault.Line != mostOutputLines+1 {
		t.Errorf("an output of empty lines gave %v", err)
	}
}
