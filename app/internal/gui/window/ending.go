package window

import (
	"context"
	"os/signal"
	"sync"
	"syscall"

	"fyne.io/fyne/v2"

	"puzzlebench/app/internal/state/job"
)

// quitOnHangUp ends the window in good order at logging out. Fyne does that
// only for an interrupt and a request to terminate.
func quitOnHangUp(app fyne.App) (stop func()) {
	if signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		return func() {}
	}
	ctx, stopListening := signal.NotifyContext(context.Background(), syscall.SIGHUP)
	cancelQuit := context.AfterFunc(ctx, func() { fyne.Do(app.Quit) })
	return func() {
		cancelQuit()
		stopListening()
	}
}

// A gate passes posted work on until the window has closed. From then on Fyne
// would run it at once on any goroutine, beside the last autosave.
type gate struct {
	queue  job.Post
	mutex  sync.Mutex
	isShut bool
}

func (g *gate) post(do func()) {
	g.queue(func() {
		g.mutex.Lock()
		defer g.mutex.Unlock()
		if !g.isShut {
			do()
		}
	})
}

func (g *gate) shut() {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.isShut = true
}

// dropStopHook keeps Fyne from saving its own preferences, which are not used, at the end.
// Fyne 2.7.1 queues that for a main loop that is just stopping, and can wait for it for ever.
func dropStopHook(lifecycle fyne.Lifecycle) {
	if hooked, ok := lifecycle.(interface{ SetOnStoppedHookExecuted(func()) }); ok {
		hooked.SetOnStoppedHookExecuted(nil)
	}
}
