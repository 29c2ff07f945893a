package main

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/leonelquinteros/gotext"

	"snake/cmd/snake/internal/language"
)

const folder = "../../language/po/"

// read gives a file's entries, and how many plural forms it has.
func read(t *testing.T, name string) (entries map[key]*gotext.Translation, forms int) {
	data, err := os.ReadFile(folder + name)
	if err != nil {
		t.Fatal(err)
	}
	if bytes.Contains(data, []byte("#, fuzzy")) {
		t.Errorf("%s has entries that are marked fuzzy", name)
	}
	po := gotext.NewPo()
	po.Parse(data)
	all := po.GetDomain().GetCtxTranslations()
	all[""], entries = po.GetDomain().GetTranslations(), map[key]*gotext.Translation{}
	for context, translations := range all {
		for english, translation := range translations {
			if english != "" {
				entries[key{context, english}] = translation
			}
		}
	}
	_, _ = fmt.Sscanf(po.GetDomain().PluralForms, "nplurals=%d", &forms) // without any, every plural is at fault
	return entries, forms
}

func placeholders(text string) []string {
	return slices.Sorted(slices.Values(regexp.MustCompile(`\{[^{}]*\}?|\}`).FindAllString(text, -1)))
}

// fault says what is wrong with a translation, or nothing.
func fault(e *entry, found *gotext.Translation, forms int) string {
	if e.plural == "" {
		forms = 1
	}
	if found == nil || found.PluralID != e.plural || len(found.Trs) != forms {
		return "is missing, or lacks a form"
	}
	for _, text := range found.Trs {
		if text == "" {
			return "is not translated"
		}
		if !slices.Equal(placeholders(text), placeholders(cmp.Or(e.plural, e.english))) {
			return fmt.Sprintf("has other placeholders than %q", text)
		}
	}
	return ""
}

func TestEveryCatalogueHasEveryPhraseWithItsPlaceholders(t *testing.T) {
	wanted, err := collect()
	if err != nil {
		t.Fatal(err)
	}
	template, _ := read(t, "snake.pot")
	if len(template) != len(wanted) || slices.ContainsFunc(wanted, func(e *entry) bool { return template[e.key] == nil }) {
		t.Error("the template is stale: run make translations")
	}
	for _, l := range language.All()[1:] {
		t.Run(string(l.Code), func(t *testing.T) {
			entries, forms := read(t, string(l.Code)+".po")
			for _, e := range wanted {
				if fault := fault(e, entries[e.key], forms); fault != "" {
					t.Errorf("%q %s", e.english, fault)
				}
			}
			if len(entries) > len(wanted) {
				t.Errorf("%d entries are not in use", len(entries)-len(wanted))
			}
		})
	}
}

func TestEachKindOfWrongTranslationIsCaught(t *testing.T) {
	e := &entry{key: key{english: "{n} day of {name}"}, plural: "{n} days of {name}"}
	for one, wrong := range map[string]bool{"{name}: {n}": false, "": true, "{n}": true, "{n} {nom}": true, "{n} {name": true, "{n} {name} {n}": true} {
		found := &gotext.Translation{PluralID: e.plural, Trs: map[int]string{0: one, 1: "{n} {name}"}}
		if (fault(e, found, 2) != "") != wrong || fault(e, found, 3) == "" || fault(e, nil, 2) == "" {
			t.Errorf("%q is judged %q", one, fault(e, found, 2))
		}
	}
}

func TestTheMenuEntryIsInEveryLanguage(t *testing.T) {
	entry, err := os.ReadFile("../../../../../packaging/linux/snake-game.desktop")
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range language.All()[1:] {
		for _, name := range [...]string{"GenericName", "Comment", "Keywords"} {
			if line := fmt.Sprintf("\n%s[%s]=", name, l.Code); !bytes.Contains(entry, []byte(line)) {
				t.Errorf("it lacks %s", line[1:])
			}
		}
	}
}
