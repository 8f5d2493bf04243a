package process

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func init() {
	acts["die"] = func([]string) { _ = syscall.Kill(os.Getpid(), syscall.SIGKILL) }
	acts["detach"] = acts["fail"]
	childAttributes["detach"] = &syscall.SysProcAttr{Setsid: true}
}

func hasEnded(id int) bool {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", id))
	return err != nil || strings.Contains(string(status), "zombie")
}

func TestASignalIsACrash(t *testing.T) {
	if result := mustRun(t, actor("die"), nil, roomy); result.Ending != Crashed || result.Signal != "SIGKILL, killed" {
		t.Errorf("got %+v", result)
	}
}

func TestAChildOutsideTheGroupIsNotWaitedFor(t *testing.T) {
	path := filepath.Join(t.TempDir(), "id")
	result := mustRun(t, actor("fork", path, "detach"), make([]byte, mebibyte), roomy)
	child := signedID(path)
	if child == 0 {
		t.Fatal("the child never started")
	}
	if err := syscall.Kill(child, syscall.SIGKILL); err != nil || result.Status != 3 {
		t.Errorf("ending the child: %v; status %d", err, result.Status)
	}
}
