package window

import (
	"fmt"
	"reflect"
	"testing"

	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
)

func TestALongFolderOpensWithItsFirstFileInSight(t *testing.T) {
	r := newRig(t)
	for i := range 80 {
		r.put(fmt.Sprintf("%d.in", i), "0\n")
	}
	for range 2 { // the second time, the same row is selected as before
		r.desk.Opener.Open(r.folder)
		r.sees("Opened 80 files.")
		list := first[*controls.List](r)
		if offset := list.GetScrollOffset(); offset != 0 {
			t.Errorf("the list starts %v down", offset)
		}
		list.ScrollToBottom()
	}
}

func TestAProgressBarStopsWithItsDialog(t *testing.T) {
	r := newRig(t)
	for _, end := range []func(ui.OpenDialog){ui.OpenDialog.Close, func(d ui.OpenDialog) { d.SetProgress(0.5) }} {
		dialog := r.shell.Show(ui.Dialog{Progress: true, Choices: []ui.Choice{ui.Cancel()}})
		renderer := test.WidgetRenderer(first[*widget.ProgressBarInfinite](r))
		renderer.Refresh()
		end(dialog)
		// The bar itself says that it has stopped as soon as it is hidden.
		if reflect.ValueOf(renderer).Elem().FieldByName("wasRunning").Bool() {
			t.Error("the animation goes on")
		}
		dialog.Close()
	}
}

func TestTheAlarmOutlastsAdvice(t *testing.T) {
	r := newRig(t)
	r.shell.SetAlarm(words.Text("Trouble"))
	r.shell.Advise(words.Text("Advice"))
	r.sees("Trouble")
	r.shell.SetAlarm(words.Message{})
	r.sees("Advice")
}
