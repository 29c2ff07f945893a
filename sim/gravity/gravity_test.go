package gravity

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"snake/sim"
)

// drawn reads a map as a level file has it, but with each body drawn: a head is A, B or C, and its body the same letter, small.
// A body runs to whichever cell of its letter is next to it.
func drawn(t testing.TB, text string) *Game {
	t.Helper()
	rows := strings.Fields(text)
	l := &Level{Size: sim.Size{W: len(rows[0]), H: len(rows)}}
	cells := map[rune][]sim.Cell{}
	for i, mark := range strings.Join(rows, "") {
		cells[mark] = append(cells[mark], l.Size.Cell(i))
	}
	l.Rocks, l.Spikes, l.Food, l.Portals, l.Exit = cells['#'], cells['M'], cells['*'], cells['1'], cells['E'][0]
	for _, letter := range "JK" {
		if cells[letter] != nil {
			l.Blocks = append(l.Blocks, cells[letter])
		}
	}
	for _, head := range "ABC" {
		body, loose := cells[head], cells[unicode.ToLower(head)]
		for len(loose) > 0 {
			next := slices.IndexFunc(loose, func(c sim.Cell) bool { return c.Distance(body[len(body)-1]) == 1 })
			body, loose = append(body, loose[next]), slices.Delete(loose, next, next+1)
		}
		if body != nil {
			l.Snakes = append(l.Snakes, body)
		}
	}
	g, err := New(l)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// picture is the inverse of drawn.
func picture(g *Game) string {
	l := g.Level()
	marks := []rune(strings.Repeat(".", l.Size.Area()))
	put := func(mark rune, cells ...sim.Cell) {
		for _, c := range cells {
			marks[l.Size.Index(c)] = mark
		}
	}
	put('#', l.Rocks...)
	put('M', l.Spikes...)
	put('1', l.Portals...)
	put('E', l.Exit)
	for i, c := range l.Food {
		if g.HasFood(i) {
			put('*', c)
		}
	}
	for i := range l.Blocks {
		put('J'+rune(i), g.AppendBlock(nil, i)...)
	}
	for seat := range sim.Seat(len(l.Snakes)) {
		body := g.AppendBody(nil, seat)
		put('a'+rune(seat), body...)
		put('A'+rune(seat), body[:min(1, len(body))]...)
	}
	var rows []string
	for row := range slices.Chunk(marks, l.Size.W) {
		rows = append(rows, string(row))
	}
	return strings.Join(rows, " ")
}

func TestEachRuleOfAMove(t *testing.T) {
	for name, c := range map[string]struct {
		before, moves, after string // With no after, the last move is refused.
		verdict              Verdict
	}{
		"a head crawls":                        {"aA.E ####", "r", ".aAE ####", Taken},
		"not into rock":                        {"aA#E ####", "r", "", Blocked},
		"nor a spike":                          {"aAME ####", "r", "", Blocked},
		"nor its own tail":                     {"aa.E aA.. ####", "l", "", Blocked},
		"nor off the map":                      {"Aa.E ####", "l", "", Blocked},
		"food grows it at once":                {"aA*E ####", "r", "aaAE ####", Taken},
		"a push goes on through all in line":   {"aAJK.E ######", "r", ".aAJKE ######", Taken},
		"but not into food":                    {"aAJ*E #####", "r", "", Blocked},
		"nor a spike, with a block":            {"aAJME #####", "r", "", Blocked},
		"nor the edge":                         {"EaAJ ####", "r", "", Blocked},
		"nor the pusher's body":                {".E... AJ... aa... Ja... .a... #####", "r", "", Blocked},
		"but into its last cell":               {".E... .AJ.. Ja... #####", "r", ".E... .aAJ. .J... #####", Taken},
		"a snake is pushed whole":              {"aABb.E ######", "r", ".aABbE ######", Taken},
		"and lifted":                           {"...E .Bb. aA.. ####", "u", ".BbE .A.. .a.. ####", Taken},
		"what is loose falls":                  {"aA.E #... .... ####", "r", "...E #... .aA. ####", Taken},
		"food holds anything up":               {"aA.E #.*. ....", "r", ".aAE #.*. ....", Taken},
		"a spike holds a block, and all on it": {"aA.E #.J. ..M.", "r", ".aAE #.J. ..M.", Taken},
		"a spike does not hold a snake":        {"aA.E #.M.", "r", "", Spiked},
		"nor does the water":                   {"aA.E #...", "r", "", Drowned},
		"a block sinks":                        {"aAJ.E ###..", "r", ".aA.E ###..", Taken},
		"a shut exit is open air":              {"aAE.* #####", "r", ".aA.* #####", Taken},
		"a head falls through an open one":     {"aA.. #... ..E. ....", "r", ".... #... ..E. ....", Taken},
		"a body does not":                      {"aA.. #... .E.. ####", "r", ".... #... .aA. ####", Taken},
		"the last bite frees a waiting head":   {"aAE..*Bb ########", "rL", "..E..Bbb ########", Taken},
		"a portal takes the whole snake":       {"aA1..1E #######", "r", "..1.aAE #######", Taken},
		"once, while it is covered":            {"aA1..1.E ########", "rr", "..1..aAE ########", Taken},
		"unless it would land on something":    {"aA1.#1E #######", "r", ".aA.#1E #######", Taken},
		"even on itself":                       {"aA11E #####", "r", ".aA1E #####", Taken},
		"a block jumps too":                    {"aAJ1.1E #######", "r", ".aA1.JE #######", Taken},
		"an endless fall is refused":           {"..1E aA.. #... ..1. ....", "r", "", Endless},
	} {
		g, verdict := drawn(t, c.before), Taken
		for _, letter := range c.moves {
			at := strings.IndexRune("udlrUDLR", letter)
			verdict = g.Play(Move{sim.Seat(at / 4), sim.TurnUp + sim.Turn(at%4)})
		}
		if want := cmp.Or(c.after, c.before); verdict != c.verdict || picture(g) != want {
			t.Errorf("%s: verdict %d and %s, want %d and %s", name, verdict, picture(g), c.verdict, want)
		}
	}
}

func TestALevelThatCannotBePlayedSaysWhy(t *testing.T) {
	for want, spoil := range map[Flaw]func(*Level){
		PastLimits: func(l *Level) { l.Portals = l.Rocks[:1] },
		Crowded:    func(l *Level) { l.Food = l.Rocks },
		Broken:     func(l *Level) { l.Snakes[0][0].X++ },
		Unsteady:   func(l *Level) { l.Rocks = nil },
	} {
		l := drawn(t, "aA.E ####").Level()
		spoil(l)
		_, err := New(l)
		if flaw, ok := errors.AsType[*LevelError](err); !ok || flaw.Flaw != want {
			t.Errorf("%v, want flaw %d", err, want)
		}
	}
}

func TestRandomPlayKeepsThingsApartAtRestAndTrueToItsStages(t *testing.T) {
	start := drawn(t, "......1... .E...*.... ...Bb..K.. .aaAJ..K1. .######M#. .....*.... ..#M..##..")
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		g := start.Clone()
		for range 60 {
			m := Move{sim.Seat(random.IntN(2)), sim.TurnUp + sim.Turn(random.IntN(4))}
			stages, foreseen := g.Stages(m)
			verdict := g.Play(m)
			if verdict != foreseen || verdict == Taken && stages[len(stages)-1].After.Key() != g.Key() {
				t.Fatalf("%v is %d, but its stages end in %d", m, verdict, foreseen)
			}
			if slices.ContainsFunc(g.occupants, func(s thingSet) bool { return s != 0 }) {
				t.Fatalf("%v has left its traces in %s", m, picture(g))
			}
			g.stamp(g.present)
			if !g.Won() && g.loose() != 0 || slices.ContainsFunc(g.occupants, func(s thingSet) bool { return s.rest() != 0 }) {
				t.Fatalf("%s is loose or crowded", picture(g))
			}
			g.stamp(g.present)
		}
	}
}
