package sim

// Version numbers the rules. A new version only adds to the one before: a game
// that uses nothing new plays out the same in both. So a change of behaviour
// must be a new twist, or a new rule whose zero value is the old behaviour.
type Version int

// CurrentVersion is the newest version. Every one from 1 up to it can be played.
const CurrentVersion Version = 4

// Stamped returns the rules as a game plays and stores them: without what
// their version does not have, and then with the lowest version that has
// the rest. So a game keeps its bytes and its top ten in every later release.
func (r Rules) Stamped() Rules {
	asked, twists := r.Version, r.Twists
	r.Version, r.Twists = 1, 0
	for _, t := range twists.rows() {
		if t.since <= asked {
			r.Version, r.Twists = max(r.Version, t.since), r.Twists|t.bit
		}
	}
	if asked < questsSince {
		r.Quest, r.Puzzle = "", false
	} else if r.Quest != "" || r.Puzzle {
		r.Version = max(r.Version, questsSince)
	}
	if r.Difficulty == Expert {
		r.Version = max(r.Version, questsSince)
	}
	return r
}

// questsSince is the version that has quests, puzzles, the expert, and a level's pieces and warps.
const questsSince Version = 3

// Stamped is Rules.Stamped, raised to the version that the board needs. It may look at every cell.
func (s Setup) Stamped() Setup {
	asked := s.Rules.Version
	s.Rules = s.Rules.Stamped()
	if s.Level.Furnished() {
		s.Rules.Version = max(s.Rules.Version, questsSince)
	}
	if asked >= reachSince && s.Rules.Version < reachSince && s.mayStrandFood() {
		s.Rules.Version = reachSince
	}
	return s
}
