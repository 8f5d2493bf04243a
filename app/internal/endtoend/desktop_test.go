//go:build linux

package endtoend

import (
	"bufio"
	"bytes"
	"flag"
	"fmt"
	"image"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// buildTags are those of `make run`.
const buildTags = "no_emoji"

const pollInterval = 30 * time.Millisecond

// executable is the program, built once for all tests.
var executable string

func TestMain(m *testing.M) {
	flag.Parse()
	if testing.Short() {
		return // building the program and driving its window are both slow
	}
	folder, err := os.MkdirTemp("", "puzzlebench")
	if err != nil {
		log.Fatal(err)
	}
	executable = filepath.Join(folder, "puzzlebench")
	build := exec.Command("go", "build", "-tags", buildTags, "-o", executable, "puzzlebench")
	if out, err := build.CombinedOutput(); err != nil {
		log.Fatalf("%v\n%s", err, out)
	}
	defer os.RemoveAll(folder)
	m.Run()
}

// The tests must drive the program that users get.
func TestTheBuildTagsAreTheMakefiles(t *testing.T) {
	makefile, err := os.ReadFile("../../../Makefile")
	if err != nil {
		t.Fatal(err)
	}
	if line := "\nTAGS := " + buildTags + "\n"; !strings.Contains(string(makefile), line) {
		t.Errorf("the Makefile lacks %q", line)
	}
}

// A desktop is an X server with a window manager, and a user's home folder.
type desktop struct {
	*testing.T
	home string
	env  []string
}

func newDesktop(t *testing.T) *desktop {
	d := newHome(t)
	d.startServer("1400x1000")
	d.startWindowManager()
	return d
}

// newHome returns a desktop with no X server yet.
func newHome(t *testing.T) *desktop {
	for _, tool := range []string{"Xvfb", "openbox", "xdotool", "xclip"} {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") == "" {
			t.Skipf("%s is missing; make test installs it", tool)
		}
	}
	d := &desktop{T: t, home: t.TempDir()}
	d.env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + d.home, "LANG=C.UTF-8", "GSETTINGS_BACKEND=memory", "NO_AT_BRIDGE=1",
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "FYNE_SCALE=1", "FYNE_DISABLE_DPI_DETECTION=1", "MESA_SHADER_CACHE_DISABLE=true",
		"FYNE_THEME=light",
	}
	return d
}

// startServer starts the X server that all later commands use.
func (d *desktop) startServer(size string, options ...string) {
	server := d.command("Xvfb", "-displayfd", "1", "-noreset", "-fbdir", d.home, "-screen", "0", size+"x24")
	server.Args = append(server.Args, options...)
	announcement, err := server.StdoutPipe()
	d.check(err)
	d.background(server)
	number, err := bufio.NewReader(announcement).ReadString('\n')
	d.check(err)
	d.env = append(d.env, "DISPLAY=:"+strings.TrimSpace(number))
}

func (d *desktop) startWindowManager() {
	ready := filepath.Join(d.TempDir(), "ready")
	d.background(d.command("openbox", "--startup", "touch "+ready))
	d.until("the window manager is up", func() bool {
		_, err := os.Stat(ready)
		return err == nil
	})
}

func (d *desktop) check(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d *desktop) path(name string) string { return filepath.Join(d.home, name) }

func (d *desktop) command(name string, args ...string) *exec.Cmd {
	command := exec.Command(name, args...)
	command.Env = d.env
	command.Dir = d.home
	return command
}

// background starts a process that ends with the test.
func (d *desktop) background(command *exec.Cmd) {
	d.Helper()
	d.check(command.Start())
	d.Cleanup(func() {
		_ = command.Process.Signal(os.Interrupt) // it may have ended already
		_ = command.Wait()
	})
}

// output returns what a command prints, or "" if it fails.
func (d *desktop) output(name string, args ...string) string {
	out, _ := d.command(name, args...).Output()
	return string(out)
}

func (d *desktop) until(what string, condition func() bool) {
	d.Helper()
	for deadline := time.Now().Add(time.Minute); !condition(); time.Sleep(pollInterval) {
		if time.Now().After(deadline) {
			d.Fatalf("gave up waiting until %s; the active window is %q", what, d.activeTitle())
		}
	}
}

func (d *desktop) activeTitle() string {
	return strings.TrimSpace(d.output("xdotool", "getactivewindow", "getwindowname"))
}

func (d *desktop) awaitTitle(title string) {
	d.Helper()
	d.until("the active window is "+title, func() bool { return d.activeTitle() == title })
}

func (d *desktop) xdotool(args ...string) {
	d.Helper()
	d.check(d.command("xdotool", args...).Run())
}

func (d *desktop) press(keys ...string) { d.xdotool(append([]string{"key"}, keys...)...) }
func (d *desktop) write(text string)    { d.xdotool("type", text) }

func (d *desktop) clipboard() string {
	return d.output("timeout", "5", "xclip", "-o", "-selection", "clipboard")
}

func (d *desktop) setClipboard(text string) {
	d.Helper()
	owner := d.command("xclip", "-quiet", "-selection", "clipboard")
	owner.Stdin = strings.NewReader(text)
	d.background(owner)
	d.until("the clipboard is set", func() bool { return d.clipboard() == text })
}

// choose answers the native dialog that is about to come up.
func (d *desktop) choose(title, name string) {
	d.Helper()
	d.chooseTyped(title, d.path(name))
}

func (d *desktop) chooseTyped(title, path string) {
	d.Helper()
	d.awaitTitle(title)
	if title == "Open File" || title == "Open Folder" {
		d.press("ctrl+l")
	}
	d.press("ctrl+a")
	d.write(path)
	// GTK drops a Return that comes while it is still completing the name.
	d.until("the dialog closes", func() bool {
		if d.activeTitle() != title {
			return true
		}
		d.press("Return")
		for deadline := time.Now().Add(2 * time.Second); time.Now().Before(deadline) && d.activeTitle() == title; {
			time.Sleep(pollInterval)
		}
		return false
	})
}

func (d *desktop) awaitFile(name, want string) {
	d.Helper()
	var got []byte
	d.until(name+" is written", func() (written bool) {
		got, _ = os.ReadFile(d.path(name))
		return len(got) > 0
	})
	if string(got) != want {
		d.Fatalf("%s holds\n%s\nwant\n%s", name, got, want)
	}
}

// A program is the running window.
type program struct {
	*desktop
	process *exec.Cmd
	window  string
}

// launch returns the moment that the window has the keyboard.
func (d *desktop) launch(args ...string) *program {
	d.Helper()
	var complaints bytes.Buffer
	p := &program{desktop: d, process: d.command(executable, args...)}
	p.process.Stderr = &complaints
	d.Cleanup(func() {
		if strings.Contains(complaints.String(), "Fyne error") || strings.Contains(complaints.String(), "panic") {
			d.Errorf("the program complained:\n%s", &complaints)
		}
	})
	d.background(p.process)
	// Not the active window: Openbox goes on naming one that has closed, and a new one can get its id before it shows.
	d.until("the window has the keyboard", func() bool {
		p.window = strings.TrimSpace(d.output("xdotool", "getwindowfocus"))
		owner := strings.TrimSpace(d.output("xdotool", "getwindowpid", p.window))
		return owner == fmt.Sprint(p.process.Process.Pid)
	})
	return p
}

// start also waits out the progress dialog of a file that is slow to open.
func (d *desktop) start(args ...string) *program {
	d.Helper()
	p := d.launch(args...)
	d.setClipboard("nothing yet")
	d.until("the window answers a key", func() bool {
		d.press("ctrl+shift+c")
		return d.clipboard() != "nothing yet"
	})
	return p
}

// click clicks at a place on the screen, as the helpers of places_test.go find them.
func (p *program) click(at image.Point) {
	const leftButton = "1"
	p.xdotool("mousemove", fmt.Sprint(at.X), fmt.Sprint(at.Y), "click", "--delay", "10", leftButton)
}

func (p *program) awaitName(name string) {
	p.Helper()
	p.awaitTitle(name + " - Puzzlebench")
}

// awaitAnswer copies the answer until the clipboard holds what is wanted.
func (p *program) awaitAnswer(want string) {
	p.Helper()
	p.setClipboard("nothing yet")
	p.until("the answer copied is\n"+want, func() bool {
		p.press("ctrl+shift+c")
		return p.clipboard() == want
	})
}

// solved returns what the solve command prints.
func (d *desktop) solved(kind, input string) string {
	d.Helper()
	command := d.command(executable, "solve", kind)
	command.Stdin = strings.NewReader(input)
	out, err := command.Output()
	d.check(err)
	return string(out)
}
