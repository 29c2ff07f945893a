package app_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"snake/cmd/snake/internal/app/kit/feedback"
	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/game/match"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// Ticking is a whole second kind of game. It ticks ten times a second for three seconds,
// and a tick scores if a steering key was pressed since the one before.
const (
	tickingKind  recording.Kind = "ticking"
	tickingMagic                = "ticking:"
	tickTime                    = 100 * time.Millisecond
	lastTick                    = 30
)

type tickingSetup struct{}

func (tickingSetup) Terms() recording.Terms {
	return recording.Terms{Kind: tickingKind, Name: "Ticking", Mode: "ticking", Size: sim.Size{W: 4, H: 3}, People: 1, Snakes: 1}
}
func (tickingSetup) Describe(*words.Writer) words.Text     { return words.Verbatim("thirty ticks") }
func (tickingSetup) Facets(*words.Writer) recording.Facets { return recording.Facets{} }
func (tickingSetup) Challenge() recording.Challenge        { return recording.Challenge{Rules: "ticking"} }
func (s tickingSetup) With(sim.Seed, int) recording.Setup  { return s }
func (tickingSetup) Start() (recording.Recorder, error)    { return new(tickingGame), nil }

// ticks is the recording: an x for each tick that scored, and a dot for each other.
type ticks string

func readWithTicking(data []byte) (recording.Recording, error) {
	if played, ok := strings.CutPrefix(string(data), tickingMagic); ok {
		return ticks(played), nil
	}
	return grid.Read(data)
}

func (ticks) Setup() recording.Setup { return tickingSetup{} }
func (t ticks) Encode() []byte       { return []byte(tickingMagic + t) }
func (t ticks) Moves() int           { return len(t) }
func (t ticks) Work() int            { return len(t) }
func (t ticks) End(context.Context) (recording.State, error) {
	return &tickingGame{played: t}, nil
}
func (t ticks) Watch() (recording.Player, error) { return &tickingGame{script: t}, nil }

func (t ticks) Resume(context.Context, func(int)) (recording.Recorder, error) {
	return &tickingGame{played: t}, nil
}

// tickingGame is both the recorder and, with a script, the player.
type tickingGame struct{ played, script ticks }

func (g *tickingGame) Recording() recording.Recording { return g.played }
func (g *tickingGame) Full() bool                     { return false }
func (g *tickingGame) Err() error                     { return nil }
func (g *tickingGame) Step() bool                     { return g.played != g.script && g.SeekSome(len(g.played)+1, 1) }

func (g *tickingGame) SeekSome(move, _ int) bool {
	g.played = g.script[:move]
	return true
}

func (g *tickingGame) Outcome() recording.Outcome {
	o := recording.Outcome{Terms: tickingSetup{}.Terms(), Status: sim.Playing, Moves: len(g.played), MoveTime: tickTime}
	o.Time, o.Score = time.Duration(o.Moves)*tickTime, strings.Count(string(g.played), "x")
	o.Scores[0] = o.Score
	if o.Moves == lastTick {
		o.Status = sim.Over
	}
	return o
}

type tickingFace struct{}

func (tickingFace) Picture(state recording.State, _ display.World, _ *feedback.Sounds) kind.Picture {
	return tickingPicture{state}
}

func (tickingFace) Live(s *kind.Session) kind.Live {
	return &tickingLive{Session: s, game: s.Attempt.Recorder.(*tickingGame), next: "."}
}

type tickingPicture struct{ recording.State }

func (tickingPicture) Moved()                                          {}
func (tickingPicture) Advance(time.Duration) bool                      { return false }
func (tickingPicture) Area(_ *screen.Canvas, shot kind.Shot) quad.Rect { return shot.Room }
func (tickingPicture) Ending(*words.Writer) words.Text                 { return words.Verbatim("The ticks ran out.") }

func (p tickingPicture) Paint(u *screen.Canvas, shot kind.Shot) *sound.Song {
	shot.Room.W *= float32(p.Outcome().Moves) / lastTick
	u.Batch.Fill(shot.Room, quad.RGB(0xff0000))
	return nil
}

func (p tickingPicture) Thumbnail(u *screen.Canvas, r quad.Rect) {
	p.Paint(u, kind.Shot{Room: u.Pixels(r)})
}

func (p tickingPicture) TopBar(u *screen.Canvas, bar quad.Rect) (rest quad.Rect) {
	kind.BarItem(u, &bar, words.Verbatim(fmt.Sprint("tick ", p.Outcome().Moves)), ui.Body)
	return bar
}

type tickingLive struct {
	*kind.Session
	game  *tickingGame
	clock match.Clock
	next  ticks
}

func (*tickingLive) Flush()                                        {}
func (*tickingLive) Close()                                        {}
func (*tickingLive) Cheer()                                        {}
func (*tickingLive) Hides(*screen.Canvas, quad.Rect) float32       { return 0 }
func (*tickingLive) Advise(*screen.Canvas, quad.Rect) bool         { return false }
func (*tickingLive) Keys(*words.Writer) words.Text                 { return words.Text{} }
func (*tickingLive) Widgets(*screen.Canvas, quad.Rect) screen.Next { return screen.Stay() }

func (l *tickingLive) Area(u *screen.Canvas) quad.Rect { return u.BoardRoom(l.Footer) }
func (l *tickingLive) TopBar(u *screen.Canvas, bar quad.Rect) (rest quad.Rect) {
	return tickingPicture{l.game}.TopBar(u, bar)
}
func (l *tickingLive) Briefing(*screen.Canvas, float32) words.Text {
	return words.Verbatim("Keep time.")
}

func (l *tickingLive) Paint(u *screen.Canvas) *sound.Song {
	return tickingPicture{l.game}.Paint(u, kind.Shot{Room: l.Area(u)})
}

func (l *tickingLive) Steer(c player.Command) bool {
	if c.Turn != sim.NoTurn {
		l.next = "x"
	}
	return c.Turn != sim.NoTurn
}

func (l *tickingLive) Advance(elapsed time.Duration) bool {
	if l.Phase == kind.Running {
		l.clock.Pass(elapsed)
	}
	for !l.game.Outcome().Ended() && l.clock.Spend(tickTime) {
		l.game.played, l.next = l.game.played+l.next, "."
		l.OnMove()
	}
	return true
}

func TestASecondKindOfGameGetsTheWholeShell(t *testing.T) {
	v := apptest.New(t)
	v.Read, v.Kinds[tickingKind] = readWithTicking, tickingFace{}
	v.Run(launch.Launch{}).App.Open(screen.Game{Plan: attempt.Plan{Setup: tickingSetup{}}})
	score := func(points int) {
		for range points {
			v.Press(input.Up).Wait(2 * tickTime)
		}
	}

	v.Step(0).Sees("Ticking", "Keep time.", "Start (Enter)")
	score(3)
	v.Send(input.Event{Kind: input.FocusLost}).Sees("Score: 3 - Paused")
	paused := v.Screen()
	v.Wait(time.Second).Sees(paused).Crash()

	v.Continue(launch.Launch{}).Sees("Score: 3", "tick ")
	score(2)
	v.Results().Sees("Score: 5 - Game over", "The ticks ran out.", "Your first record").Type("Jo").Click("Save").Settle()

	v.Run(launch.Launch{}).Lacks("Continue").Click("Records").Rest().Sees("Ticking", "thirty ticks").Click("Jo").Rest()
	v.Sees("A score of 5 in 0:03").Click("Watch").Sees("Replay: Ticking", "tick 0")
	v.Until("Move 30 of 30").Sees("Score: 5 - Replay").Press(input.Left).Step(0).Sees("tick 29")

	v.Run(launch.Launch{}).Click("Replays").Rest().Click("Ticking").Rest().Click("Make a GIF").Await("Your GIF is ready.")
}

func (*tickingLive) Aim(*screen.Canvas) bool { return false }
func (*tickingLive) Endangered() bool        { return false }
