package source

import "context"

// AtEachSave runs work now, and again after each save of a file, until ctx ends.
// A save ends the context of the work under way, and waits for that work to return.
func AtEachSave(ctx context.Context, path string, work func(context.Context)) error {
	watcher, err := NewWatcher(path)
	if err != nil {
		return err
	}
	stop := start(ctx, work)
	defer func() { stop() }()
	return watcher.Watch(ctx, func() {
		stop()
		stop = start(ctx, work)
	})
}

func start(ctx context.Context, work func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	done := make(chan struct{})
	go func() {
		defer close(done)
		work(ctx)
	}()
	return func() {
		cancel()
		<-done
	}
}
