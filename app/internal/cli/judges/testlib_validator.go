package judges

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/core/files"
)

const (
	overviewFlag = "--testOverviewLogFileName"
	markupFlag   = "--testMarkupFileName"
	caseFlag     = "--testCase"
	caseFileFlag = "--testCaseFileName"
)

func (t testlib) Validate(call Call, referee Referee, subtask string) int {
	if err := t.validate(call, referee, subtask); err != nil {
		return t.Fail(call, err)
	}
	return 0
}

func (t testlib) validate(call Call, referee Referee, subtask string) error {
	flags, _, err := cutFlags(call.Args, testsetFlag, groupFlag, overviewFlag, markupFlag, caseFlag, caseFileFlag)
	if err != nil {
		return err
	}
	if subtask == batch.AnySubtask && slices.Contains(referee.Subtasks(), flags[groupFlag]) {
		subtask = flags[groupFlag]
	}
	from := call.inputToValidate()
	for _, flag := range []string{overviewFlag, markupFlag, caseFileFlag} {
		if err := checkReportPath(flags[flag], from); err != nil {
			return err
		}
	}
	input, err := read(from, files.ReadAll)
	if err == nil && t.crlf {
		input, err = fromCRLF(input)
	}
	if err != nil {
		return err
	}
	faults, err := referee.validate(input, subtask)
	if err != nil {
		return err
	}
	if len(faults) > 0 {
		return faults.First()
	}
	return writeNamedFiles(flags, referee, input)
}

// fromCRLF turns each CRLF into LF, and refuses an LF alone.
func fromCRLF(input []byte) ([]byte, error) {
	number := 0
	for line := range bytes.Lines(input) {
		number++
		if bytes.HasSuffix(line, []byte("\n")) && !bytes.HasSuffix(line, []byte("\r\n")) {
			return nil, fmt.Errorf("line %d: a line end with LF alone, expected CRLF", number)
		}
	}
	return bytes.ReplaceAll(input, []byte("\r\n"), []byte("\n")), nil
}

// writeNamedFiles writes the files that the flags ask for, given a valid input.
func writeNamedFiles(flags map[string]string, referee Referee, input []byte) error {
	contents := map[string][]byte{
		overviewFlag: nil,   // would list the bounds of named variables, and there are none
		markupFlag:   input, // with nothing marked
	}
	if text, given := flags[caseFlag]; given {
		number, err := strconv.Atoi(text)
		if err != nil || number < 1 {
			return fmt.Errorf("%s is %q, expected a number from 1", caseFlag, text)
		}
		file, err := referee.caseFile(input, number)
		if err != nil {
			return err
		}
		if file != nil {
			contents[caseFileFlag] = file
		}
	}
	for flag, content := range contents {
		if flags[flag] == "" {
			continue
		}
		if err := writeReport(flags[flag], string(content)); err != nil {
			return err
		}
	}
	return nil
}
