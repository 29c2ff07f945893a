package player

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"snake/cmd/snake/internal/game/lan"
	"snake/cmd/snake/internal/view/outfit"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// Roster is who plays a match: what each seat is called, and its colour.
type Roster struct {
	People int
	Names  [sim.MaxPlayers]string
	Rivals [sim.MaxSnakes]string // by seat, where one has a name of its own
	Lineup scene.Lineup

	watchers []lan.Member
}

// RosterOf is so many people in the usual colours, named as the members of a room, if there is one.
func RosterOf(members []lan.Member, people int) Roster {
	seated := min(people, len(members))
	r := Roster{People: people, watchers: members[seated:]}
	for seat := range r.Lineup.Colours {
		r.Lineup.Colours[seat] = sim.Seat(seat)
	}
	r.Lineup.Seat(people)
	for seat, m := range members[:seated] {
		r.Names[seat] = m.Name
	}
	return r
}

// Roster is so many people at this machine, as the lobby last had them.
func (p *Preferences) Roster(people int) Roster {
	r := RosterOf(nil, people)
	r.Names = p.Versus.Names
	r.Names[0] = cmp.Or(r.Names[0], p.Name)
	for seat, colour := range p.Versus.Colours[:people] {
		if colour > 0 {
			r.Recolour(sim.Seat(seat), sim.Seat(colour-1))
		}
	}
	return r
}

// NameRivals takes the names that rivals have brought. Those then have no face of the cast.
func (r *Roster) NameRivals(names [sim.MaxSnakes]string) {
	r.Rivals = names
	for seat, name := range names {
		if name != "" {
			r.Lineup.Rivals[seat] = 0
		}
	}
}

// Dress gives the player's outfit to the person in some place. A watcher's goes to nobody.
func (r *Roster) Dress(place int) {
	r.Lineup.Own = sim.Seat(min(place, r.People))
}

// Recolour gives a seat the usual colour of another. Whoever had it takes the old one.
func (r *Roster) Recolour(seat, like sim.Seat) {
	other := slices.Index(r.Lineup.Colours[:], like)
	r.Lineup.Colours[seat], r.Lineup.Colours[other] = like, r.Lineup.Colours[seat]
}

// numberedName is the most characters of a name that leave room for its number on any screen.
const numberedName = 8

// Name is what a seat is called. Namesakes also get the numbers of their seats.
func (r *Roster) Name(w *words.Writer, seat sim.Seat) words.Text {
	own := r.Rivals[seat]
	switch {
	case int(seat) < r.People:
		return r.NameAt(w, int(seat))
	case slices.Index(r.Rivals[:], own) < int(seat) && own != "":
		return w.Say("{name} ({number})", words.Verbatim(own), w.Number(int(seat)+1))
	}
	return cmp.Or(words.Verbatim(own), rivalName(w, seat))
}

// NameAt is Name for the person in some place, who may be a watcher.
func (r *Roster) NameAt(w *words.Writer, place int) words.Text {
	name := r.PlainName(w, place)
	if r.hasNamesake(w, place) {
		return numbered(w, name, place)
	}
	return name
}

// NameEnding is what NameAt adds to the plain name, if anything.
func (r *Roster) NameEnding(w *words.Writer, place int) words.Text {
	if r.hasNamesake(w, place) {
		return numbered(w, words.Text{}, place)
	}
	return words.Text{}
}

// PlainName is the name of the person in some place. The watchers' places follow the seats.
func (r *Roster) PlainName(w *words.Writer, place int) words.Text {
	if place >= r.People {
		return cmp.Or(words.Verbatim(r.watchers[place-r.People].Name), w.Say("Guest"))
	}
	return cmp.Or(words.Verbatim(r.Names[place]), w.Say("Player {number}", w.Number(place+1)))
}

// hasNamesake reports whether the person in some place could be taken for another, or for a rival.
func (r *Roster) hasNamesake(w *words.Writer, place int) bool {
	name := r.PlainName(w, place)
	for other := range r.People + len(r.watchers) {
		theirs := r.PlainName(w, other)
		if other != place && (lookAlike(name, theirs) || lookAlike(name, numbered(w, theirs, other))) {
			return true
		}
	}
	for seat := sim.Seat(r.People); seat < sim.MaxSnakes; seat++ {
		if lookAlike(name, rivalName(w, seat)) {
			return true
		}
	}
	return false
}

func rivalName(w *words.Writer, seat sim.Seat) words.Text {
	return w.Say(outfit.RivalIn(seat).Name())
}

func numbered(w *words.Writer, name words.Text, place int) words.Text {
	start := firstCharacters(name.String(), numberedName)
	if start != name.String() {
		name = w.Say("{start}"+ui.Ellipsis, words.Verbatim(start))
	}
	return w.Say("{name} ({number})", name, w.Number(place+1))
}

func firstCharacters(s string, count int) string {
	for i, letter := range s {
		if !unicode.IsMark(letter) {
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
