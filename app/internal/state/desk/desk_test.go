package desk_test

import (
	"testing"

	"puzzlebench/app/internal/state/desktest"
	"puzzlebench/app/internal/state/ui"
)

func TestNoTwoActionsShareKeys(t *testing.T) {
	r := desktest.New(t)
	holders := map[ui.Keys]string{}
	for _, action := range r.KeyedActions() {
		for _, keys := range []ui.Keys{action.Keys, action.OtherKeys} {
			if holder, taken := holders[keys]; taken && keys != (ui.Keys{}) {
				t.Errorf("%q and %q both have %v", holder, action.Label, keys)
			}
			holders[keys] = action.Label.String()
		}
	}
	if holders[ui.CtrlShift("C")] != "Copy answer" {
		t.Errorf("the keys are %v", holders)
	}
}
