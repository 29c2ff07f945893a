package sim

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

// quest is drawn, for snakes of one segment, with the pieces of docs/level-files.md.
func quest(q Quest, goal int, rows ...string) Setup {
	kinds := map[rune]Piece{
		'E': {Kind: ExitItem}, '$': {Kind: BoxItem}, '+': {Kind: SpotItem}, '!': {Kind: MineItem}, '%': {Kind: PoisonItem}, 'H': {Kind: BridgeItem},
		'a': {Kind: DoorKeyItem}, 'A': {Kind: DoorItem}, 'b': {Kind: DoorKeyItem, Set: 1}, 'B': {Kind: DoorItem, Set: 1},
		')': {Kind: OneWayItem}, '(': {Kind: OneWayItem, Facing: Left}, ',': {Kind: OneWayItem, Facing: Down},
	}
	var pieces []Piece
	rows = slices.Clone(rows)
	for len(rows) < MinSide {
		rows = append(rows, strings.Repeat(".", len(rows[0])))
	}
	for y, row := range rows {
		for x, mark := range row {
			if piece, ok := kinds[mark]; ok {
				piece.Cell = cellAt(x, y)
				pieces, rows[y] = append(pieces, piece), strings.ReplaceAll(rows[y], string(mark), ".")
			}
		}
	}
	setup := drawn(classic(), rows...)
	r := &setup.Rules
	setup.Level.Pieces, r.Quest, r.Goal, r.Length, r.Clock = pieces, q, goal, 1, Clock{}
	return setup
}

// played makes the moves, and holds that the game went on until the last.
func played(t *testing.T, setup Setup, moves string) (*Game, *Snake) {
	t.Helper()
	g := begin(t, setup)
	play(g, moves)
	expect(t, "moves made of "+moves, g.Move(), len(moves))
	return g, g.Snake(0)
}

func TestEveryQuestIsWonAndLost(t *testing.T) {
	for name, c := range map[string]struct {
		setup   Setup
		moves   string
		status  Status
		wanting int
	}{
		"eat":                    {quest(Eat, 2, ">*.*.*"), "...", Won, 0},
		"eat, crashed":           {quest(Eat, 2, ">*.*.*"), ".u", Over, 1},
		"eat, past a dead rival": {quest(Eat, 2, ">*.*.*", ".....>"), "...", Won, 0},
		"eat without a goal":     {quest(Eat, 0, ">*.*.*"), "...", Playing, 0},
		"clear":                  {quest(Clear, 0, ">*.*.."), "...", Won, 0},
		"clear, crashed":         {quest(Clear, 0, ">*.*.."), ".u", Over, 1},
		"clear counts spots":     {quest(Clear, 0, ">*$+.."), "..", Playing, 1},
		"exit":                   {quest(Exit, 0, ">*.E.."), "...", Won, 0},
		"exit with no food":      {quest(Exit, 0, ">..E.."), "...", Won, 0},
		"exit, still shut":       {quest(Exit, 0, ">*.E.*"), "...", Over, 1},
		"exit after a goal":      {quest(Exit, 1, ">*.E.*"), "...", Won, 0},
		"exit before a goal":     {quest(Exit, 2, ">*.E.*"), "...", Over, 1},
		"last":                   {quest(Last, 3, ">....*"), "...", Won, 0},
		"last, crashed at last":  {quest(Last, 3, ">..#.*"), "...", Over, 0},
		"outlive":                {quest(Outlive, 0, ">....*", ".....>", "....>."), "..", Won, 0},
		"outlive, crashed":       {quest(Outlive, 0, ">#...*", ">....."), ".", Over, 1},
		"outlive, both crashed":  {quest(Outlive, 0, ">.<..*"), ".", Over, 0},
		"outscore":               {quest(Outscore, 2, ">**...", ">*..*."), "..", Won, 0},
		"outscore, outscored":    {quest(Outscore, 2, ">*..*.", ">**..."), "..", Over, 1},
		"outscore, level":        {quest(Outscore, 1, ">*.*..", ">*...*"), "..", Playing, 0},
		"outscore, then ahead":   {quest(Outscore, 1, ">*.*..", ">*...*"), "...", Won, 0},
	} {
		t.Run(name, func(t *testing.T) {
			g, _ := played(t, c.setup, c.moves)
			expect(t, "status", g.Status(), c.status)
			expect(t, "wanting", g.Wanting(), c.wanting)
		})
	}
}

func TestAQuestThatCannotBePlayedIsRefused(t *testing.T) {
	for want, change := range map[string]func(*Setup){
		"quest must be one of":     func(s *Setup) { s.Rules.Quest = "Clear" },
		"quest needs a level":      func(s *Setup) { s.Level = nil },
		"in classic or retro":      func(s *Setup) { s.Rules.Diagonals = true },
		"last needs a goal":        func(s *Setup) { s.Rules.Quest = Last },
		"outlive needs rivals":     func(s *Setup) { s.Rules.Quest = Outlive },
		"puzzle needs one snake":   func(s *Setup) { s.Rules.Puzzle, s.Rules.Bots = true, 1 },
		"no new food comes":        func(s *Setup) { s.Rules.Puzzle, s.Rules.Quest = true, Eat },
		"version 2 of the rules":   func(s *Setup) { s.Rules.Version = 2 },
		"has pieces, which work":   func(s *Setup) { s.Rules.Quest, s.Rules.Diagonals = "", true },
		"piece that is not known":  func(s *Setup) { s.Level.Pieces[0].Set = KeySets },
		"(0,0) off the board or":   func(s *Setup) { s.Level.Pieces[0].Cell = Cell{} },
		"(6,2) off the board or":   func(s *Setup) { s.Level.Warps = []Warp{{Kind: ChanceWarp, At: Cell{5, 2}}} },
		"warp that leads nowhere":  func(s *Setup) { s.Level.Warps = []Warp{{OneWayWarp, Cell{0, 2}, Cell{9, 9}}} },
		"at most 256 pieces and 3": func(s *Setup) { s.Level.Warps = make([]Warp, MaxWarps+1) },
	} {
		setup := quest(Clear, 0, ">.$..*")
		change(&setup)
		_, err := New(setup)
		if broken, ok := errors.AsType[*RuleError](err); !ok || !strings.Contains(broken.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAQuestKeepsItsRivalsUnlessItBecomesVersus(t *testing.T) {
	r := quest(Outscore, 5, ">....*", ">.....").Rules
	expect(t, "one player", r.WithSnakes(1, 0), r)
	expect(t, "snakes with one bot", new(r.WithSnakes(0, 1)).Snakes(), 2)
	versus := r.WithSnakes(2, 0)
	expect(t, "two players", versus.Versus() && versus.Snakes() == 2 && versus.Goal == 0 && !r.Versus(), true)
}

func TestAGameIsStampedWithTheLowestVersionThatPlaysIt(t *testing.T) {
	twisted := quest("", 1, ">....*")
	twisted.Rules.Twists = MinesTwist
	for i, c := range []struct {
		setup Setup
		want  Version
	}{
		{quest("", 1, ">....*"), 1},
		{twisted, 2},
		{quest(Clear, 0, ">....*"), 3},
		{quest("", 1, ">..!.*"), 3},
		{warped(Warp{Kind: ChanceWarp, At: Cell{3, 1}}), 3},
	} {
		stamped := begin(t, c.setup).Setup()
		if stamped.Rules.Version != c.want || begin(t, stamped).Setup() != stamped {
			t.Errorf("game %d is stamped %d, want %d for good", i, stamped.Rules.Version, c.want)
		}
	}
	old := quest(Clear, 0, ">....*").Rules
	old.Version, old.Puzzle = 2, true
	old = old.Stamped()
	expect(t, "version 2 has no quest", old.Version == 1 && old.Quest == "" && !old.Puzzle, true)
}
