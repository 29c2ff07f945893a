package app

import (
	"time"

	"snake/cmd/snake/internal/game/match"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/replay"
)

const (
	// Speeds of playback are in quarters.
	normalSpeed = 4
	// seekBudget is the most moves that one frame spends on a seek.
	seekBudget = 20_000
)

// viewer plays a replay.
type viewer struct {
	menu
	run       *replay.Replay
	player    *replay.Player
	name      string
	clock     match.Clock
	effects   scene.Effects
	announcer announcer

	playing bool
	speed   int
	seeking bool
	target  int
	warned  bool
}

func (a *App) watchReplay(run *replay.Replay) {
	player, err := replay.Play(run)
	if err != nil {
		a.complain("That replay will not play", err)
		return
	}
	v := &viewer{menu: menu{App: a}, run: run, player: player, playing: true, speed: normalSpeed}
	v.name = "Replay: " + gameName(&run.Setup.Rules, levelName(&run.Setup), store.Purpose{})
	a.push(v)
}

func (v *viewer) handle(c command) bool {
	tenth := max(1, v.run.Moves()/10)
	switch {
	case c.nav == ui.Left:
		v.step(-1)
	case c.nav == ui.Right:
		v.step(1)
	case c.nav == ui.Up:
		v.speed = min(64*normalSpeed, v.speed*2)
	case c.nav == ui.Down:
		v.speed = max(1, v.speed/2)
	case c.is(input.PageUp):
		v.seek(v.position() - tenth)
	case c.is(input.PageDown):
		v.seek(v.position() + tenth)
	case c.is(input.Home) || c.action == input.Restart:
		v.seek(0)
	case c.is(input.End):
		v.seek(v.run.Moves())
	case c.action == input.Pause || c.is(input.Space):
		v.togglePlaying()
	default:
		return false
	}
	return true
}

func (v *viewer) position() int {
	if v.seeking {
		return v.target
	}
	return v.player.Game().Move()
}

func (v *viewer) seek(move int) {
	v.seeking, v.target = true, min(max(0, move), v.run.Moves())
	v.effects, v.clock = scene.Effects{}, match.Clock{}
	v.clock.Pass(v.player.Game().MoveTime())
}

func (v *viewer) step(moves int) {
	v.playing = false
	v.seek(v.position() + moves)
}

func (v *viewer) togglePlaying() {
	if v.playing = !v.playing; v.playing && v.position() == v.run.Moves() {
		v.seek(0)
	}
}

func (v *viewer) suspend() { v.playing = false }

func (v *viewer) advance(elapsed time.Duration) bool {
	elapsed = min(elapsed, longestCatchUp)
	v.effects.Advance(elapsed)
	if v.seeking {
		v.seeking = !v.player.SeekSome(v.target, seekBudget)
	} else if v.playing && !v.ui.Held {
		v.roll(elapsed * time.Duration(v.speed) / normalSpeed)
	}
	if err := v.player.Err(); err != nil && !v.warned {
		v.warned = true
		v.say(capitalised(err.Error()) + ".")
	}
	return v.playing || v.seeking || v.effects.Busy()
}

func (v *viewer) roll(gameTime time.Duration) {
	v.clock.Pass(gameTime)
	for v.playing && v.clock.Spend(v.player.Game().MoveTime()) {
		if v.playing = v.player.Step(); !v.playing {
			v.clock.Pass(v.player.Game().MoveTime()) // rest at the end of the last move
			return
		}
		if v.speed <= scene.FastestEffects*normalSpeed {
			v.effects.Note(v.player.Game())
			v.announcer.move(v.App, v.player.Game())
		}
	}
}

func (v *viewer) look() sight {
	game := v.player.Game()
	s := sight{moment: scene.Still(game)}
	s.moment.Phase, s.moment.Effects = min(1, v.clock.Phase(game.MoveTime())), &v.effects
	s.view = v.viewOf(v.boardRoom(footerHeight+ui.Margin), &s.moment, game.Seats() == 1)
	return s
}

func (v *viewer) paint() { v.paintGame(v.look()) }

func (v *viewer) widgets() {
	u := &v.ui
	above, below := v.bars(v.look().view)
	v.scoreboard(&above, v.player.Game(), &[sim.MaxSnakes]int{})
	if u.Width(v.name, ui.Body) < above.W {
		u.Label(above, v.name, ui.Body, ui.End, v.theme.OnSurround)
	}
	moves := v.run.Moves()
	if to, dragged := u.Slider(quad.R(below.X, below.Y-ui.Gap/2, below.W, ui.Margin), float32(v.position())/float32(max(1, moves))); dragged {
		if move := int(to*float32(moves) + 0.5); move != v.position() {
			v.seek(move)
		}
	}
	v.transport(below.Shift(quad.V(0, ui.Margin)))
}

func (v *viewer) transport(bar quad.Rect) {
	u, icon := &v.ui, ui.PlayIcon
	if v.playing {
		icon = ui.PauseIcon
	}
	if u.IconButton(ui.CutLeft(&bar, ui.Row+ui.Gap), icon) {
		v.togglePlaying()
	}
	if u.IconButton(ui.CutLeft(&bar, ui.Row), ui.StepBackIcon) {
		v.step(-1)
	}
	if u.IconButton(ui.CutLeft(&bar, ui.Row), ui.StepIcon) {
		v.step(1)
	}
	speed := u.Number(v.speed / normalSpeed)
	if v.speed < normalSpeed {
		speed = [...]string{1: "¼", 2: "½"}[v.speed]
	}
	if step := u.Chooser(ui.CutLeft(&bar, 15*ui.Gap), "", u.Join(speed, "×")); step != 0 {
		v.speed = climb([]int{1, 2, 4, 8, 16, 32, 64, 128, 256}, v.speed, step)
	}
	back := ui.CutRight(&bar, 11*ui.Gap)
	if u.Button(ui.CutRight(&bar, 11*ui.Gap), "Save") {
		v.saveReplay(v.run)
	}
	u.Label(bar, u.Join("Move ", u.Number(v.position()), " of ", u.Number(v.run.Moves())), ui.Small, ui.Middle, v.theme.OnSurround)
	if u.Button(back, "Back") || u.Take(ui.Cancel) {
		v.pop()
	}
}

func (v *viewer) title() Title {
	return Title{scored: true, score: v.player.Game().Snake(0).Score(), state: "Replay"}
}
