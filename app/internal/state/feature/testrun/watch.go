package testrun

import (
	"context"

	"puzzlebench/app/internal/core/source"
	"puzzlebench/app/internal/state/job"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
)

// WatchAction has a source file tested whenever it is saved. A command has no file to watch.
func (r *Run[P]) WatchAction() ui.Action {
	return ui.Action{
		Label: words.Say("Run again at each save"), Switch: true, Run: r.switchWatching,
		Checked: r.watching.IsRunning(), Disabled: !r.exists || r.program.Source == "",
	}
}

func (r *Run[P]) switchWatching() {
	if r.watching.IsRunning() {
		r.watching.Cancel()
	} else {
		r.watch(r.program.Source)
	}
	r.tab.Changed()
}

func (r *Run[P]) watch(path string) {
	failed := func(err error) {
		r.tab.User.Notify(ui.Bad, words.Say("Changes to {file} will not be seen: {cause}.", ui.FileName(path), words.Of(err)))
		r.tab.Changed()
	}
	watcher, err := source.NewWatcher(path)
	if err != nil {
		failed(err)
		return
	}
	type nothing struct{}
	watch := func(ctx context.Context, saved func(nothing)) (nothing, error) {
		return nothing{}, watcher.Watch(ctx, func() { saved(nothing{}) })
	}
	job.StartReporting(r.watching, watch, func(nothing) { r.start(0) }, func(_ nothing, err error) { failed(err) })
}
