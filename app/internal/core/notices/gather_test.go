package notices

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/sfnt"
)

// targets are the systems that the program is built for.
var targets = []struct{ system, processor string }{
	{"linux", "amd64"}, {"linux", "arm64"}, {"windows", "amd64"}, {"darwin", "amd64"}, {"darwin", "arm64"},
}

var (
	licenceName    = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)`)
	copyrightBlock = regexp.MustCompile(`(?s)/\*\s+\*\* Copyright.*?\*/`)
)

// A linked is a package as go list describes it.
type linked struct {
	Dir        string
	EmbedFiles []string
	Module     *module // nil in the standard library
}

type module struct {
	Path, Version, Dir string
	Main               bool
}

// texts maps the name of each source to its notice.
type texts map[string]string

func gather(t *testing.T) texts {
	found := texts{}
	root := strings.TrimSpace(string(runGo(t, nil, "env", "GOROOT")))
	if _, err := os.Stat(filepath.Join(root, "LICENSE")); errors.Is(err, fs.ErrNotExist) {
		t.Skip("this installation of Go keeps its licence elsewhere")
	}
	found.addLicences(t, module{Path: "Go's runtime and standard library", Dir: root}, root)
	for _, p := range linkedPackages(t) {
		if p.Module != nil {
			found.addPackage(t, p)
		}
	}
	return found
}

// linkedPackages maps folders to the packages of any target, with the window or without.
func linkedPackages(t *testing.T) map[string]linked {
	packages := map[string]linked{}
	for _, target := range targets {
		for _, cgo := range []string{"0", "1"} {
			env := []string{"GOOS=" + target.system, "GOARCH=" + target.processor, "CGO_ENABLED=" + cgo}
			list := runGo(t, env, "list", "-tags", "no_emoji", "-deps", "-json=Dir,EmbedFiles,Module", "puzzlebench")
			for decoder := json.NewDecoder(bytes.NewReader(list)); decoder.More(); {
				var p linked
				if err := decoder.Decode(&p); err != nil {
					t.Fatal(err)
				}
				packages[p.Dir] = p
			}
		}
	}
	return packages
}

func runGo(t *testing.T, env []string, args ...string) []byte {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), env...)
	command.Stderr = t.Output()
	output, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	return output
}

// addPackage adds the licences from a package's folder up to its module's, and those of what it embeds.
func (found texts) addPackage(t *testing.T, p linked) {
	m := *p.Module
	for folder := p.Dir; folder != m.Dir; folder = filepath.Dir(folder) {
		found.addLicences(t, m, folder)
	}
	if !m.Main && found.addLicences(t, m, m.Dir) == 0 {
		t.Errorf("%s has no licence file", m.Path)
	}
	for _, name := range p.EmbedFiles {
		if path.Ext(name) == ".ttf" {
			file := filepath.Join(p.Dir, name)
			found.addLicences(t, m, filepath.Dir(file))
			found[m.source(file)] = fontCopyright(t, file)
		}
	}
	// These bundle C code, in folders that are no Go packages.
	switch {
	case strings.HasPrefix(m.Path, "github.com/go-gl/glfw/"):
		file := filepath.Join(m.Dir, "glfw", "LICENSE.md")
		found[m.source(file)] = read(t, file)
	case m.Path == "github.com/go-gl/gl":
		file := filepath.Join(p.Dir, "KHR", "khrplatform.h")
		found[m.source(file)] = copyrightBlock.FindString(read(t, file))
	}
}

func (found texts) addLicences(t *testing.T, m module, folder string) (count int) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		isOurs := m.Main && filepath.Base(folder) != "fonts"
		if licenceName.MatchString(entry.Name()) && !entry.IsDir() && !isOurs {
			file := filepath.Join(folder, entry.Name())
			found[m.source(file)] = read(t, file)
			count++
		}
	}
	return count
}

// source names a file of a module.
func (m module) source(file string) string {
	return strings.TrimSpace(m.Path+" "+m.Version) + ": " + filepath.ToSlash(file[len(m.Dir)+1:])
}

// fontCopyright reads the font itself, since Noto's licence file names no owner.
func fontCopyright(t *testing.T, file string) string {
	font, err := sfnt.Parse([]byte(read(t, file)))
	if err != nil {
		t.Fatal(file, err)
	}
	copyright, err := font.Name(nil, sfnt.NameIDCopyright)
	if err != nil {
		t.Fatal(file, err)
	}
	return copyright
}

func read(t *testing.T, file string) string {
	content, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// lineWidth is what the About window shows without scrolling.
const lineWidth = 80

// render writes each text once, under all of its sources.
func render(found texts) string {
	var order []string
	sources := map[string][]string{}
	for _, source := range slices.Sorted(maps.Keys(found)) {
		text := wrap(found[source])
		if sources[text] == nil {
			order = append(order, text)
		}
		sources[text] = append(sources[text], source)
	}
	var file strings.Builder
	file.WriteString("Puzzlebench contains the works below, each under its own terms. A build for one\n")
	file.WriteString("system, or of the commands alone, contains only some of them. These terms are\n")
	file.WriteString("not a licence for Puzzlebench itself.\n")
	rule := strings.Repeat("=", lineWidth) + "\n"
	for _, text := range order {
		file.WriteString("\n" + rule + wrap(strings.Join(sources[text], "\n")) + rule + "\n" + text)
	}
	return file.String()
}

// wrap breaks long lines at spaces, and ends each line in the same way.
func wrap(text string) string {
	var wrapped strings.Builder
	for line := range strings.Lines(strings.Trim(text, "\r\n")) {
		line = strings.TrimRight(strings.ReplaceAll(line, "\t", "    "), " \r\n")
		for len(line) > lineWidth {
			space := strings.LastIndex(line[:lineWidth+1], " ")
			if space <= 0 {
				break
			}
			wrapped.WriteString(strings.TrimRight(line[:space], " ") + "\n")
			line = line[space+1:]
		}
		wrapped.WriteString(line + "\n")
	}
	return wrapped.String()
}
