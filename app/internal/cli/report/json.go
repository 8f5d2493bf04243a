package report

import (
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// An answerObject is a line of --format json.
type answerObject struct {
	Case      int                 `json:"case"`
	Answer    string              `json:"answer"`
	Verdict   solvers.Solvability `json:"verdict,omitempty"`
	Solutions *int                `json:"solutions,omitempty"`
	Steps     []stepObject        `json:"steps,omitzero"`
}

type stepObject struct {
	Rule    string            `json:"rule"`
	Text    string            `json:"text"`
	Lines   []solvers.Segment `json:"lines"`
	Crosses []solvers.Segment `json:"crosses"`
	Chain   []string          `json:"chain,omitempty"`
}

func (a Answer) object() answerObject {
	outcome := a.Solution.Outcome()
	object := answerObject{
		Case:    a.Number,
		Answer:  string(a.Solution.AppendAnswer(nil, a.Number, solvers.Judge)),
		Verdict: outcome.Verdict,
	}
	if outcome.Counted {
		object.Solutions = &outcome.Found
	}
	if a.Explanation != nil {
		object.Steps = make([]stepObject, a.Explanation.Len())
		for i := range object.Steps {
			object.Steps[i] = objectOfStep(a.Explanation.Step(i))
		}
	}
	return object
}

func objectOfStep(step solvers.Step) stepObject {
	object := stepObject{
		Rule:    step.Rule,
		Text:    words.Say("At {place}: {text}", step.Place, step.Text).String(),
		Lines:   append([]solvers.Segment{}, step.Lines...), // [] rather than null
		Crosses: append([]solvers.Segment{}, step.Crosses...),
	}
	for _, link := range step.Chain {
		object.Chain = append(object.Chain, link.String())
	}
	return object
}
