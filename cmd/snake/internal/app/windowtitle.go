package app

import "strconv"

// Title is what the window's title says. It is a plain value, so that it is
// written out only when it changes.
type Title struct {
	scored bool
	score  int
	state  string
}

func (t Title) String() string {
	text := "Snake"
	if t.scored {
		text += " - Score: " + strconv.Itoa(t.score)
	}
	if t.state != "" {
		text += " - " + t.state
	}
	return text
}
