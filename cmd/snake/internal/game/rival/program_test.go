package rival

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"snake/cmd/snake/internal/game/match"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// ample is more patience than any machine needs.
const ample = time.Minute

// table is a game in which a program plays alone.
type table struct {
	t       *testing.T
	game    *sim.Game
	program *program
	runner  *match.Runner
	notices []string
}

func seat(t *testing.T, r Rival, patience time.Duration) *table {
	game, err := sim.New(sim.Setup{Rules: sim.Classic.Rules(sim.Medium).WithSnakes(0, 1), Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	tb := &table{t: t, game: game}
	seats := match.Seats{}.With(game, List{r}.Patient(patience, func(m words.Message) { tb.notices = append(tb.notices, m.String()) }))
	tb.program, tb.runner = seats[0].(*seated).program, match.NewRunner(game, game, seats)
	t.Cleanup(tb.runner.Close)
	return tb
}

// wantHeadings makes a move for each.
func (tb *table) wantHeadings(want ...sim.Heading) {
	tb.t.Helper()
	var got []sim.Heading
	for range want {
		if err := tb.runner.Move(); err != nil {
			tb.t.Fatal(err)
		}
		got = append(got, tb.game.Snake(0).Heading())
	}
	if !slices.Equal(got, want) {
		tb.t.Errorf("the snake went %v, want %v", got, want)
	}
}

func (tb *table) wantNotice(words string) {
	tb.t.Helper()
	if len(tb.notices) != 1 || !strings.Contains(tb.notices[0], words) {
		tb.t.Errorf("the notices are %q, want one with %q", tb.notices, words)
	}
}

func TestAProgramSteersAndEveryFailureGoesStraightOnWithOneNotice(t *testing.T) {
	const up, left, down, right = sim.Up, sim.Left, sim.Down, sim.Right
	for script, want := range map[string]struct {
		headings []sim.Heading
		notice   string
	}{
		`UP " left " - down hang`:  {[]sim.Heading{up, left, left, down}, ""},
		`up north east left hang`:  {[]sim.Heading{up, up, up, left}, `"north" is not up, down`},
		`"up down" down hang`:      {[]sim.Heading{right, down}, `"up down" is not`},
		`up`:                       {[]sim.Heading{up, up, up}, "has ended"},
		``:                         {[]sim.Heading{right, right}, "has ended"},
		`down long hang hang hang`: {[]sim.Heading{down, down, down}, "longer than 4095 bytes"},
	} {
		t.Run(script, func(t *testing.T) {
			tb := seat(t, actor(t, script), ample)
			if tb.wantHeadings(want.headings...); want.notice != "" {
				tb.wantNotice(want.notice)
			} else if tb.notices != nil {
				t.Errorf("the notices are %q", tb.notices)
			}
		})
	}
}

func TestALateAnswerIsNotTakenForALaterMove(t *testing.T) {
	gate := filepath.Join(t.TempDir(), "gate")
	tb := seat(t, actor(t, `- "after:`+gate+`" down hang`), ample)
	tb.wantHeadings(sim.Right)
	for len(tb.program.talk.(*pipes).newest) > 0 { // until the state is on its way
		time.Sleep(time.Millisecond)
	}
	tb.program.patience = 0
	tb.wantHeadings(sim.Right, sim.Right)
	tb.program.patience = ample
	tb.program.due = time.Now().Add(ample)
	if err := os.WriteFile(gate, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	tb.wantHeadings(sim.Down)
	tb.wantNotice("did not answer in time")
}

func TestAProgramThatHangsIsNotWaitedForAgain(t *testing.T) {
	tb := seat(t, actor(t, "hang"), time.Millisecond)
	tb.wantHeadings(sim.Right, sim.Right)
	if tb.program.silent != 2*time.Millisecond {
		t.Errorf("it has been silent for %v", tb.program.silent)
	}
	tb.program.patience, tb.program.silent = time.Hour, 3*time.Hour
	tb.wantHeadings(sim.Right, sim.Right)
	tb.wantNotice("did not answer in time")
}

func TestAFloodEndsAProgram(t *testing.T) {
	tb := seat(t, actor(t, "flood"), ample)
	for !tb.program.gone {
		tb.program.take(<-tb.program.replies)
	}
	if tb.program.talk.(*pipes).life.Err() == nil || len(tb.notices) != 1 {
		t.Errorf("it is still running, or the notices are %q", tb.notices)
	}
}

func TestAProgramThatCannotStartSaysWhy(t *testing.T) {
	tb := seat(t, Rival{name: "gone", contact: command{filepath.Join(t.TempDir(), "gone")}}, ample)
	tb.wantHeadings(sim.Right, sim.Right)
	tb.wantNotice("The rival gone did not start")
}

func TestCloseEndsAProgramAndItsChildren(t *testing.T) {
	// Both hold our standard error, whose reader sees its end only once they are gone.
	held, stderr, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer held.Close()
	defer func(was *os.File) { os.Stderr = was }(os.Stderr)
	os.Stderr = stderr
	tb := seat(t, actor(t, "child hang"), ample)
	tb.wantHeadings(sim.Up)
	tb.runner.Close()
	stderr.Close()
	_ = held.SetDeadline(time.Now().Add(ample / 2))
	if _, err := io.ReadAll(held); err != nil {
		t.Errorf("something still runs: %v", err)
	}
	if tb.wantHeadings(sim.Up); tb.notices != nil {
		t.Errorf("ending it gave the notices %q", tb.notices)
	}
}
