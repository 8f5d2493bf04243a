package judges

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"puzzlebench/solvers"
)

// testlib is the protocol of testlib.h, and so of Polygon and Codeforces.
type testlib struct {
	crlf bool // ends the lines of a valid input, as in testlib's builds for Windows
}

// An outcome is one of testlib's verdicts, in each of its forms.
type outcome struct {
	status      int
	prefix, xml string
}

var (
	outcomeOfGrade = [...]outcome{
		solvers.Right:     {0, "ok", "accepted"},
		solvers.Wrong:     {1, "wrong answer", "wrong-answer"},
		solvers.BadLayout: {2, "wrong output format", "presentation-error"},
	}
	juryFault = outcome{StatusFailed, "FAIL", "fail"}
)

// StatusOf returns testlib's exit status for a grade.
func StatusOf(grade solvers.Grade) int { return outcomeOfGrade[grade].status }

// NameOf returns testlib's words for a grade.
func NameOf(grade solvers.Grade) string { return outcomeOfGrade[grade].prefix }

func (o outcome) tell(call Call, message string) int {
	fmt.Fprintln(call.Stderr, o.prefix, plain(message))
	return o.status
}

func (testlib) Fail(call Call, cause error) int { return juryFault.tell(call, cause.Error()) }

const (
	testsetFlag = "--testset"
	groupFlag   = "--group"
)

// cutFlags separates some flags, each with one value, from the other arguments.
func cutFlags(args []string, flags ...string) (values map[string]string, others []string, err error) {
	values = map[string]string{}
	for len(args) > 0 {
		switch {
		case !slices.Contains(flags, args[0]):
			others = append(others, args[0])
			args = args[1:]
		case len(args) == 1 || args[0] == testsetFlag && args[1] == "":
			return nil, nil, fmt.Errorf("%s needs a value", args[0])
		default:
			values[args[0]] = args[1]
			args = args[2:]
		}
	}
	return values, others, nil
}

// checkerArgs are the arguments of a testlib checker.
type checkerArgs struct {
	input, output, answer string
	report                string // empty if none is wanted
	xml                   bool
}

func parseCheckerArgs(args []string) (checkerArgs, error) {
	const paths, withReport, withXMLFlag = 3, 4, 5 // counts of arguments
	_, args, err := cutFlags(args, testsetFlag, groupFlag)
	if err != nil {
		return checkerArgs{}, err
	}
	xml := len(args) == withXMLFlag && slices.Contains([]string{"-appes", "-APPES"}, args[withReport])
	if len(args) != paths && len(args) != withReport && !xml {
		return checkerArgs{}, errors.New("expected INPUT OUTPUT ANSWER [REPORT [-appes]]")
	}
	parsed := checkerArgs{input: args[0], output: args[1], answer: args[2], xml: xml}
	if len(args) >= withReport {
		parsed.report = args[paths]
	}
	return parsed, nil
}

func (t testlib) Check(call Call, referee Referee, layout solvers.Layout) int {
	args, err := parseCheckerArgs(call.Args)
	if err != nil {
		return t.Fail(call, err)
	}
	if err := checkReportPath(args.report, fileAt(args.input), fileAt(args.output), fileAt(args.answer)); err != nil {
		return t.Fail(call, err)
	}
	reply, err := args.check(referee, layout)
	outcome, message := outcomeOfGrade[reply.grade], reply.message
	if err != nil {
		outcome, message = juryFault, err.Error()
	}
	if err := args.writeReport(outcome, message); err != nil {
		return t.Fail(call, err)
	}
	return outcome.tell(call, message)
}

func (a checkerArgs) check(referee Referee, layout solvers.Layout) (reply, error) {
	input, err := readInputToCheck(a.input, a.answer)
	if err != nil {
		return reply{}, err
	}
	if err := referee.checkAnswer(input, fileAt(a.answer)); err != nil {
		return reply{}, err
	}
	return referee.check(input, fileAt(a.output), layout)
}

// entities are testlib's. Those of encoding/xml are numbers.
var entities = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;")

func (a checkerArgs) writeReport(outcome outcome, message string) error {
	const xmlReport = `<?xml version="1.0" encoding="windows-1251"?><result outcome="%s">%s</result>` + "\n"
	switch {
	case a.report == "":
		return nil
	case a.xml:
		return writeReport(a.report, fmt.Sprintf(xmlReport, outcome.xml, entities.Replace(plain(message))))
	}
	return writeReport(a.report, plain(message))
}
