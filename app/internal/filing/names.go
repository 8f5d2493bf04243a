package filing

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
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
	if strings.IndexAny(extension, "0123456789") == len(".") {
		return name
	}
	return strings.TrimSuffix(name, extension)
}

// withExtensionOf adds a model's extension to a path that has none.
func withExtensionOf(model, path string) string {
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
	outputs := make([]string, len(inputs))
	for i, input := range inputs {
		output := filepath.Join(filepath.Dir(input), OutputName(input))
		for longer := input + ".out"; taken[placeOf(output)]; longer += ".out" {
			output = longer
		}
		taken[placeOf(output)] = true
		outputs[i] = output
	}
	return outputs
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
