package files

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// A Role is what a file's name says that it holds.
type Role int

// The roles.
const (
	NoRole Role = iota
	InputRole
	OutputRole
)

var (
	letters = regexp.MustCompile(`\pL+`)
	digits  = regexp.MustCompile(`[0-9]+`)

	roleOfWord = map[string]Role{
		"in": InputRole, "input": InputRole,
		"out": OutputRole, "output": OutputRole, "ans": OutputRole, "answer": OutputRole, "sol": OutputRole,
	}
)

// lastRoleWord finds the last word of a name that tells a role, and where it starts.
func lastRoleWord(name string) (role Role, start int) {
	for _, word := range slices.Backward(letters.FindAllStringIndex(name, -1)) {
		if role := roleOfWord[strings.ToLower(name[word[0]:word[1]])]; role != NoRole {
			return role, word[0]
		}
	}
	return NoRole, 0
}

// RoleOf tells names like mlin.in.3 and input3.txt from names like 07.out.
func RoleOf(path string) Role {
	role, _ := lastRoleWord(filepath.Base(path))
	return role
}

// Stem returns a file's name without its extension. The number in mlin.in.3 is no extension.
func Stem(path string) string {
	name := filepath.Base(path)
	extension := filepath.Ext(name)
	if startsWithDigit(strings.TrimPrefix(extension, ".")) {
		return name
	}
	return strings.TrimSuffix(name, extension)
}

// WithExtensionOf adds a model's extension to a path that has none.
func WithExtensionOf(model, path string) string {
	if filepath.Ext(path) != "" {
		return path
	}
	return path + strings.TrimPrefix(filepath.Base(model), Stem(model))
}

// OutputName returns the name that matches an input's, and is never the same.
func OutputName(input string) string {
	name := filepath.Base(input)
	role, start := lastRoleWord(name)
	switch role {
	case NoRole:
		return Stem(name) + ".out"
	case OutputRole:
		return name + ".out"
	}
	end := start + len("in")
	out := map[string]string{"IN": "OUT", "In": "Out"}[name[start:end]]
	return name[:start] + cmp.Or(out, "out") + name[end:]
}

// OutputPaths returns the path beside each input for its output. No two are
// the same and none is an input's, even on a disk that ignores case.
func OutputPaths(inputs []string) []string {
	taken := map[string]bool{}
	for _, input := range inputs {
		taken[placeOf(input)] = true
	}
	reserved := reservedOutputs(inputs)
	outputs := make([]string, len(inputs))
	for i, input := range inputs {
		output := outputBeside(input)
		if taken[placeOf(output)] || RoleOf(input) != InputRole && reserved[placeOf(output)] {
			output = input + ".out"
		}
		for taken[placeOf(output)] {
			output += ".out"
		}
		taken[placeOf(output)] = true
		outputs[i] = output
	}
	return outputs
}

func outputBeside(input string) string { return filepath.Join(filepath.Dir(input), OutputName(input)) }

// reservedOutputs returns the places of the outputs that go with names like
// 1.in. Those belong to such a file even when it is not open.
func reservedOutputs(inputs []string) map[string]bool {
	neighbours := slices.Clone(inputs)
	listed := map[string]bool{}
	for _, input := range inputs {
		folder := filepath.Dir(input)
		if listed[folder] || RoleOf(input) == InputRole {
			continue
		}
		listed[folder] = true
		entries, _ := os.ReadDir(folder) // a folder that cannot be listed reserves nothing
		for _, entry := range entries {
			neighbours = append(neighbours, filepath.Join(folder, entry.Name()))
		}
	}
	reserved := map[string]bool{}
	for _, path := range neighbours {
		if RoleOf(path) == InputRole {
			reserved[placeOf(outputBeside(path))] = true
		}
	}
	return reserved
}

// IsOutputOf reports whether a path would be taken for an input's output, as a.out and a.ans are for a.in.
func IsOutputOf(path, input string) bool {
	if input == "" || !Same(filepath.Dir(path), filepath.Dir(input)) {
		return false
	}
	name := filepath.Base(path)
	isLongForm := strings.HasPrefix(name, filepath.Base(input)+".")
	return isLongForm || strings.EqualFold(name, OutputName(input)) || strings.EqualFold(Stem(name), Stem(input))
}

// isBackup tells the copies that editors and people leave beside a file.
func isBackup(name string) bool {
	return strings.HasSuffix(name, "~") || slices.Contains([]string{".bak", ".old", ".orig"}, strings.ToLower(filepath.Ext(name)))
}

// placeOf is the same for paths that may lead to one file.
func placeOf(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil { // a new file has no links to follow
		path = target
	}
	return strings.ToLower(path)
}

// naturalKey sorts as people count: mlin.in.2 before mlin.in.10.
func naturalKey(path string) string {
	return digits.ReplaceAllStringFunc(strings.ToLower(path), func(number string) string { return fmt.Sprintf("%020s", number) })
}

func startsWithDigit(text string) bool { return text != "" && unicode.IsDigit(rune(text[0])) }

// InputOf returns the file beside an output that it would be taken to answer, or "" if there is none.
func InputOf(output string) string {
	entries, _ := os.ReadDir(filepath.Dir(output)) // a folder that cannot be listed has none
	found := ""
	for _, entry := range entries {
		path := filepath.Join(filepath.Dir(output), entry.Name())
		switch {
		case path == output || !IsOutputOf(output, path) || isBackup(entry.Name()):
		case RoleOf(path) == InputRole:
			return path
		case RoleOf(path) == NoRole && slices.Contains([]string{"", ".txt"}, filepath.Ext(path)): // and not a program's source
			found = path
		}
	}
	return found
}
