package tester

import (
	"bytes"
	"context"
	"slices"

	"puzzlebench/app/internal/core/process"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// notesOn says what the whole run tells of a shrunk fault's cause.
func (r *runner[P]) notesOn(ctx context.Context, fault *Fault[P]) (notes []words.Message, err error) {
	if breach := fault.breach(); !breach.IsZero() && r.outcome.Failed == 1 {
		notes = append(notes, breach)
	} else if !fault.Shrunk && !fault.Test.Purpose.IsZero() { // it may not be true of a smaller input
		notes = append(notes, fault.Test.Purpose)
	}
	if !r.hasPrinted && (fault.Verdict == Wrong || fault.Verdict == BadStatus || fault.Verdict == Crashed) {
		notes = append(notes, words.Say("The program printed nothing on any test. If it opens files, have it use standard input and output instead."))
	}
	if r.checked != nil && fault.Verdict != Unsafe {
		notes = append(notes, words.Say("Only the checked build fails, which fills variables with rubbish until they are set. Look for one that is read too early."))
	}
	if fault.Verdict == TimedOut {
		return notes, nil // shrinking has confirmed it
	}
	if faulty := fault.FaultyCase(); faulty > 0 {
		alone, err := r.attempt(ctx, Test[P]{Cases: fault.Cases[faulty : faulty+1]}, r.plan.timeLimit())
		if err != nil {
			return nil, err
		}
		if alone.Verdict == Passed {
			notes = append(notes, words.Say("The program gets this case right when it comes first. Look for what earlier cases leave behind."))
		}
	}
	again, err := r.attempt(ctx, Test[P]{Cases: fault.Cases, Input: fault.Input}, r.plan.timeLimit())
	if again.Verdict != fault.Verdict || again.Run.Ending == process.Exited && !bytes.Equal(again.Run.Output, fault.Run.Output) {
		notes = append(notes, words.Say("A second run on this input came out differently. Look for a variable that is never set, or for a use of chance or the clock."))
	}
	return notes, err
}

// breach says why the fault's test breaks the statement, if it does and a case of it is left.
func (f *Fault[P]) breach() words.Message {
	isOriginal := func(c solvers.Case[P]) bool {
		return slices.ContainsFunc(f.Test.Cases, func(original solvers.Case[P]) bool { return original.Puzzle == c.Puzzle })
	}
	if slices.ContainsFunc(f.Cases, isOriginal) {
		return f.Test.breach
	}
	return words.Message{}
}
