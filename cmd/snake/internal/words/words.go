// Package words writes every sentence that a player reads.
//
// The code gives each sentence whole, in English, as a Phrase. Widgets show only
// Text, which cannot be made from a literal or glued with +. So a Catalogue sees
// every sentence, and is all that another language needs.
package words

import (
	"strconv"
	"strings"
	"unsafe"
)

// Phrase is an English sentence or label, and its key in a catalogue. It is
// always a constant. Each {placeholder} is filled by the next argument. Where one
// English word has two meanings, a context and a bar stand before it: "keyboard|Keys".
type Phrase string

// Split parts a phrase from its context, if it has one.
func (p Phrase) Split() (context, english string) {
	if context, english, found := strings.Cut(string(p), "|"); found {
		return context, english
	}
	return "", string(p)
}

// Text is ready to be shown.
type Text struct {
	s     string
	cause bool // it is translated when it fills a placeholder
}

// Verbatim is text that no catalogue has: a name, a path or a key's label.
func Verbatim(s string) Text { return Text{s: s} }

func (t Text) String() string { return t.s }

// Empty reports whether there is nothing to show.
func (t Text) Empty() bool { return t.s == "" }

// Catalogue is a language. A translation may put the placeholders in any order.
type Catalogue interface {
	Translate(Phrase) string
	TranslateCount(one, many Phrase, n int) string
	// TranslateLevel is for the name or the hint of a level that comes with the game.
	TranslateLevel(english string) string
}

// English is the language that phrases are written in.
type English struct{}

// Translate returns the phrase itself.
func (English) Translate(p Phrase) string {
	_, english := p.Split()
	return english
}

// TranslateLevel changes nothing.
func (English) TranslateLevel(english string) string { return english }

// TranslateCount picks the singular for 1 alone.
func (English) TranslateCount(one, many Phrase, n int) string {
	if n == 1 {
		return string(one)
	}
	return string(many)
}

// Writer makes Text without allocating. What it returns lasts until Reset.
type Writer struct {
	Catalogue Catalogue // nil for English
	scratch   []byte
}

// Reset reuses the memory of all that was written.
func (w *Writer) Reset() { w.scratch = w.scratch[:0] }

// Say writes a phrase.
func (w *Writer) Say(p Phrase, args ...Text) Text {
	if p == "" {
		return Text{}
	}
	return w.fill(w.language().Translate(p), p, 0, args)
}

// Count writes the form of a phrase that suits a number, which fills {n}.
func (w *Writer) Count(one, many Phrase, n int, args ...Text) Text {
	return w.fill(w.language().TranslateCount(one, many, n), many, n, args)
}

// BuiltIn writes the name or the hint of a level that comes with the game.
func (w *Writer) BuiltIn(english string) Text { return Text{s: w.language().TranslateLevel(english)} }

func (w *Writer) language() Catalogue {
	if w.Catalogue == nil {
		return English{}
	}
	return w.Catalogue
}

const countName = "n"

func (w *Writer) fill(pattern string, english Phrase, n int, args []Text) Text {
	if !strings.Contains(pattern, "{") {
		return Text{s: pattern}
	}
	start := len(w.scratch)
	for pattern != "" {
		before, name, after := nextPlaceholder(pattern)
		w.scratch, pattern = append(w.scratch, before...), after
		if name == countName {
			w.scratch = strconv.AppendInt(w.scratch, int64(n), 10)
		} else if i := english.argumentOf(name); i >= 0 && i < len(args) {
			w.scratch = append(w.scratch, w.Reason(args[i]).s...)
		}
	}
	return w.since(start)
}

func nextPlaceholder(pattern string) (before, name, after string) {
	before, after, _ = strings.Cut(pattern, "{")
	name, after, _ = strings.Cut(after, "}")
	return before, name, after
}

// argumentOf is the place of a placeholder among the arguments, or -1.
func (p Phrase) argumentOf(wanted string) int {
	for i, rest := 0, string(p); rest != "" && wanted != ""; {
		var name string
		_, name, rest = nextPlaceholder(rest)
		if name == wanted {
			return i
		} else if name != countName {
			i++
		}
	}
	return -1
}

func (w *Writer) since(start int) Text {
	return Text{s: unsafe.String(unsafe.SliceData(w.scratch[start:]), len(w.scratch)-start)}
}

// Sentences puts whole sentences one after another. Like the other lists it
// leaves out what is empty.
func (w *Writer) Sentences(all ...Text) Text { return w.chain("{sentence} {next}", all) }

// List parts names with commas.
func (w *Writer) List(all ...Text) Text { return w.chain("{item}, {next}", all) }

// Apart sets texts side by side, with room between them.
func (w *Writer) Apart(all ...Text) Text { return w.chain("{item}   {next}", all) }

// OnLines starts a line for each text.
func (w *Writer) OnLines(all ...Text) Text { return w.chain("{line}\n{next}", all) }

func (w *Writer) chain(pair Phrase, all []Text) (whole Text) {
	for _, next := range all {
		if whole.Empty() {
			whole = next
		} else if !next.Empty() {
			whole = w.Say(pair, whole, next)
		}
	}
	return whole
}

// Message is a sentence to be written later, in whatever language is then in
// use. Unlike Text it lasts, and may go to another goroutine.
type Message struct {
	one, many Phrase
	n         int
	args      [2]Text
	frame     Phrase
	frameArgs [2]Text
}

// NewMessage is Say for later, with up to two arguments.
func NewMessage(p Phrase, args ...Text) Message {
	m := Message{one: p}
	for i, arg := range args {
		m.args[i] = Text{strings.Clone(arg.s), arg.cause}
	}
	return m
}

// NewCount is Count for later.
func NewCount(one, many Phrase, n int, args ...Text) Message {
	m := NewMessage(one, args...)
	m.many, m.n = many, n
	return m
}

// Tell writes a message.
func (w *Writer) Tell(m Message) Text {
	if frame := m.frame; frame != "" {
		m.frame = ""
		return w.Say(frame, w.Tell(m), m.frameArgs[0], m.frameArgs[1])
	}
	if m.many == "" {
		return w.Say(m.one, m.args[:]...)
	}
	return w.Count(m.one, m.many, m.n, m.args[:]...)
}

// Within puts the message into the first placeholder of a phrase, and up to two lasting texts into the others.
func (m Message) Within(frame Phrase, args ...Text) Message {
	m.frame = frame
	copy(m.frameArgs[:], args)
	return m
}

// String is the message in English, for the command line.
func (m Message) String() string { return new(Writer).Tell(m).s }
