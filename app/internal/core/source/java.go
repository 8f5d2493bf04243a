package source

import (
	"cmp"
	"context"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"puzzlebench/solvers/words"
)

var (
	javaCommentOrText = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|"""(?:\\.|[^\\])*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`)
	javaToken         = regexp.MustCompile(`[\pL\pN_$.]+|[{};(]`)
)

// buildJava compiles a copy that is named after the public class, as javac demands.
func buildJava(ctx context.Context, j *job) error {
	public, main := javaClasses(string(j.text))
	path, err := j.copyAs(cmp.Or(public, "Main")+".java", "")
	if err != nil {
		return err
	}
	command := j.command("-encoding", "UTF-8", "-cp", ".", "-d", ".", path)
	command.Dir = j.Program.Dir
	if _, err := compile(ctx, command); err != nil {
		j.nameSource(err, path)
		return err
	}
	if main == "" {
		return words.Say("{file} has no class with a main method", j.source)
	}
	j.Program.Args = []string{javaRuntime(), "-Xss512m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true", "-cp", ".", main}
	return nil
}

// javaRuntime prefers the java beside javac, since another may be too old for its classes.
func javaRuntime() string {
	if compiler, err := exec.LookPath("javac"); err == nil {
		if compiler, err = filepath.EvalSymlinks(compiler); err == nil {
			if java, err := exec.LookPath(filepath.Join(filepath.Dir(compiler), "java")); err == nil {
				return java
			}
		}
	}
	return "java"
}

// javaClasses finds the name of the public class, and the full name of the class
// to start: the public one if it has a main method, or else the first that has.
func javaClasses(text string) (public, main string) {
	tokens := javaToken.FindAllString(javaCommentOrText.ReplaceAllString(text, " "), -1)
	var (
		prefix, declared string
		isPublic         bool
		blocks           []string // for each open brace its class, or nothing
	)
	for i, token := range tokens[:max(len(tokens)-1, 0)] {
		next := tokens[i+1]
		switch token {
		case "package":
			prefix = next + "."
		case "public":
			isPublic = true
		case "class", "interface", "enum", "record":
			declared = next
			if isPublic && len(blocks) == 0 {
				public = next
			}
		case "{":
			blocks = append(blocks, declared)
			declared, isPublic = "", false
		case "}":
			blocks = blocks[:max(len(blocks)-1, 0)]
			isPublic = false
		case ";":
			declared, isPublic = "", false
		case "void":
			if next != "main" || slices.Contains(blocks, "") {
				continue
			}
			// Since Java 25 a main method needs no class; it is then named after the file.
			if class := cmp.Or(strings.Join(blocks, "$"), "Main"); main == "" || class == public {
				main = prefix + class
			}
		}
	}
	return public, main
}
