package source

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"puzzlebench/app/internal/core/process"
)

var limits = process.Limits{Time: time.Minute, Output: 1 << 20, Memory: 1 << 30}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// sourceFile writes a source with an awkward name, or skips if its compiler is absent.
func sourceFile(t *testing.T, extension, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "-my file"+extension)
	if _, err := languageOf(path).findCompiler(); err != nil {
		t.Skip(err)
	}
	if testing.Short() && (extension == ".java" || extension == ".go" || extension == ".rs") {
		t.Skip("the compiler is slow")
	}
	write(t, path, text)
	return path
}

func run(t *testing.T, built *Built) process.Result {
	t.Helper()
	result, err := process.Run(t.Context(), built.Program, nil, limits)
	if err := errors.Join(err, built.Close()); err != nil {
		t.Fatal(err)
	}
	return result
}

func TestEachLanguageRunsAndLeavesTheFolderAlone(t *testing.T) {
	for _, test := range []struct{ extension, text, sibling, siblingText string }{
		{".c", "#include \"a.h\"\n#ifdef ONLINE_JUDGE\nint main() { fopen(\"x\", \"w\"); puts(\"ok\"); }\n#endif", "a.h", "#include <stdio.h>"},
		{".cpp", "#include \"a.h\"\nconsteval int f() { return 0; }\nint main() { puts(\"ok\"); return f(); }", "a.h", "#include <stdio.h>"},
		{".py", "import a\nopen('x', 'w') is 1\nprint(a.text)", "a.py", "text = 'ok'"},
		{".java", `package a.b; class A { static int f(int n) { return n == 0 ? 0 : f(n - 1) + 1; } }
			public class B { public static void main(String[] x) { A.f(1000000); System.out.println("ok"); } }`, "B.java", "broken"},
		{".go", "package main\nimport \"fmt\"\nfunc main() { for range 1 { fmt.Println(\"ok\") } }", "go.mod", "module a\ngo 1.999"},
		{".rs", "mod a;\nfn main() { println!(\"{}\", a::TEXT); }", "a.rs", `pub const TEXT: &str = "ok";`},
	} {
		t.Run(test.extension, func(t *testing.T) {
			path := sourceFile(t, test.extension, test.text)
			folder := filepath.Dir(path)
			write(t, filepath.Join(folder, test.sibling), test.siblingText)
			t.Chdir(folder)
			built, err := Build(t.Context(), filepath.Base(path))
			if err != nil {
				t.Fatal(err)
			}
			if result := run(t, built); strings.TrimSpace(string(result.Output)) != "ok" {
				t.Errorf("output %q, errors %q", result.Output, result.Errors)
			}
			if entries, _ := os.ReadDir(folder); len(entries) != 2 {
				t.Errorf("the folder holds %v", entries)
			}
		})
	}
}

func TestACompileErrorNamesTheUsersFile(t *testing.T) {
	for extension, text := range map[string]string{
		".c": "(", ".cpp": "(", ".py": "(", ".java": "public class A { ( }", ".go": "package main\nfunc main() { x() }", ".rs": "(",
	} {
		t.Run(extension, func(t *testing.T) {
			path := sourceFile(t, extension, text)
			_, err := Build(t.Context(), path)
			refusal, ok := errors.AsType[*CompileError](err)
			if !ok || !strings.Contains(refusal.Output, path) || strings.Contains(refusal.Output, "puzzlebench-build") {
				t.Errorf("got %v", err)
			}
			t.Log(err)
		})
	}
}

func TestALongCompileErrorKeepsItsStart(t *testing.T) {
	path := sourceFile(t, ".c", "#error first\n"+strings.Repeat("#error "+strings.Repeat("x", 100)+"\n", 1000))
	if _, err := Build(t.Context(), path); err == nil || !strings.Contains(err.Error(), "#error first") {
		t.Errorf("got %.200v", err)
	}
}

func TestTheUsersCompilerAndFlags(t *testing.T) {
	path := sourceFile(t, ".cpp", "int main() { return STATUS; }")
	t.Setenv("CXXFLAGS", "-DSTATUS=7")
	built, err := Build(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	if status := run(t, built).Status; status != 7 {
		t.Errorf("status %d", status)
	}
	t.Setenv("CXX", "no-such-compiler")
	if _, err := Build(t.Context(), path); err == nil || !strings.Contains(err.Error(), "no-such-compiler") {
		t.Errorf("got %v", err)
	}
	if built, err := BuildChecked(t.Context(), path); built != nil || err != nil {
		t.Errorf("checked: got %v, %v", built, err)
	}
	t.Setenv("CXX", "")
	t.Setenv("PATH", "")
	if _, err := Build(t.Context(), path); err == nil || !strings.Contains(err.Error(), "g++") {
		t.Errorf("got %v", err)
	}
}

func TestJavaClasses(t *testing.T) {
	for text, want := range map[string]string{
		`/* public class X */ class A { String s = "{\""; char c = '{'; } class B { static void main(String[] a) {} }`: " B",
		`class A { static void main() {} } public final class B<T> { static void main(String[] a) {} }`:                "B B",
		`package p.q; public class A { Object o = A.class; public static class B { static void main() {} } }`:          "A p.q.A$B",
		``: " ",
	} {
		if public, main := javaClasses(text); public+" "+main != want {
			t.Errorf("%s: got %q, %q", text, public, main)
		}
	}
}

func TestFindings(t *testing.T) {
	const program = `#include <vector>
#include <stdlib.h>
int deep(int n) { volatile int a[9] = {n}; return n ? deep(n - 1) + a[0] % 2 : 0; }
int main(int one, char **args) { switch (args[1][0]) {
case 'v': { std::vector<int> v(1); return v[one]; }
case 'h': { volatile int *p = (int *)malloc(4 * one); p++; return p[one - 1]; }
case 'o': return 2147483647 + one;
case 'u': { int unset[4], a[4] = {}; return a[unset[one]]; }
case 'd': { int *volatile leak = new int; return deep(300000) < 0; }
} }`
	built, err := BuildChecked(t.Context(), sourceFile(t, ".cpp", program))
	if err != nil {
		t.Fatal(err)
	}
	if built == nil {
		t.Skip("there is no checked build")
	}
	defer built.Close()
	if text, _ := os.ReadFile(built.Program.Args[0]); !strings.Contains(string(text), "__asan_init") {
		t.Skip("there are no sanitizers")
	}
	for slip, want := range map[string]string{"vector": "line 5 of -my file.cpp", "heap": "line 6 ", "overflow": "line 7 ", "unset": "line 8 ", "deep": ""} {
		program := built.Program
		program.Args = []string{program.Args[0], slip}
		result, err := process.Run(t.Context(), program, nil, limits)
		finding := built.Finding(result)
		if err != nil || !strings.Contains(finding.String(), want) || finding.IsZero() != (want == "") {
			t.Errorf("%s: got %q, %v, from %s", slip, finding, err, result.Errors)
		}
		t.Log(finding, result.Status, result.Time)
	}
}

func TestASaveInStepsCountsOnce(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.c")
	write(t, path, "old")
	watcher, err := NewWatcher(path)
	if err != nil {
		t.Fatal(err)
	}
	look := func(times int) (saves int) {
		for range times {
			if watcher.isSaveOver() {
				saves++
			}
		}
		return saves
	}
	write(t, path, "")
	early := look(3 * quietLooks)
	write(t, path, "half")
	early += look(quietLooks - 1)
	write(t, path, "half and half")
	if saves := look(3 * quietLooks); early != 0 || saves != 1 {
		t.Errorf("%d saves too early, then %d", early, saves)
	}
	write(t, path+"~", "another, same")
	if err := os.Rename(path+"~", path); err != nil {
		t.Fatal(err)
	}
	if saves := look(3 * quietLooks); saves != 1 {
		t.Errorf("%d saves by renaming", saves)
	}
}

func TestASaveBeforeTheWatchingBeginsIsTold(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.c")
	write(t, path, "x")
	watcher, err := NewWatcher(path)
	if err != nil {
		t.Fatal(err)
	}
	write(t, path, "xx")
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	if err := watcher.Watch(ctx, cancel); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
