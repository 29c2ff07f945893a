package sim

import "time"

// Speed is cells a second.
type Speed int

// Seed picks the food, the obstacles and all else that looks random.
type Seed uint64

// Seat numbers the snakes of a game from zero: people first, then rivals.
type Seat uint8

// Limits of the rules.
const (
	MinSide    = 4
	MaxSide    = 1024
	MinSpeed   = 1
	MaxSpeed   = 60
	MaxFood    = 100
	MaxPlayers = 4
	MaxSnakes  = 8
)

// Rules are all that makes one kind of game differ from another. They are
// comparable, and the step never looks at the name of the mode.
type Rules struct {
	Version    Version    `json:"version"`
	Mode       Mode       `json:"mode"`
	Difficulty Difficulty `json:"difficulty"` // of the rivals, and of rush

	Grid      Size  `json:"grid"`
	Edges     Edges `json:"edges"`
	Girth     int   `json:"girth"`     // lattice steps across a cell; above 1 the snake moves freely
	Obstacles int   `json:"obstacles"` // bars for each thousand cells of an open board

	Speed      Speed `json:"speed"`
	Diagonals  bool  `json:"diagonals"`
	StrictTail bool  `json:"strict_tail"` // the cell that a tail is leaving still bites

	Start     Spot `json:"start"`
	Length    int  `json:"length"`
	GrowIn    bool `json:"grow_in"`    // start as one segment and grow to Length
	MaxLength int  `json:"max_length"` // 0 for no limit

	Food       int `json:"food"` // how many are kept out
	FoodPoints int `json:"food_points"`
	FoodGrowth int `json:"food_growth"`
	Goal       int `json:"goal"` // foods that win the game, or what its Quest counts; 0 for none

	Twists  Twists `json:"twists"`
	Players int    `json:"players"`
	Bots    int    `json:"bots"`
	Clock   Clock  `json:"clock"`

	Quest  Quest `json:"quest,omitzero"`  // what wins a level, if it is more than to eat Goal foods alone
	Puzzle bool  `json:"puzzle,omitzero"` // a move waits for its key, and must be one that Game.Allows

	SuddenDeath bool `json:"sudden_death,omitzero"` // the edges close in during the second half of a round of versus
}

// Spot is where a lone snake starts on an open board, in thousandths of the
// width and height, so that it suits any grid.
type Spot struct {
	X       int     `json:"x"`
	Y       int     `json:"y"`
	Heading Heading `json:"heading"`
}

// Clock is how game time presses on the snakes. Zero turns a part off.
type Clock struct {
	Start        time.Duration `json:"start"`         // on the clock at first, and the most that Bonus refills to
	Bonus        time.Duration `json:"bonus"`         // added by a catch
	Grace        time.Duration `json:"grace"`         // always left beyond the time that the next target needs
	GrowEvery    time.Duration `json:"grow_every"`    // one lattice step longer
	QuickenEvery time.Duration `json:"quicken_every"` // one lattice step a second faster, up to double
}

// Snakes counts people and rivals.
func (r *Rules) Snakes() int { return r.Players + r.Bots }

// Versus reports whether the snakes play a round against each other, as equals.
func (r *Rules) Versus() bool { return r.Snakes() > 1 && r.Quest == "" }

// lattice is the board that heads move on. Its outermost points are the
// centres of the outermost cells, so a thick body never overlaps the edge.
func (r *Rules) lattice() Size {
	return Size{(r.Grid.W-1)*r.Girth + 1, (r.Grid.H-1)*r.Girth + 1}
}

// Setup is all that a game needs besides its steers.
type Setup struct {
	Rules Rules
	Level *Level // nil for an open board; never changed once a game has it
	Seed  Seed
	Round int // rotates the starts among the seats, so that a match is fair
}

// Version numbers the rules. A new version only adds to the one before: a game
// that uses nothing new plays out the same in both. So a change of behaviour
// must be a new twist, or a new rule whose zero value is the old behaviour.
type Version int

// CurrentVersion is the newest version. Every one from 1 up to it can be played.
const CurrentVersion Version = 5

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
	r.SuddenDeath = r.SuddenDeath && asked >= suddenDeathSince && r.Versus() && r.Clock.Start > 0
	if r.SuddenDeath {
		r.Version = max(r.Version, suddenDeathSince)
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
	if s.Level != nil && s.Level.Bodies != "" {
		s.Rules.Version = max(s.Rules.Version, bodiesSince)
	}
	if asked >= reachSince && s.Rules.Version < reachSince && s.mayStrandFood() {
		s.Rules.Version = reachSince
	}
	return s
}
