package process

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

func init() {
	acts["die"] = func([]string) { _ = syscall.Kill(os.Getpid(), syscall.SIGKILL) }
	acts["sign"] = func(args []string) {
		_ = os.WriteFile(args[0], []byte(strconv.Itoa(os.Getpid())), 0o600)
		acts["hang"](nil)
	}
	acts["supervise"] = func(args []string) { _, _ = Run(context.Background(), actor("sign", args[0]), nil, roomy) }
	// fork leaves a child that holds the pipes and writes its id to a file, then does another act.
	acts["fork"] = func(args []string) {
		child := actor("sign", args[0]).command()
		child.Stdin, child.Stdout, child.Stderr = os.Stdin, os.Stdout, os.Stderr
		child.SysProcAttr = &syscall.SysProcAttr{Setsid: len(args) > 2}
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
	gone := eventually(func() bool {
		status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", id))
		return err != nil || strings.Contains(string(status), "zombie")
	})
	if id == 0 || !gone {
		t.Errorf("process %d never started or still runs", id)
	}
}

func TestASignalIsACrash(t *testing.T) {
	if result := mustRun(t, actor("die"), nil, roomy); result.Ending != Crashed || result.Signal != "SIGKILL, killed" {
		t.Errorf("got %+v", result)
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

func TestAChildOutsideTheGroupIsNotWaitedFor(t *testing.T) {
	path := filepath.Join(t.TempDir(), "id")
	result := mustRun(t, actor("fork", path, "fail", "in a session of its own"), make([]byte, mebibyte), roomy)
	child := signedID(path)
	if child == 0 {
		t.Fatal("the child never started")
	}
	if err := syscall.Kill(child, syscall.SIGKILL); err != nil || result.Status != 3 {
		t.Errorf("ending the child: %v; status %d", err, result.Status)
	}
}

func TestTheProgramEndsWhenWeAreKilled(t *testing.T) {
	path := filepath.Join(t.TempDir(), "id")
	supervisor := actor("supervise", path).command()
	if err := supervisor.Start(); err != nil {
		t.Fatal(err)
	}
	program := signedID(path)
	_ = supervisor.Process.Kill()
	_ = supervisor.Wait()
	expectGone(t, program)
}
