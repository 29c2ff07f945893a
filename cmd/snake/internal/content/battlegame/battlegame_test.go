package battlegame

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"snake/cmd/snake/internal/content/battlebot"
	"snake/cmd/snake/internal/content/recording"
	"snake/sim"
	"snake/sim/battle"
)

// officialTurn was decided by Battlesnake's own rules. Its cells are from the bottom left.
type officialTurn struct {
	Request json.RawMessage
	Moves   []string
	Food    [][2]int16
	Snakes  []struct {
		Body   [][2]int16
		Health int
		Out    string
	}
}

func officialTurns(t *testing.T) (all []officialTurn) {
	packed, err := os.ReadFile("testdata/turns.jsonl.gz")
	if err != nil {
		t.Fatal(err)
	}
	unpacked, err := gzip.NewReader(bytes.NewReader(packed))
	for lines := json.NewDecoder(unpacked); err == nil && lines.More(); {
		all = append(all, officialTurn{})
		err = lines.Decode(&all[len(all)-1])
	}
	if err != nil || len(all) != 415 {
		t.Fatalf("%d turns: %v", len(all), err)
	}
	return all
}

func TestEveryOfficialTurnComesOutTheSame(t *testing.T) {
	causes := [...]string{"", "hazard", "out-of-health", "wall-collision", "snake-self-collision", "snake-collision", "head-collision"}
	for i, want := range officialTurns(t) {
		setup, err := Position(want.Request, FirstTurn)
		if err != nil {
			t.Fatalf("case %d: %v", i+1, err)
		}
		g, headings := setup.From, battle.Headings()
		var moves battle.Moves
		for seat, word := range want.Moves {
			moves[seat] = headings[slices.Index([]string{"up", "down", "left", "right"}, word)]
		}
		g.Step(moves)
		same := func(c sim.Cell, p [2]int16) bool { return c.X == p[0] && c.Y == int16(g.Rules.Size.H)-1-p[1] }
		if !slices.EqualFunc(g.Food, want.Food, same) {
			t.Errorf("case %d: the food is %v, want %v", i+1, g.Food, want.Food)
		}
		for seat, s := range g.Snakes {
			w := want.Snakes[seat]
			if causes[s.Out] != w.Out || s.Out == battle.Alive && (s.Health != w.Health || !slices.EqualFunc(s.Body, w.Body, same)) {
				t.Errorf("case %d: snake %d is %+v, want %+v", i+1, seat, s, w)
			}
		}
	}
}

func played(ruleset battle.Ruleset, snakes int, seed sim.Seed) *Recorder {
	setup := NewSetup(battle.Usual(ruleset), Seats(Driver(sim.Medium), snakes)...)
	setup.Seed = seed
	r, _ := Record(setup)
	for bot := new(battlebot.Bot); !r.game.Over(); {
		answers := make([]Answer, snakes)
		for seat, s := range r.game.Snakes {
			if s.Out == battle.Alive {
				answers[seat] = Answer{Move: bot.Choose(r.game, sim.Seat(seat), sim.Medium), Shout: "<b>é</b>"}
			}
		}
		r.Play(answers)
	}
	return r
}

func TestAReplayAndALogGiveTheGameBack(t *testing.T) {
	for i, ruleset := range battle.Rulesets()[:4] {
		game := played(ruleset, 2+2*i, sim.Seed(i))
		run := game.Recording().(*Recording)
		replayed, err := Read(run.Encode())
		if err != nil || !reflect.DeepEqual(replayed, run) {
			t.Fatalf("%s: the replay differs: %v", ruleset, err)
		}
		logged, err := ReadLog(run.Log())
		if err != nil || logged.Moves() != run.Moves() {
			t.Fatalf("%s: the log differs: %v", ruleset, err)
		}
		before, _ := run.At(run.Moves() - 1)
		again, _ := logged.(*Recording).At(run.Moves() - 1)
		end, _ := logged.End(t.Context())
		if !slices.Equal(again.game.Food, before.game.Food) || end.Outcome().Winner != game.Outcome().Winner || end.Outcome().Scores != game.Outcome().Scores {
			t.Errorf("%s: the log ends as %+v", ruleset, end.Outcome())
		}
	}
}

const position = `{"game":{"ruleset":{"name":"standard"},"timeout":500},"turn":7,"board":{"width":11,"height":11,"food":[{"x":0,"y":0}],"snakes":[
{"id":"a","name":"Ann\u001b","health":50,"body":[{"x":1,"y":1},{"x":1,"y":2}]},{"id":"b","health":9,"body":[{"x":5,"y":5}]}]},"you":{"id":"b"}}`

func TestAPositionIsReadAsPeopleSaveIt(t *testing.T) {
	setup, err := Position([]byte("\ufeff\r\n "+strings.ReplaceAll(position, "standard", "Standard")+"\r\n"), 7)
	if err != nil || setup.Seats[0].Name != "Ann " || setup.From.Snakes[0].Body[1] != (sim.Cell{X: 1, Y: 8}) {
		t.Errorf("%+v, %v", setup, err)
	}
}

func TestAPositionThatCannotBeIsRefusedWithItsCause(t *testing.T) {
	for _, c := range [][3]string{
		{`"width":11`, `"width":2000`, "from 3 to 25"}, {`"width":11`, `"width":"wide"`, `"board.width" cannot be`}, {"standard", "squad", `"squad" is not`},
		{`"health":50`, `"health":0`, "snake 0 must be alive"}, {`"x":1,"y":2`, `"x":3,"y":2`, "snake 0 has a gap"}, {`"x":5,"y":5`, `"x":1,"y":2`, "snake 1 lies on"},
		{`"x":5,"y":5`, `"x":5,"y":11`, "snake 1 is off"}, {`"x":0,"y":0`, `"x":-1,"y":0`, "a food or a hazard is off"}, {`"turn":7`, `"turn":8`, "no turn 7"},
		{`"board"`, `"bored"`, "no position"}, {`"b"}}`, `"b"`, "not sound JSON"}, {`[{"x":5,"y":5}]`, `[]`, "snake 1 must have from 1"},
	} {
		_, err := Position([]byte(strings.Replace(position, c[0], c[1], 1)), 7)
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %s: %v", c[1], err)
		}
	}
}

func FuzzLog(f *testing.F) {
	f.Add([]byte(position))
	f.Add(played(battle.Constrictor, 2, 1).Recording().(*Recording).Log())
	f.Fuzz(func(t *testing.T, data []byte) {
		_, _ = Position(data, FirstTurn)
		run, err := ReadLog(data)
		if err != nil {
			return
		}
		_, err = Read(run.Encode())
		if err != nil {
			t.Errorf("a log that opens cannot be saved: %v", err)
		}
	})
}

func FuzzRequest(f *testing.F) {
	f.Add([]byte(position))
	f.Fuzz(func(t *testing.T, data []byte) {
		setup, you, err := ReadRequest(data)
		if err == nil && new(battlebot.Bot).Search(setup.From, you, 200, nil)%2 == 1 {
			t.Error("the move is a diagonal")
		}
	})
}

// FuzzReplay seals its input, since a checksum would turn nearly all of it away.
func FuzzReplay(f *testing.F) {
	run := played(battle.Constrictor, 2, 1).Recording().(*Recording)
	head, _ := json.Marshal(run.setup)
	turns, _ := json.Marshal(run.turns)
	f.Add(head, turns)
	f.Fuzz(func(t *testing.T, head, turns []byte) {
		run, err := Read(recording.Seal(name, head, turns))
		if err != nil {
			return
		}
		end, _ := run.End(t.Context())
		if end == nil || end.Outcome().Moves > run.Moves() || len(run.(*Recording).Log()) == 0 {
			t.Error("a replay that opens does not play")
		}
	})
}
