package sim

import "strings"

// Twists is a set of changes to the rules. Each is a few hooks in a file of its own.
type Twists uint8

// The twists.
const (
	BonusTwist Twists = 1 << iota
	WallsTwist
	PortalTwist
	TwinTwist
	PoisonTwist
	WingedTwist
	FogTwist
	PeacefulTwist
)

type twistRow struct {
	twist Twists
	name  string
	hooks hooks
}

// twistTable is in the order in which the hooks run. Twin comes first, so that
// the others keep clear of the new head.
func twistTable() []twistRow {
	return []twistRow{
		{TwinTwist, "twin", hooks{fed: swapEnds}},
		{BonusTwist, "bonus", hooks{fed: releaseBonus, after: ageBonus}},
		{WallsTwist, "walls", hooks{begin: reserveWalls, fed: raiseWall}},
		{PortalTwist, "portal", hooks{begin: doubleFood, aim: leaveByPartner, fed: removePartner, after: pairFood}},
		{PoisonTwist, "poison", hooks{fed: clearPoison, after: stockPoison}},
		{WingedTwist, "winged", hooks{after: flyFood}},
		{FogTwist, "fog", hooks{begin: limitSight}},
		{PeacefulTwist, "peaceful", hooks{spare: wait}},
	}
}

// Has reports whether the set holds a twist.
func (t Twists) Has(twist Twists) bool { return t&twist != 0 }

// String lists the names with commas, as ParseTwists reads them.
func (t Twists) String() string { return strings.Join(t.names(), ",") }

func (t Twists) names() (names []string) {
	for twist := BonusTwist; twist != 0; twist <<= 1 {
		for _, row := range twistTable() {
			if row.twist == twist && t.Has(twist) {
				names = append(names, row.name)
			}
		}
	}
	return names
}

// ParseTwists reads names parted by commas or spaces, in any letter case.
// "none" and the empty text are the empty set.
func ParseTwists(text string) (Twists, error) {
	var set Twists
	known := append((^set).names(), "none")
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		name, err := parseName(word, known...)
		if err != nil {
			return 0, err
		}
		for _, row := range twistTable() {
			if row.name == name {
				set |= row.twist
			}
		}
	}
	return set, nil
}

// MarshalText writes the set as String does.
func (t Twists) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads the set as ParseTwists does.
func (t *Twists) UnmarshalText(text []byte) (err error) {
	*t, err = ParseTwists(string(text))
	return err
}
