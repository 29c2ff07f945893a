package words

import "strings"

// Message is a sentence to be written later, in whatever language is then in
// use. Unlike Text it lasts, and may go to another goroutine.
type Message struct {
	one, many Phrase
	n         int
	args      [2]Text
	frame     Phrase
}

// NewMessage is Say for later, with up to two arguments.
func NewMessage(p Phrase, args ...Text) Message {
	m := Message{one: p}
	for i, arg := range args {
		m.args[i] = Text{strings.Clone(arg.s)}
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
		return w.Say(frame, w.Tell(m))
	}
	if m.many == "" {
		return w.Say(m.one, m.args[:]...)
	}
	return w.Count(m.one, m.many, m.n, m.args[:]...)
}

// Within puts the message into the one placeholder of a phrase.
func (m Message) Within(frame Phrase) Message {
	m.frame = frame
	return m
}

// String is the message in English, for the command line.
func (m Message) String() string { return new(Writer).Tell(m).s }
