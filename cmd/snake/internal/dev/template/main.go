// Command template prints the gettext template: every constant that the source uses as a
// words.Phrase, and the names and hints of the built-in levels.
package main

import (
	"fmt"
	"log"
	"strconv"
	"strings"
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
