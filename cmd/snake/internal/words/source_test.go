package words

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
)

// callFault says what is wrong with a call that makes text, or nothing.
func callFault(call *ast.CallExpr) string {
	callee, ok := call.Fun.(*ast.SelectorExpr)
	if !ok || len(call.Args) == 0 {
		return ""
	}
	literal, isLiteral := call.Args[0].(*ast.BasicLit)
	switch name := callee.Sel.Name; {
	case name == "Phrase":
		return "a phrase must be a constant, or no catalogue can have it"
	case name == "Verbatim" && glued(call.Args[0]):
		return "what is shown verbatim must not be a sentence of ours"
	case !isLiteral:
	case name == "Say" || name == "NewMessage":
		return placeholderFault(literal.Value, len(call.Args)-1)
	case (name == "Count" || name == "NewCount") && len(call.Args) >= 3:
		return placeholderFault(literal.Value, len(call.Args)-3)
	}
	return ""
}

func glued(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.BasicLit, *ast.BinaryExpr:
		return true
	case *ast.CallExpr:
		return strings.HasPrefix(types.ExprString(e.Fun), "fmt.")
	}
	return false
}

func placeholderFault(phrase string, args int) string {
	if places := strings.Count(phrase, "{") - strings.Count(phrase, "{n}"); places != args {
		return fmt.Sprintf("%s has %d placeholders and %d arguments", phrase, places, args)
	}
	return ""
}

func TestTheSourceGivesWholePhrasesWithAllTheirArguments(t *testing.T) {
	files, calls := token.NewFileSet(), 0
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, 0)
		for node := range ast.Preorder(file) {
			if call, ok := node.(*ast.CallExpr); ok {
				if calls++; callFault(call) != "" {
					t.Errorf("%v: %s", files.Position(call.Pos()), callFault(call))
				}
			}
		}
		return err
	})
	if err != nil || calls < 1000 {
		t.Errorf("read %d calls: %v", calls, err)
	}
}

func TestEachKindOfWrongCallIsCaught(t *testing.T) {
	for _, source := range []string{
		`words.Verbatim("Back")`, `words.Verbatim("Best " + score)`, `words.Verbatim(fmt.Sprint(n, " days"))`, `words.Phrase(name)`,
		`u.Say("Best {score}")`, `u.Count("{n} day", "{n} days", n, extra)`,
	} {
		if call, err := parser.ParseExpr(source); err != nil || callFault(call.(*ast.CallExpr)) == "" {
			t.Errorf("%s passes: %v", source, err)
		}
	}
}
