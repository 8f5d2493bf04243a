package invoke

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"sync"
	"time"

	"puzzlebench/app/internal/core/batch"
)

const (
	progressDelay    = time.Second
	progressInterval = 250 * time.Millisecond
)

// ShowProgress keeps a line of progress on standard error, if that is a terminal,
// until stop is called. It replaces the call's streams with ones that keep clear of the line.
func (c Call) ShowProgress() (stop func()) {
	if !isTerminal(c.ErrOrStderr()) {
		return func() {}
	}
	line := &progressLine{terminal: c.ErrOrStderr(), progress: batch.ProgressOf(c.Context()), start: time.Now()}
	c.SetOut(erasingWriter{line, c.OutOrStdout(), isTerminal(c.OutOrStdout())})
	c.SetErr(erasingWriter{line, c.ErrOrStderr(), true})
	if isTerminal(c.InOrStdin()) {
		c.SetIn(typedReader{line, c.InOrStdin()})
	}
	stopped := make(chan struct{})
	var drawing sync.WaitGroup
	drawing.Go(func() { line.drawUntil(stopped) })
	return func() {
		close(stopped)
		drawing.Wait()
	}
}

// isTerminal takes any character device but the null device for a terminal.
func isTerminal(stream any) bool {
	file, isFile := stream.(fs.File)
	if !isFile {
		return false
	}
	info, err := file.Stat()
	if err != nil || info.Mode()&fs.ModeCharDevice == 0 {
		return false
	}
	null, err := os.Stat(os.DevNull)
	return err != nil || !os.SameFile(info, null)
}

// A progressLine is rewritten in place. It uses no escape codes, which some terminals lack.
type progressLine struct {
	terminal io.Writer
	progress *batch.Progress

	mutex        sync.Mutex
	start        time.Time // of the run, or of the work on what was typed last
	shown        string
	writes       int  // that are under way; a pager may keep one waiting while it has the screen
	midLine      bool // other text has been left without its line end
	awaitsTyping bool
}

func (l *progressLine) drawUntil(stopped <-chan struct{}) {
	ticker := time.NewTicker(progressInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			l.locked(func() { l.show(l.text()) })
		case <-stopped:
			l.locked(func() { l.show("") })
			return
		}
	}
}

func (l *progressLine) locked(do func()) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	do()
}

// text is what the line should say now, which may be nothing.
func (l *progressLine) text() string {
	elapsed, atCase := time.Since(l.start), l.progress.Case()
	onlyWaits := l.awaitsTyping && atCase == ""
	switch {
	case elapsed < progressDelay || onlyWaits || l.writes > 0 || l.midLine:
		return ""
	case atCase == "":
		return fmt.Sprintf("puzzlebench: working, %d s", elapsed/time.Second)
	}
	return fmt.Sprintf("puzzlebench: %s, %d s", atCase, elapsed/time.Second)
}

// show replaces the line. A failure to write it is no reason to end the work.
func (l *progressLine) show(text string) {
	if text == l.shown {
		return
	}
	erase := ""
	if len(text) < len(l.shown) {
		erase = "\r" + strings.Repeat(" ", len(l.shown))
	}
	fmt.Fprint(l.terminal, erase+"\r"+text)
	l.shown = text
}

// An erasingWriter erases the line first. It does so for a pipe too, whose reader may print to the terminal.
type erasingWriter struct {
	line       *progressLine
	stream     io.Writer
	toTerminal bool
}

func (w erasingWriter) Write(text []byte) (int, error) {
	w.line.locked(func() {
		w.line.show("")
		w.line.writes++
	})
	written, err := w.stream.Write(text)
	w.line.locked(func() {
		w.line.writes--
		if w.toTerminal && written > 0 {
			w.line.midLine = text[written-1] != '\n'
		}
	})
	return written, err
}

// A typedReader keeps the time that a person takes to type from counting as work.
type typedReader struct {
	line   *progressLine
	stream io.Reader
}

func (r typedReader) Read(text []byte) (int, error) {
	r.line.locked(func() {
		r.line.show("")
		r.line.awaitsTyping = true
	})
	read, err := r.stream.Read(text)
	r.line.locked(func() {
		r.line.awaitsTyping = false
		r.line.start = time.Now()
	})
	return read, err
}
