package window

import (
	"testing"

	"fyne.io/fyne/v2/test"
)

func TestNothingIsLeftForFyneToRunAtTheEnd(t *testing.T) {
	lifecycle := test.NewTempApp(t).Lifecycle()
	hooks := lifecycle.(interface {
		SetOnStoppedHookExecuted(func())
		OnStopped() func()
	})
	hooks.SetOnStoppedHookExecuted(func() {})
	dropStopHook(lifecycle)
	if hooks.OnStopped() != nil {
		t.Error("Fyne would still queue a function as its main loop stops")
	}
}
