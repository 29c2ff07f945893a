package apptest

import (
	"cmp"
	"os"
	"path/filepath"
	"time"

	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/store"
	"snake/sim"
	"snake/sim/bot"
	"snake/sim/replay"
)

// Played lets the autopilot play a game until a condition holds or it ends.
func (v *Driver) Played(setup sim.Setup, enough func(*sim.Game) bool) grid.Recorder {
	v.Helper()
	recorder, err := replay.Record(setup)
	if err != nil {
		v.Fatal(err)
	}
	game := recorder.Game()
	crew := bot.NewCrew(game, true)
	for game.Status() == sim.Playing {
		crew.Steer(game, recorder.Steer)
		if enough(game) {
			break
		}
		recorder.Step()
	}
	return grid.Recorder{Recorder: recorder}
}

// Ate is the condition that the first snake has eaten so many foods.
func Ate(foods int) func(*sim.Game) bool {
	return func(g *sim.Game) bool { return g.Snake(0).Eaten() >= foods }
}

// AboutToEat is the condition that, after so many foods, the next move eats another.
func AboutToEat(foods int) func(*sim.Game) bool {
	return func(g *sim.Game) bool {
		to, _ := g.Board().Next(g.Snake(0).Head(), g.Snake(0).Facing())
		return g.Snake(0).Eaten() >= foods && g.Board().At(to) == sim.ItemTile
	}
}

// Save leaves a game to be continued.
func (v *Driver) Save(game grid.Recorder, o store.Purpose) *Driver {
	v.Now = v.Now.Add(time.Minute)
	v.Store.SaveGame(store.SavedGame{
		ID: v.Store.NewGameID(), Date: v.Now, Purpose: o, Score: game.Outcome().Scores[0], Replay: game.Recording(),
	})
	return v
}

// Record enters a game in the records.
func (v *Driver) Record(name string, game grid.Recorder) *Driver {
	return v.RecordFor(store.Purpose{}, name, game)
}

// RecordFor is Record for a game with a purpose.
func (v *Driver) RecordFor(purpose store.Purpose, name string, game grid.Recorder) *Driver {
	v.Now = v.Now.Add(time.Hour)
	v.Store.AddRecord(purpose, name, v.Now, game.Recording(), game.Outcome())
	return v
}

// Continue runs the game, continues its one saved game and waits out the count-in.
func (v *Driver) Continue(flags launch.Launch) *Driver {
	v.Helper()
	v.Run(flags).Click("Continue").Settle().Await("Paused").Press(input.Enter)
	return v.Wait(1030 * time.Millisecond)
}

// WriteReplay puts a file in the replays folder, newer than those before it.
func (v *Driver) WriteReplay(name string, data []byte) (path string) {
	v.Helper()
	v.Now, path = v.Now.Add(time.Hour), filepath.Join(v.Dirs.Replays, name+replay.Extension)
	if err := cmp.Or(os.MkdirAll(v.Dirs.Replays, 0o755), os.WriteFile(path, data, 0o644), os.Chtimes(path, v.Now, v.Now)); err != nil {
		v.Fatal(err)
	}
	return path
}

// Rest waits until a page has read its files and worked out its pictures.
func (v *Driver) Rest() *Driver {
	v.Helper()
	// A listing leads to reading, and that to pictures, so one quiet frame is not enough.
	for quiet, deadline := 0, time.Now().Add(time.Minute); quiet < 4; quiet++ {
		if v.Settle().Frame.Wake == 0 {
			quiet = 0
			time.Sleep(time.Millisecond)
		}
		if time.Now().After(deadline) {
			v.Fatalf("it never rests: %s", v.Screen())
		}
	}
	return v
}
