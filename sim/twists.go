package sim

import (
	"iter"
	"math/bits"
	"slices"
	"strings"
)

// Twists is a set of changes to the rules. Each is a file of its own, which
// names its bit. Files store the names, never the bits.
type Twists uint64

// twist is all that the rules know of one.
type twist struct {
	bit    Twists
	name   string
	since  Version
	item   itemName // of the kind that it puts out, if any
	part   itemName // of a second kind
	steers bool     // its aim changes a heading
	traits Traits
	hooks  hooks
}

// twistTable is in the order in which the hooks run. Twin comes first, so that
// the others keep clear of the new head, and then those that steer, so that the
// others judge the move that is really made.
func twistTable() []twist {
	return []twist{
		twinTwist(), arrowsTwist(), mirrorTwist(), cratesTwist(),
		bonusTwist(), wallsTwist(), portalTwist(), poisonTwist(), wingedTwist(), fogTwist(), peacefulTwist(),
		cheeseTwist(), keysTwist(), phaseTwist(), minesTwist(), statuesTwist(), shieldsTwist(), thornsTwist(),
		magnetTwist(), gatesTwist(), bridgesTwist(), trailTwist(), orderTwist(), quickenTwist(),
	}
}

func (t Twists) rows() []twist {
	if t == 0 {
		return nil
	}
	return slices.DeleteFunc(twistTable(), func(row twist) bool { return !t.Has(row.bit) })
}

// AllTwists is the set of every twist.
func AllTwists() (all Twists) {
	for _, row := range twistTable() {
		all |= row.bit
	}
	return all
}

// Has reports whether the set holds a twist.
func (t Twists) Has(twist Twists) bool { return t&twist != 0 }

// Count is how many twists are on.
func (t Twists) Count() int { return bits.OnesCount64(uint64(t)) }

// Each gives the members of the set, in the order in which they are listed.
func (t Twists) Each() iter.Seq[Twists] {
	return func(yield func(Twists) bool) {
		for rest := t; rest != 0 && yield(rest&-rest); {
			rest &= rest - 1
		}
	}
}

// String lists the names with commas, as ParseTwists reads them.
func (t Twists) String() string { return strings.Join(t.names(), ",") }

func (t Twists) names() (names []string) {
	rows := t.rows()
	for bit := range t.Each() {
		if i := slices.IndexFunc(rows, func(row twist) bool { return row.bit == bit }); i >= 0 {
			names = append(names, rows[i].name)
		}
	}
	return names
}

// ParseTwists reads names parted by commas or spaces, in any letter case.
// "none" and the empty text are the empty set.
func ParseTwists(text string) (Twists, error) {
	var set Twists
	known := append(AllTwists().names(), "none")
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		name, err := parseName(word, known...)
		if err != nil {
			return 0, err
		}
		for _, row := range twistTable() {
			if row.name == name {
				set |= row.bit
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
