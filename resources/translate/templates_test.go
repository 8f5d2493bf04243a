package translate

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// A template is a sentence as the source has it.
type template struct {
	text    string
	counted bool
	at      token.Position
}

// templates finds every sentence of the program, in the order of the source.
func templates(t *testing.T) (found []template) {
	files := token.NewFileSet()
	err := filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (entry.Name() == ".build" || entry.Name() == ".git"):
			return fs.SkipDir
		case !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil || file.Name.Name == "translate" {
			return err
		}
		for node := range ast.Preorder(file) {
			if call, ok := node.(*ast.CallExpr); ok {
				found = appendTemplate(t, found, call, files.Position(call.Pos()))
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func appendTemplate(t *testing.T, found []template, call *ast.CallExpr, at token.Position) []template {
	function := types.ExprString(call.Fun)
	argument, speaks := map[string]int{"words.Say": 0, "words.NewError": 0, "translate.Say": 0, "words.Count": 2}[function]
	if !speaks {
		return found
	}
	text, err := strconv.Unquote(types.ExprString(call.Args[argument]))
	if err != nil {
		t.Errorf("%v: a template must be one string literal, or this test cannot find it", at)
		return found
	}
	return append(found, template{text, function == "words.Count", at})
}
