package pieces

import (
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// Family is a group of twists that are shown together, on one colour.
type Family uint8

// A twist that names no family is among the moods.
const (
	Moods Family = iota
	Treats
	Riddles
	Dangers
	Paths
	Bodies
)

// Families lists them in the order in which they are shown.
func Families() [6]Family { return [...]Family{Treats, Riddles, Dangers, Paths, Bodies, Moods} }

// Name is the family's heading.
func (f Family) Name() words.Phrase {
	return [...]words.Phrase{Moods: "Moods", Treats: "Treats", Riddles: "Riddles", Dangers: "Dangers", Paths: "Paths", Bodies: "Bodies"}[f]
}

// Colour is behind the family's pictures.
func (f Family) Colour() art.Hex {
	return [...]art.Hex{Moods: 0xbdf0e6, Treats: 0xffeaa0, Riddles: 0xdfd0ff, Dangers: 0xffc4bd, Paths: 0xcdeea6, Bodies: 0xb9e0ff}[f]
}

// Members is the twists of the family.
func (f Family) Members() (members sim.Twists) {
	for twist, row := range twistTable() {
		if row.Family == f {
			members |= twist
		}
	}
	return members
}
