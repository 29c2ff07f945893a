// Package style holds the source to rules that no linter knows.
package style

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
)

const moduleRoot = "../../../../.."

// worksInHeader reports whether an if or a switch does anything before its
// semicolon but to declare what its conditions test.
func worksInHeader(node ast.Node) bool {
	var (
		header     ast.Stmt
		conditions []ast.Expr
	)
	switch node := node.(type) {
	case *ast.IfStmt:
		header = node.Init
		for branch := node; branch != nil; branch, _ = branch.Else.(*ast.IfStmt) {
			conditions = append(conditions, branch.Cond)
		}
	case *ast.SwitchStmt:
		header, conditions = node.Init, []ast.Expr{node.Tag}
		for _, clause := range node.Body.List {
			conditions = append(conditions, clause.(*ast.CaseClause).List...)
		}
	}
	if header == nil {
		return false
	}
	declaration, assigns := header.(*ast.AssignStmt)
	if !assigns || declaration.Tok != token.DEFINE {
		return true
	}
	// One call may give a value and an ok, of which the condition needs only one.
	oneCall, tested := len(declaration.Rhs) == 1, 0
	for _, name := range declaration.Lhs {
		if mentions(conditions, name.(*ast.Ident).Name) {
			tested++
		}
	}
	return tested == 0 || !oneCall && tested < len(declaration.Lhs)
}

func mentions(conditions []ast.Expr, name string) bool {
	for _, condition := range conditions {
		if condition == nil {
			continue
		}
		for node := range ast.Preorder(condition) {
			if word, ok := node.(*ast.Ident); ok && word.Name == name {
				return true
			}
		}
	}
	return false
}

func busyHeaders(t *testing.T, path string, source any) (places []token.Position) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, path, source, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	for node := range ast.Preorder(file) {
		if worksInHeader(node) {
			places = append(places, files.Position(node.Pos()))
		}
	}
	return places
}

func TestAHeaderOnlyDeclaresWhatItsConditionTests(t *testing.T) {
	err := filepath.WalkDir(moduleRoot, func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
			for _, place := range busyHeaders(t, path, nil) {
				t.Errorf("%s does work in its header", strings.TrimPrefix(place.String(), moduleRoot+"/"))
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestEachKindOfBusyHeaderIsCaught(t *testing.T) {
	for statement, busy := range map[string]bool{
		"if save(); ok {}":                  true,
		"if n++; n > 1 {}":                  true,
		"if on = !on; on {}":                true,
		"if turn := key; held {}":           true,
		"if a, b := f(), g(); a {}":         true,
		"switch save(); {}":                 true,
		"if v, ok := find(); ok {}":         false,
		"switch n := f(); { case n > 1: }":  false,
		"if n := f(); a {} else if n > 1{}": false,
	} {
		found := busyHeaders(t, "", "package p; func f() {"+statement+"}")
		if busy != (len(found) > 0) {
			t.Errorf("%s is judged wrongly", statement)
		}
	}
}
