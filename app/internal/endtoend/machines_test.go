//go:build linux

package endtoend

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// storedFiles returns the autosave and the settings, by path.
func (d *desktop) storedFiles() map[string]string {
	d.Helper()
	paths, err := filepath.Glob(d.path(".config/puzzlebench/*"))
	d.check(err)
	stored := map[string]string{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		d.check(err)
		stored[path] = string(text)
	}
	return stored
}

func TestWithNoOpenGLAMessageSaysWhatToDo(t *testing.T) {
	d := newDesktop(t)
	p := d.start()
	p.paste("1\na1 b\n")
	d.awaitAutosave("a1 b")
	p.kill()
	before := d.storedFiles()

	d.startServer("1400x1000", "-extension", "GLX")
	d.startWindowManager()
	complaints, err := os.Create(d.path("stderr"))
	d.check(err)
	defer complaints.Close()
	process := d.command(executable)
	process.Stderr = complaints
	d.background(process)
	d.awaitTitle("Puzzlebench cannot open its window")
	said, err := os.ReadFile(complaints.Name())
	d.check(err)
	for _, want := range []string{"needs OpenGL", "libgl1-mesa-dri", "puzzlebench --help"} {
		if !strings.Contains(string(said), want) {
			t.Errorf("standard error lacks %q:\n%s", want, said)
		}
	}
	d.press("Escape")
	d.until("the message has closed", func() bool { return d.activeTitle() == "" })
	if err := process.Wait(); process.ProcessState.ExitCode() != 1 {
		t.Errorf("the program ended with %v, want status 1", err)
	}
	if diff := cmp.Diff(before, d.storedFiles()); diff != "" {
		t.Errorf("the stored work has changed:\n%s", diff)
	}
}

// windowSize returns zero until a window whose title matches a pattern is shown.
func (d *desktop) windowSize(title string) (size image.Point) {
	geometry := d.output("xdotool", "search", "--onlyvisible", "--name", title, "getwindowgeometry")
	_, dimensions, _ := strings.Cut(geometry, "Geometry: ")
	_, _ = fmt.Sscanf(dimensions, "%dx%d", &size.X, &size.Y) // there may be no window yet
	return size
}

// No window manager runs here, since Openbox would shrink the window itself.
func TestTheWindowFitsTheScreen(t *testing.T) {
	for _, test := range []struct {
		name, screen, scale string
		stored, want        image.Point
	}{
		{"laptop", "1366x768", "1", image.Point{}, image.Pt(1200, 680)},
		{"size from a larger screen", "1366x768", "1", image.Pt(1900, 1000), image.Pt(1350, 680)},
		{"size that fits", "1366x768", "1", image.Pt(1000, 640), image.Pt(1000, 640)},
		{"large screen", "1920x1080", "1", image.Point{}, image.Pt(1200, 760)},
		{"large screen, magnified", "1920x1080", "1.5", image.Point{}, image.Pt(1800, 972)},
	} {
		t.Run(test.name, func(t *testing.T) {
			d := newHome(t)
			d.env = append(d.env, "FYNE_SCALE="+test.scale)
			d.startServer(test.screen)
			if test.stored != (image.Point{}) {
				settings := fmt.Sprintf(`{"version": 1, "width": %d, "height": %d}`, test.stored.X, test.stored.Y)
				d.check(os.MkdirAll(d.path(".config/puzzlebench"), 0o700))
				d.check(os.WriteFile(d.path(".config/puzzlebench/settings.json"), []byte(settings), 0o600))
			}
			d.background(d.command(executable))
			var size image.Point
			d.until("the window has started", func() bool {
				size = d.windowSize(" - Puzzlebench$")
				return size != image.Point{}
			})
			if size != test.want {
				t.Errorf("the window's size is %v, want %v", size, test.want)
			}
		})
	}
}
