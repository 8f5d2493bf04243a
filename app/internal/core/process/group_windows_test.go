package process

import (
	"testing"

	"golang.org/x/sys/windows"
)

func init() {
	acts["die"] = func([]string) { windows.ExitProcess(uint32(windows.STATUS_ACCESS_VIOLATION)) }
}

func hasEnded(id int) bool {
	process, err := windows.OpenProcess(windows.SYNCHRONIZE, false, uint32(id))
	if err != nil {
		return true
	}
	defer windows.CloseHandle(process)
	event, _ := windows.WaitForSingleObject(process, 0)
	return event == windows.WAIT_OBJECT_0
}

func TestAnExceptionIsACrash(t *testing.T) {
	if result := mustRun(t, actor("die"), nil, roomy); result.Ending != Crashed || result.Signal != "0xC0000005" {
		t.Errorf("got %+v", result)
	}
}
