package screen

import (
	"cmp"
	"strings"
	"unicode"

	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// numberedName is the most characters of a name that leave room for its number on any screen.
const numberedName = 8

// Name is what a seat is called. Namesakes also get the numbers of their seats.
func (c *Company) Name(w *words.Writer, seat sim.Seat) words.Text {
	if int(seat) >= c.People {
		return rivalName(w, seat)
	}
	return c.NameAt(w, int(seat))
}

// NameAt is Name for the person in some place, who may be a watcher.
func (c *Company) NameAt(w *words.Writer, place int) words.Text {
	name := c.PlainName(w, place)
	if c.hasNamesake(w, place) {
		return numbered(w, name, place)
	}
	return name
}

// NameEnding is what NameAt adds to the plain name, if anything.
func (c *Company) NameEnding(w *words.Writer, place int) words.Text {
	if c.hasNamesake(w, place) {
		return numbered(w, words.Text{}, place)
	}
	return words.Text{}
}

// PlainName is the name of the person in some place. The watchers' places follow the seats.
func (c *Company) PlainName(w *words.Writer, place int) words.Text {
	if place >= c.People {
		return cmp.Or(words.Verbatim(c.watchers[place-c.People].Name), w.Say("Guest"))
	}
	return cmp.Or(words.Verbatim(c.Names[place]), w.Say("Player {number}", w.Number(place+1)))
}

// hasNamesake reports whether the person in some place could be taken for another, or for a rival.
func (c *Company) hasNamesake(w *words.Writer, place int) bool {
	name := c.PlainName(w, place)
	for other := range c.People + len(c.watchers) {
		theirs := c.PlainName(w, other)
		if other != place && (lookAlike(name, theirs) || lookAlike(name, numbered(w, theirs, other))) {
			return true
		}
	}
	for seat := sim.Seat(c.People); seat < sim.MaxSnakes; seat++ {
		if lookAlike(name, rivalName(w, seat)) {
			return true
		}
	}
	return false
}

func rivalName(w *words.Writer, seat sim.Seat) words.Text {
	return w.Say("Rival {number}", w.Number(int(seat)+1))
}

func numbered(w *words.Writer, name words.Text, place int) words.Text {
	start := firstCharacters(name.String(), numberedName)
	if start != name.String() {
		name = w.Say("{start}"+ui.Ellipsis, words.Verbatim(start))
	}
	return w.Say("{name} ({number})", name, w.Number(place+1))
}

func firstCharacters(s string, count int) string {
	for i, r := range s {
		if !unicode.IsMark(r) {
			count--
		}
		if count < 0 {
			return s[:i]
		}
	}
	return s
}

// lookAlike passes over case, and over characters that draw nothing.
func lookAlike(a, b words.Text) bool {
	drawn := func(r rune) rune {
		if unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}
	return strings.EqualFold(strings.Map(drawn, a.String()), strings.Map(drawn, b.String()))
}
