//go:build linux || windows

package process

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
	"time"
)

// childAttributes say how "fork" starts its child before some acts.
var childAttributes = map[string]*syscall.SysProcAttr{}

func init() {
	acts["sign"] = func(args []string) {
		_ = os.WriteFile(args[0], []byte(strconv.Itoa(os.Getpid())), 0o600)
		acts["hang"](nil)
	}
	acts["supervise"] = func(args []string) { _, _ = Run(context.Background(), actor("sign", args[0]), nil, roomy) }
	// fork leaves a child that holds the pipes and writes its id to a file, then does another act.
	acts["fork"] = func(args []string) {
		child := exec.Command(os.Args[0], actFlag, "sign", args[0])
		child.Stdin, child.Stdout, child.Stderr = os.Stdin, os.Stdout, os.Stderr
		child.SysProcAttr = childAttributes[args[1]]
		_ = child.Start()
		signedID(args[0])
		acts[args[1]](nil)
	}
}

func eventually(holds func() bool) bool {
	for end := time.Now().Add(20 * time.Second); time.Now().Before(end); time.Sleep(time.Millisecond) {
		if holds() {
			return true
		}
	}
	return false
}

// signedID waits for a process to write its id.
func signedID(path string) (id int) {
	eventually(func() bool {
		text, _ := os.ReadFile(path)
		id, _ = strconv.Atoi(string(text))
		return id > 0
	})
	return id
}

func expectGone(t *testing.T, id int) {
	t.Helper()
	if id == 0 || !eventually(func() bool { return hasEnded(id) }) {
		t.Errorf("process %d never started or still runs", id)
	}
}

func TestChildrenEndWithTheProgram(t *testing.T) {
	for act, limit := range map[string]time.Duration{"fail": time.Minute, "flood": time.Minute, "hang": time.Second} {
		path := filepath.Join(t.TempDir(), "id")
		mustRun(t, actor("fork", path, act), nil, Limits{Time: limit, Output: 1})
		expectGone(t, signedID(path))
	}
}

func TestChildrenEndOnStopAndOnQuit(t *testing.T) {
	for _, quit := range []bool{false, true} {
		path := filepath.Join(t.TempDir(), "id")
		ctx, cancel := context.WithCancel(t.Context())
		go func() { _, _ = Run(ctx, actor("fork", path, "hang"), nil, roomy) }()
		child := signedID(path)
		if quit {
			EndAll()
		} else {
			cancel()
		}
		expectGone(t, child)
		cancel()
	}
}

func TestTheProgramEndsWhenWeAreKilled(t *testing.T) {
	path := filepath.Join(t.TempDir(), "id")
	supervisor := exec.Command(os.Args[0], actFlag, "supervise", path)
	if err := supervisor.Start(); err != nil {
		t.Fatal(err)
	}
	program := signedID(path)
	_ = supervisor.Process.Kill()
	_ = supervisor.Wait()
	expectGone(t, program)
}
