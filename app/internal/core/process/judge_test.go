package process

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

func init() {
	acts["measure"] = func([]string) {
		input, _ := os.Stdin.Stat()
		fmt.Print(input.Mode().IsRegular(), input.Size(), " ", os.Getenv("ADDED"))
	}
	acts["hold"] = func([]string) {
		held := bytes.Repeat([]byte{1}, heldBytes)
		time.Sleep(time.Minute)
		runtime.KeepAlive(held)
	}
	acts["delegate"] = func([]string) { _ = exec.Command(os.Args[0], actFlag, "hold").Run() }
}

func TestInputIsAFileAndTheEnvironmentIsAddedTo(t *testing.T) {
	program := actor("measure")
	program.Env = []string{"ADDED=yes"}
	if got := mustRun(t, program, []byte("12345"), roomy).Output; string(got) != "true 5 yes" {
		t.Errorf("got %q", got)
	}
}

func TestMemoryLimitCountsChildren(t *testing.T) {
	if runtime.GOOS != "linux" && (runtime.GOOS != "windows" || os.Getenv("WINEPREFIX") != "") {
		t.Skip("this system does not tell a running program's memory")
	}
	limits := roomy
	limits.Memory = heldBytes / 2
	for _, act := range []string{"hold", "delegate"} {
		result := mustRun(t, actor(act), nil, limits)
		if result.Ending != OutOfMemory || result.Signal != "" || result.Memory.Bytes <= limits.Memory {
			t.Errorf("%s: got %+v", act, result)
		}
	}
}

func runScript(t *testing.T, name, text string) (Result, error) {
	t.Helper()
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o700); err != nil {
		t.Fatal(err)
	}
	return Run(t.Context(), Program{Args: []string{"./" + name}, Dir: folder}, nil, roomy)
}

func TestABatchFileStarts(t *testing.T) {
	if runtime.GOOS != "windows" {
		t.Skip("only Windows has batch files")
	}
	if result, err := runScript(t, "run.bat", "@echo hello\r\n"); err != nil || string(result.Output) != "hello\r\n" {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestTheStackIsAsLargeAsAllowed(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("an executable fixes its own stack")
	}
	result, err := runScript(t, "run", "#!/bin/sh\nulimit -S -s; ulimit -H -s")
	if limits := strings.Fields(string(result.Output)); err != nil || len(limits) != 2 || limits[0] != limits[1] {
		t.Errorf("got %q, %v", result.Output, err)
	}
}

func TestScriptsThatCannotStart(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no #! lines")
	}
	for text, want := range map[string]string{
		"#!/no/such/python\n":             "interpreter /no/such/python, which is not installed",
		"#!/usr/bin/env no-such-python\n": "interpreter no-such-python, which is not installed",
		"#!/bin/sh\r\n":                   "Windows line ending",
		"#!/usr/bin/env sh\r\n":           "Windows line ending",
		"print(1)\n":                      "not an executable",
	} {
		if _, err := runScript(t, "run", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestACommandQuotedWhole(t *testing.T) {
	for _, rest := range []string{" a.py", " ./folder/a.py"} {
		_, err := Run(t.Context(), Program{Args: []string{os.Args[0] + rest}}, nil, roomy)
		if err == nil || !strings.Contains(err.Error(), "in quotes") {
			t.Errorf("%q: got %v", rest, err)
		}
	}
}
