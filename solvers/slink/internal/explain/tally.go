package explain

import (
	"context"

	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/slink/internal/solve"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

// mostCellsTallied keeps the tally, which takes as long as the steps, from running on after each edit.
const mostCellsTallied = 2500

// Tally says how many of the steps use each technique, or nothing if the grid is very large.
func (Explainer) Tally(ctx context.Context, grid model.Grid) (words.Message, error) {
	if grid.Rows()*grid.Cols() > mostCellsTallied {
		return words.Message{}, nil
	}
	deducer, _, err := solve.NewDeducer(ctx, lattice.Of(grid), nil)
	if err != nil {
		return words.Message{}, err
	}
	counts := map[words.Message]int{}
	deducer.Record = func(step deduce.Step) bool {
		counts[familyOf(step.Rule)]++
		return true
	}
	if err := deducer.Run(ctx, deduce.Searches); err != nil {
		return words.Message{}, err
	}
	var list words.Message
	for _, rule := range [...]deduce.Rule{deduce.ZeroClue, deduce.ThreesSideBySide, deduce.EarlyLoop, deduce.Sides, deduce.CornerParity, deduce.Supposition, deduce.Search} {
		if family := familyOf(rule); counts[family] > 0 {
			list = listed(list, words.Say("{technique} ×{times}", family, counts[family]))
		}
	}
	if list.IsZero() {
		return list, nil
	}
	return words.Say("Steps: {list}.", list), nil
}

func listed(list, item words.Message) words.Message {
	if list.IsZero() {
		return item
	}
	return words.Say("{list}, {item}", list, item)
}

// familyOf names the group that a rule is counted in, if any.
func familyOf(rule deduce.Rule) words.Message {
	switch {
	case rule.IsFailure() || rule == deduce.ClosedLoop:
		return words.Message{}
	case rule.IsCounting():
		return words.Say("counting")
	case rule.Tier() == deduce.Statement:
		return words.Say("patterns")
	case rule == deduce.EarlyLoop:
		return words.Say("early loop")
	case rule == deduce.CornerParity:
		return words.Say("parity")
	case rule == deduce.Supposition:
		return words.Say("supposition")
	case rule == deduce.Search:
		return words.Say("search")
	}
	return words.Say("inside/outside")
}
