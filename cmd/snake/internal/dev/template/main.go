// Command template prints the gettext template: every constant that the source uses as a
// words.Phrase, and the names and hints of the built-in levels.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"log"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/packages"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/daily"
	"snake/cmd/snake/internal/language"
)

func main() {
	entries, err := collect()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(header)
	for _, e := range entries {
		fmt.Print(e)
	}
}

const header = `# Snake. How to translate it is in docs/languages.md.
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
`

// key tells the entries of a catalogue apart.
type key struct{ context, english string }

type entry struct {
	key
	plural string
	places []string // where it is used
}

func (e *entry) String() string {
	var b strings.Builder
	fmt.Fprintf(&b, "\n#: %s\n", strings.Join(e.places, " "))
	if e.context != "" {
		fmt.Fprintf(&b, "msgctxt %s\n", strconv.QuoteToGraphic(e.context))
	}
	fmt.Fprintf(&b, "msgid %s\n", strconv.QuoteToGraphic(e.english))
	if e.plural == "" {
		return b.String() + "msgstr \"\"\n"
	}
	fmt.Fprintf(&b, "msgid_plural %s\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n", strconv.QuoteToGraphic(e.plural))
	return b.String()
}

const root = "snake/cmd/snake/internal/"

// template is entries in the order in which they were met.
type template struct {
	entries []*entry
	byKey   map[key]*entry
}

func collect() ([]*entry, error) {
	all, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes | packages.NeedTypesInfo | packages.NeedSyntax}, root+"...")
	if err != nil || packages.PrintErrors(all) > 0 {
		return nil, cmp.Or(err, errors.New("the source does not compile"))
	}
	slices.SortFunc(all, func(a, b *packages.Package) int { return strings.Compare(a.PkgPath, b.PkgPath) })
	t := template{byKey: map[key]*entry{}}
	for _, p := range all {
		for _, file := range p.Syntax {
			t.addFile(file, p.TypesInfo, strings.TrimPrefix(p.PkgPath, root)+"/"+filepath.Base(p.Fset.File(file.Pos()).Name()))
		}
	}
	for _, stage := range campaign.Stages() {
		place := fmt.Sprint("content/campaign/", stage.Series, "/", stage.ID)
		t.add(key{language.LevelContext, stage.File.Level.Name}, "", place)
		t.add(key{language.LevelContext, stage.File.Hint}, "", place)
	}
	for _, title := range daily.Titles() {
		t.add(key{language.LevelContext, title}, "", "content/daily/daily.go")
	}
	return t.entries, nil
}

func (t *template) addFile(file *ast.File, info *types.Info, place string) {
	phrase := func(node ast.Node) (string, bool) {
		e, _ := node.(ast.Expr)
		if v := info.Types[e]; v.Value != nil && v.Type.String() == root+"words.Phrase" {
			return constant.StringVal(v.Value), true
		}
		return "", false
	}
	plurals := map[ast.Node]string{} // by singular; empty for the plural itself
	ast.Inspect(file, func(node ast.Node) bool {
		if call, ok := node.(*ast.CallExpr); ok && len(call.Args) > 2 && strings.HasSuffix(types.ExprString(call.Fun), "Count") {
			plurals[call.Args[0]], _ = phrase(call.Args[1])
			plurals[call.Args[1]] = ""
		}
		text, isPhrase := phrase(node)
		if plural, counted := plurals[node]; isPhrase && (!counted || plural != "") {
			context, english, found := strings.Cut(text, "|")
			if !found {
				context, english = "", text
			}
			t.add(key{context, english}, plural, place)
		}
		return !isPhrase
	})
}

func (t *template) add(k key, plural, place string) {
	if k.english == "" {
		return
	}
	if t.byKey[k] == nil {
		t.byKey[k] = &entry{key: k}
		t.entries = append(t.entries, t.byKey[k])
	}
	e := t.byKey[k]
	e.plural = cmp.Or(plural, e.plural)
	if !slices.Contains(e.places, place) {
		e.places = append(e.places, place)
	}
}
