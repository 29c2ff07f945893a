package sim

import "testing"

// chase steers every snake towards the first item, by the safe turn that ends nearest to it.
func chase(g *Game) {
	for seat := range g.Seats() {
		s := g.Snake(seat)
		best, nearest := NoTurn, 4*MaxSide
		for _, turn := range [...]Turn{NoTurn, TurnAnticlockwise, TurnClockwise} {
			to, open := g.board.Next(s.Head(), g.Rules().After(s.heading, turn))
			if far := to.Distance(g.items[0].Cell); open && g.board.At(to) != BodyTile && far < nearest {
				best, nearest = turn, far
			}
		}
		g.Steer(seat, Steer{First: best})
	}
}

// versionOneSetups name their version and their twists, so that neither moves with a release.
func versionOneSetups() map[string]Setup {
	setups := map[string]Setup{
		"versus":     {Rules: classic().WithSnakes(2, 2), Round: 1},
		"drift duel": {Rules: Drift.Rules(Medium).WithSnakes(1, 1)},
		"level":      drawn(classic(), "..........", ".1..##..*.", "....>.....", "..........", "..##....1.", ".........."),
	}
	for _, mode := range []Mode{Classic, Retro, Drift, Rush} {
		setups[string(mode)] = Setup{Rules: mode.Rules(Medium)}
	}
	var all Twists
	for _, twist := range []Twists{BonusTwist, WallsTwist, PortalTwist, TwinTwist, PoisonTwist, WingedTwist, FogTwist, PeacefulTwist} {
		setups[twist.String()] = Setup{Rules: twisted(twist)}
		all |= twist
	}
	setups["all twists"] = Setup{Rules: twisted(all)}
	for name, setup := range setups {
		setup.Rules.Version = 1
		setups[name] = setup
	}
	return setups
}

// Stored replays depend on these games. If one changes, the rules need a new
// Version; the numbers here must stay as they are.
func TestVersionOnePlaysTheSameGamesForEver(t *testing.T) {
	type ending struct {
		moves, score int
		hash         uint32
	}
	pinned := map[string]ending{
		"all twists": {1000, 168, 0x57b4b06a},
		"bonus":      {576, 91, 0xedddfb17},
		"classic":    {330, 21, 0x081f4a87},
		"drift duel": {16, 0, 0x6b4983e8},
		"drift":      {311, 13, 0xbd116683},
		"fog":        {330, 21, 0x081f4a87},
		"level":      {145, 21, 0x4d2e7d3e},
		"peaceful":   {1000, 61, 0x37fa163e},
		"poison":     {589, 42, 0x5a3dc830},
		"portal":     {696, 45, 0xd45f94c8},
		"retro":      {1000, 100, 0xaeba971f},
		"rush":       {1000, 18, 0xcf27894d},
		"twin":       {609, 39, 0xe7df5815},
		"versus":     {35, 1, 0x42420942},
		"walls":      {385, 31, 0xe9381773},
		"winged":     {257, 14, 0x5c985a77},
	}
	setups := versionOneSetups()
	for name, want := range pinned {
		setup := setups[name]
		setup.Seed = 7
		g := begin(t, setup)
		for g.Status() == Playing && g.Move() < 1000 {
			chase(g)
			g.Step()
		}
		if got := (ending{g.Move(), g.Snake(0).Score(), g.Hash()}); got != want {
			t.Errorf("%s ends as %+v, want %+v", name, got, want)
		}
	}
}

func TestTheGeneratorIsSplitMix64(t *testing.T) {
	var r random
	expect(t, "the first numbers from seed 0", [2]uint64{r.next(), r.next()}, [2]uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4})
}

// Never change these either: they stand for every replay of version 2.
func TestVersionTwoPlaysTheSameGamesForEver(t *testing.T) {
	const versionTwo = 1<<24 - 1
	pinned := map[Twists]uint32{
		CheeseTwist: 0x6d56ae07, MirrorTwist: 0x430f1038, KeysTwist: 0x1b383866, CratesTwist: 0x7c31350c,
		PhaseTwist: 0x6db8be16, MinesTwist: 0x20dc3a46, StatuesTwist: 0x2bd94c5b, ShieldsTwist: 0x2263075e,
		ArrowsTwist: 0x54821e38, ThornsTwist: 0x21628835, MagnetTwist: 0x6f9aa076, GatesTwist: 0x1b3ab00b,
		BridgesTwist: 0xd2038eaa, OrderTwist: 0x93d03493, TrailTwist: 0x4631a54b, QuickenTwist: 0xba56f418,
		versionTwo: 0xad659aac,
	}
	for twists, want := range pinned {
		var sum digest
		for bots := range 2 {
			rules := twisted(twists).WithSnakes(1, bots)
			rules.Version = 2
			g, dice := begin(t, Setup{Rules: rules, Seed: 7}), random(1)
			for ; g.Status() == Playing && g.Move() < 400; g.Step() {
				forage(g, &dice)
				sum.add(int(g.Hash()), int(g.MoveTime()))
			}
		}
		if uint32(sum) != want {
			t.Errorf("%#x ends as %#x, want %#x", uint64(twists), uint32(sum), want)
		}
	}
}

// Nor these, which stand for every replay of version 3.
func TestVersionThreePlaysTheSameGamesForEver(t *testing.T) {
	const versionThree = 1<<24 - 1
	pinned := map[Quest]uint32{
		"": 0x4ce48677, Eat: 0x8d32a6ad, Clear: 0xc875dfa6, Exit: 0x9e508833, Last: 0x8e007025, Outlive: 0x3a543533, Outscore: 0x3aadb79c,
	}
	for q, want := range pinned {
		var sum digest
		for seed, twists := range [...]Twists{0, 0, 0, MinesTwist | PoisonTwist | BridgesTwist, versionThree} {
			setup := quest(q, map[Quest]int{Eat: 12, Last: 200, Outscore: 6}[q],
				"..............",
				".>..$.+...a...",
				"..........#A#.",
				"......H...#*#.",
				"..)....!..###.",
				"..*.......%...",
				"....,.......E.",
				"..............",
				".......*....<.",
				"..............")
			setup.Level.Warps = []Warp{{TwoWayWarp, Cell{0, 6}, Cell{8, 6}}, {OneWayWarp, Cell{3, 8}, Cell{8, 0}}, {Kind: ChanceWarp, At: Cell{0, 3}}}
			setup.Seed, setup.Rules.Version, setup.Rules.Twists, setup.Rules.Edges, setup.Rules.Length = Seed(seed), 3, twists, Wrap, 3
			for g, dice := begin(t, setup), random(seed); g.Status() == Playing && g.Move() < 300; {
				forage(g, &dice)
				g.Step()
				sum.add(int(g.Hash()))
			}
		}
		if uint32(sum) != want {
			t.Errorf("%q ends as %#x, want %#x", q, uint32(sum), want)
		}
	}
}
