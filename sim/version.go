package sim

// Version numbers the rules. A new version only adds to the one before: a game
// that uses nothing new plays out the same in both. So a change of behaviour
// must be a new twist, or a new rule whose zero value is the old behaviour.
type Version int

// CurrentVersion is the newest version. Every one from 1 up to it can be played.
const CurrentVersion Version = 2

// Stamped returns the rules as a game plays and stores them: without the twists
// that their version does not have, and then with the lowest version that has
// the rest. So a game keeps its bytes and its top ten in every later release.
func (r Rules) Stamped() Rules {
	asked, twists := r.Version, r.Twists
	r.Version, r.Twists = 1, 0
	for _, t := range twists.rows() {
		if t.since <= asked {
			r.Version, r.Twists = max(r.Version, t.since), r.Twists|t.bit
		}
	}
	return r
}
