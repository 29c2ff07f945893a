package app_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"snake/cmd/snake/internal/content/arenagame"
	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/content/solve"
	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/arena"
	"snake/sim/bot"
)

func steered(style input.Style, c choice.Choice) launch.Launch {
	flags := direct(c)
	flags.Steering, flags.Seed, flags.HasSeed = style, 3, true
	return flags
}

// played is the game on the screen, which must be one on a grid.
func played(v *apptest.Driver) *sim.Game { return grid.GameOf(v.App.Attempt().Recorder) }

// cellAt is the pixel in the middle of a cell of the rules.
func cellAt(v *apptest.Driver, c sim.Cell) quad.Vec {
	board, size := v.Frame.Batch.Pane.Area, played(v).Board().Size()
	return board.Min().Add(quad.V(float32(c.X)+0.5, float32(c.Y)+0.5).Mul(board.W / float32(size.W)))
}

func beside(v *apptest.Driver, dx, dy int16) quad.Vec {
	head := played(v).Snake(0).Head()
	return cellAt(v, sim.Cell{X: head.X + dx, Y: head.Y + dy})
}

func point(v *apptest.Driver, at quad.Vec) *apptest.Driver {
	return v.Send(input.Event{Kind: input.PointerMoved, At: at})
}

func TestAClickOnTheBoardStartsAndTurnsEveryMode(t *testing.T) {
	for _, mode := range sim.Modes() {
		v := apptest.New(t).Run(steered(input.ByKeys, choice.Choice{Mode: mode}))
		v.Drag(beside(v, 0, 5)).Wait(played(v).MoveTime() + apptest.FrameTime)
		if s := played(v).Snake(0); s.Heading().Delta().Y != 1 {
			t.Errorf("%s heads %v after a click below", mode, s.Heading())
		}
	}
}

func TestTheReadyScreensKeysCanBeClicked(t *testing.T) {
	v := apptest.New(t).Run(steered(input.ByKeys, choice.Choice{})).Settle()
	controls, _ := v.App.Canvas().Controls()
	v.Drag(v.App.Canvas().PixelsOf(controls[0]).Centre()).Lacks("Start")
	if heading := played(v.Wait(time.Second / 4)).Snake(0).Heading(); heading != sim.Up {
		t.Errorf("the first key sends the snake %v", heading)
	}
}

func TestAHeldButtonOrThePointerAloneLeadsToTheFood(t *testing.T) {
	for _, style := range []input.Style{input.ByKeys, input.ByPointer} {
		for _, mode := range sim.Modes() {
			v := apptest.New(t).Run(steered(style, choice.Choice{Mode: mode}))
			v.Send(input.Event{Kind: input.PointerPressed, At: beside(v, 3, 0)})
			if style == input.ByPointer {
				v.Send(input.Event{Kind: input.PointerReleased, At: beside(v, 3, 0)})
			}
			game := played(v)
			for range 60 * 60 {
				if game.Snake(0).Eaten() == 2 || game.Status() != sim.Playing {
					break
				}
				point(v, cellAt(v, game.Items()[0].Cell)).Step(apptest.FrameTime)
			}
			if game.Snake(0).Eaten() < 2 {
				t.Errorf("%s in %s ate %d: %v", style, mode, game.Snake(0).Eaten(), game.Snake(0).Crash())
			}
		}
	}
}

func TestPuzzleFourIsWonWithThePointerAndWithTheSwitch(t *testing.T) {
	stage := campaign.Puzzles.Stages()[3]
	for name, move := range map[string]func(*apptest.Driver, quad.Vec){
		"keys":       func(v *apptest.Driver, at quad.Vec) { v.Drag(at) },
		"pointer":    func(v *apptest.Driver, at quad.Vec) { point(v, at).Wait(600 * time.Millisecond) },
		"one-switch": func(v *apptest.Driver, at quad.Vec) { lendOnce(v, oneSwitch{}, at) },
	} {
		v := apptest.New(t).Run(launch.Launch{Level: stage.File, Direct: true, Steering: input.Style(name)})
		turns, _ := solve.InBackground(played(v)).Answer()
		for _, turn := range turns {
			step := played(v).Rules().After(played(v).Snake(0).Heading(), turn).Delta()
			move(v, beside(v, step.X, step.Y))
		}
		v.Until("All three stars!")
	}
}

func lendOnce(v *apptest.Driver, h hand, at quad.Vec) {
	if scan := v.App.Canvas().Scan; scan != nil && scan.Count > 1 {
		v.Fatal("a move takes two presses")
	}
	if !h.reach(v, func() quad.Rect { return quad.Around(at, 1, 1) }) {
		v.Fatalf("%T cannot reach %v", h, at)
	}
	h.press(v, at)
}

func TestAHeldButtonWalksAPuzzleToThePointerAndStops(t *testing.T) {
	v := apptest.New(t)
	v.Run(launch.Launch{}).Send(input.Event{Kind: input.FileDropped, Path: v.WriteLevel("walk.snakelevel", "version=2\npuzzle=yes\nedges=walls\n...>.....\n.........\n.........\n*.......E\n")})
	v.Send(input.Event{Kind: input.PointerPressed, At: beside(v, 3, 2)}).Wait(4 * time.Second).Sees("5 moves")
}

func TestTheSwitchAloneTurnsItselfOnAndOff(t *testing.T) {
	v := apptest.New(t).Run(launch.Launch{}).Settle().Sees("Accessibility is in Settings")
	v.Send(spaceDown).Wait(time.Second).Sees("Keep holding").Wait(2100*time.Millisecond).Send(spaceUp).Sees("One switch is on", "Settings")
	v.Run(launch.Launch{}).Hold(2 * time.Second).Lacks("One switch is off")
	v.Hold(3100 * time.Millisecond).Sees("One switch is off")
	if v.Quit(); v.Store.Settings().Steering != input.ByKeys {
		t.Error("the switch is still on")
	}
}

func TestEveryButtonOfTheFourIsTheSwitch(t *testing.T) {
	for _, press := range [][2]input.Event{
		{spaceDown, spaceUp},
		{{Kind: input.KeyPressed, Key: input.Enter}, {Kind: input.KeyReleased, Key: input.Enter}},
		{{Kind: input.PointerPressed}, {Kind: input.PointerReleased}},
		{{Kind: input.PadPressed, Button: input.PadConfirm}, {Kind: input.PadReleased, Button: input.PadConfirm}},
	} {
		v := apptest.New(t).Run(steered(input.BySwitch, choice.Choice{})).Send(press[:]...).Wait(1500 * time.Millisecond)
		game := played(v)
		if v.Send(press[:]...).Wait(game.MoveTime() + apptest.FrameTime); game.Snake(0).Heading() == sim.Right {
			t.Errorf("%+v does not turn", press[0])
		}
		move, heading := game.Move(), game.Snake(0).Intent()
		v.Send(press[0]).Wait(time.Second).Send(press[1]).Sees("Paused")
		if game.Move() != move || game.Snake(0).Intent() != heading {
			t.Errorf("a long %+v moved or turned the snake", press[0])
		}
	}
}

func TestTheScanKeepsItsSpeedAndOffersLongMenusInGroups(t *testing.T) {
	v := apptest.New(t).Choose(func(s *settings.Settings) { s.ScanMillis, s.ReducedMotion = 2000, true }).Run(launch.Launch{Steering: input.BySwitch})
	first := *v.App.Canvas().Scan
	if v.Step(2900 * time.Millisecond); first.Count < 3 || *v.App.Canvas().Scan != first || v.Frame.Wake != 100*time.Millisecond {
		t.Errorf("%v gives way to %v too soon, and wakes in %v", first, *v.App.Canvas().Scan, v.Frame.Wake)
	}
	if v.Step(v.Frame.Wake); v.App.Canvas().Scan.First != first.Count || v.Frame.Wake != 2*time.Second {
		t.Errorf("%v is followed by %v for %v", first, *v.App.Canvas().Scan, v.Frame.Wake)
	}
}

func TestTheSwitchSteersTheArena(t *testing.T) {
	v := apptest.New(t).Run(apptest.Arena(launch.Launch{Steering: input.BySwitch}, arena.Endless, 50, 1)).Tap().Wait(1100 * time.Millisecond)
	s := v.App.Attempt().Recorder.(*arenagame.Recorder).Game().Followed()
	before := s.Angle()
	v.Tap().Wait(time.Second / 4).Tap().Wait(time.Second / 4)
	after := s.Angle()
	if v.Wait(time.Second / 2); before.To(after) <= 0 || s.Angle() != after {
		t.Errorf("the snake heads %v, %v and %v", before, after, s.Angle())
	}
}

func TestStepByStepMovesOnceForEachPress(t *testing.T) {
	for _, mode := range sim.Modes() {
		flags := steered(input.ByKeys, choice.Choice{Mode: mode})
		flags.Step = true
		v := apptest.New(t).Run(flags).Press(input.Right, input.Up, input.Right).Wait(3 * time.Second)
		v.Drag(beside(v, 0, 4)).Wait(3 * time.Second)
		if cells := v.App.Attempt().Outcome().Cells; cells != 4 || v.Frame.Wake == 0 {
			t.Errorf("%s has gone %d cells for four presses, and wakes in %v", mode, cells, v.Frame.Wake)
		}
	}
	v := apptest.New(t).Run(apptest.Arena(launch.Launch{Step: true}, arena.Endless, 50, 5))
	v.Press(input.Up).Wait(time.Second).Press(input.Left).Wait(time.Second)
	if moves := v.App.Attempt().Outcome().Moves; moves != arena.StepsPerSecond/2 {
		t.Errorf("the arena has made %d steps for two presses", moves)
	}
}

func TestAHeldKeyStepsUpToAWallAndNoFurther(t *testing.T) {
	flags := steered(input.ByKeys, choice.Choice{Edges: sim.Walls})
	flags.Step = true
	v := apptest.New(t).Run(flags).Press(input.Up)
	for range 40 {
		v.Send(input.Event{Kind: input.KeyPressed, Key: input.Up, Repeat: true})
	}
	if s := played(v).Snake(0); !s.Alive() || s.Head().Y != 0 {
		t.Errorf("the head is at %v: %v", s.Head(), s.Crash())
	}
}

func TestTheAssistSlowsOnlyTheMoveThatWouldCrash(t *testing.T) {
	lasts := func(assisted bool) (span time.Duration) {
		v := apptest.New(t).Choose(func(s *settings.Settings) { s.SlowAssist = assisted })
		v.Run(steered(input.ByKeys, choice.Choice{Edges: sim.Walls, Speed: 10})).Press(input.Up)
		for game := played(v); game.Status() == sim.Playing; span += apptest.FrameTime {
			v.Step(apptest.FrameTime)
		}
		return span
	}
	if more := lasts(true) - lasts(false); more < 550*time.Millisecond || more > 750*time.Millisecond {
		t.Errorf("the assist gives %v more", more)
	}
}

func TestTheAssistSeesTheArenasRimComing(t *testing.T) {
	game, _ := arena.New(arena.Usual(arena.Endless, sim.Easy))
	warned := 0
	for s := game.Followed(); s.Alive(); game.Step(arena.Steer{Towards: s.Angle()}) {
		if game.Endangered(s.Seat(), 20) {
			warned++
		}
	}
	if warned < 10 || warned > game.Move()/2 {
		t.Errorf("%d of %d steps were slowed", warned, game.Move())
	}
}

func TestAnAssistedLevelEarnsItsStarsAndATopTenOfItsOwn(t *testing.T) {
	stage := campaign.Levels.Stages()[0]
	v := apptest.New(t).Run(launch.Launch{Level: stage.File, Direct: true, Steering: input.BySwitch}).Tap()
	game, guide := played(v), bot.NewGuide(0)
	for move := -1; game.Status() == sim.Playing; v.Step(apptest.FrameTime) {
		if game.Move() != move && game.Move() > 0 && guide.Steer(game).First != sim.NoTurn {
			v.Tap()
		}
		move = game.Move()
	}
	v.Results().Sees("Level complete!").Lacks("assist").Quit()
	plain := store.Purpose{Campaign: store.LevelID(stage.ID)}
	if tables := v.Store.Tables(); len(tables) != 1 || tables[0].Table == store.TableOf(grid.Setup(stage.Setup()), plain) || v.Store.Stars(plain.Campaign) == 0 {
		t.Errorf("%d stars, and the tables are %+v", v.Store.Stars(plain.Campaign), tables)
	}
	v.Run(launch.Launch{}).Click("Records").Await("assisted")
	files, _ := filepath.Glob(filepath.Join(v.Dirs.Data, "records", "*"))
	if text, _ := os.ReadFile(files[0]); !bytes.HasPrefix(text, []byte("snake record 2\n")) {
		t.Errorf("an older release would count %.20q", text)
	}
}

func TestAnAssistStaysWithASavedGameAndNotWithTheNext(t *testing.T) {
	flags := steered(input.ByKeys, choice.Choice{})
	flags.Step = true
	v := apptest.New(t).Run(flags).Press(input.Up, input.Up)
	if v.Quit(); !v.Continue(launch.Launch{}).App.Attempt().Purpose.Assisted || v.Press('R').App.Attempt().Purpose.Assisted {
		t.Error("the mark of an assist is lost, or is inherited")
	}
}

func TestANameIsTypedOnTheScreenWithAnyHand(t *testing.T) {
	for style, h := range hands() {
		v := lend(apptest.New(t).Choose(largeText), h).Run(launch.Launch{Steering: style})
		v.Click("Settings").Click("press to type").Click("z").Click("o").Click("äéñ").Click("é").Click("абв").Click("я").Click("Done").Lacks("Done").Sees("Settings")
		if v.Quit(); v.Store.Settings().Name != "zoéя" {
			t.Errorf("%s typed %q", style, v.Store.Settings().Name)
		}
	}
}

func TestARealKeyboardPutsTheOneOnTheScreenAway(t *testing.T) {
	apptest.New(t).Run(launch.Launch{}).Click("Settings").Click("press to type").Sees("Done").Type("Jo").Lacks("Done").Sees("Jo")
}

func TestTheWheelAndTheBarScrollAndAKeyBringsTheFocusBack(t *testing.T) {
	v := apptest.New(t).Choose(largeText).Run(launch.Launch{}).Click("Settings")
	top := v.Find("Back").Y
	if v.Send(input.Event{Kind: input.Scrolled, At: quad.V(0, -1)}); v.Find("Back").Y >= top {
		t.Error("the wheel does not scroll")
	}
	if v.Drag(quad.V(790, 100), quad.V(790, 590)); v.Find("Language: As the system").Y > 600 {
		t.Error("the bar does not scroll to the end")
	}
	if v.Press(input.Down); !inWindow(v, v.App.Canvas().Focused()) {
		t.Error("the focus is out of sight")
	}
	if label := v.Texts[slices.IndexFunc(v.Texts, func(text ui.Text) bool { return text.Words == "Theme" })]; label.Box.H < 2*float32(ui.Body)*1.2-1 {
		t.Errorf("text at 200%% is %v pixels high", label.Box.H)
	}
}

func TestATallWindowStacksTheResult(t *testing.T) {
	v := reach(t, "game-over").Resize(display.Size{W: 500, H: 1100})
	if board := v.Frame.Batch.Pane.Area; board.W < 400 || v.Find("Game over").Y < board.Max().Y {
		t.Errorf("the board is at %v, and the heading at %v", board, v.Find("Game over"))
	}
}

func TestTheScanBeginsOnceAClickHasChosenTheSwitch(t *testing.T) {
	v := apptest.New(t).Run(launch.Launch{}).Click("Settings").Click("Accessibility").Click("One switch")
	lend(v, oneSwitch{}).Click("Keys or pad").Sees("A click or a held button")
}
