package menus

import (
	"slices"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

type versus struct {
	screen.Base
	prefs    *screen.Preferences
	controls *screen.Controls
	sounds   *screen.Sounds
	games    *attempt.Games

	devices []input.Device
	board   *level.File
}

// NewVersus gives each person a set of keys or a gamepad, and sets a match up
// on a board, which is nil for an open field.
func NewVersus(prefs *screen.Preferences, controls *screen.Controls, sounds *screen.Sounds, games *attempt.Games, board *level.File) screen.Screen {
	return &versus{prefs: prefs, controls: controls, sounds: sounds, games: games, devices: []input.Device{controls.Last}, board: board}
}

// Handle lets a first press join. After that it works the menu like any other.
func (j *versus) Handle(c screen.Command) (screen.Next, bool) {
	joins := c.Turn != sim.NoTurn || c.IsButton(input.PadConfirm) || c.IsButton(input.PadStart)
	return screen.Stay(), joins && j.join(c.Device)
}

func (j *versus) join(d input.Device) bool {
	if len(j.devices) == sim.MaxPlayers || slices.Contains(j.devices, d) {
		return false
	}
	j.devices = append(j.devices, d)
	j.sounds.Play(sound.Choose)
	return true
}

// spareKeys lists the sets of keys that nobody has.
func (j *versus) spareKeys() (spare []input.Device) {
	for set := range input.KeySet(sim.MaxPlayers) {
		if d := (input.Device{Keys: set}); !slices.Contains(j.devices, d) {
			spare = append(spare, d)
		}
	}
	return spare
}

// bots is how many rivals play: never so few that a player is alone.
func (j *versus) bots() int {
	return min(max(j.prefs.Versus.Bots, 2-len(j.devices)), sim.MaxSnakes-len(j.devices))
}

func (j *versus) Widgets(u *screen.Canvas) screen.Next {
	page := u.BeginPage(u.Say("Versus"))
	last := ui.CutBottom(&page.Body, ui.Row)
	if u.Primary(ui.Column(last, 1, 2), u.Say("Start")) {
		return screen.Open(screen.Game{Plan: j.plan()})
	}
	seats := ui.CutTop(&page.Body, page.Body.H-4*(ui.Row+ui.Gap))
	for seat := range sim.Seat(sim.MaxPlayers) {
		j.seat(u, ui.Column(seats, int(seat), sim.MaxPlayers), seat)
	}
	j.rules(u, page.Body)
	next := boardButton(u, ui.Column(last, 0, 2), j.board, func(file *level.File, name string) {
		j.board = file
		j.prefs.Change(func(s *settings.Settings) { s.Versus.Level = name })
	})
	return u.FinishPage(page, u.Say("To join, press one of your keys or a button on your gamepad."), next)
}

func (j *versus) seat(u *screen.Canvas, card quad.Rect, seat sim.Seat) {
	joined := int(seat) < len(j.devices)
	pressed := u.Card(card)
	card = card.Inset(ui.Wide - 2)
	top, foot := ui.CutTop(&card, ui.LineHeight), ui.CutBottom(&card, ui.LineHeight)
	if joined {
		u.Explain(u.Say("Press to leave."))
		u.Label(top, u.Say("Player {number}", u.Number(int(seat)+1)), ui.Body, ui.Middle, u.Theme.Text)
		u.Painter.Swatch(u.Pixels(quad.Around(card.Centre(), card.W-ui.Wide, ui.Margin+2)), seat)
		u.Label(foot, j.controls.DeviceName(&u.Writer, j.devices[seat]), ui.Small, ui.Middle, u.Theme.Text)
		if pressed && len(j.devices) > 1 {
			j.devices = slices.Delete(j.devices, int(seat), int(seat)+1)
		}
		return
	}
	offer := j.spareKeys()[int(seat)-len(j.devices)]
	u.Label(top, u.Say("Join"), ui.Body, ui.Middle, u.Theme.Muted)
	u.Icon(card.Centre(), ui.PlusIcon, u.Theme.Muted)
	u.Label(foot, u.Say("{keys} or pad", j.controls.DeviceName(&u.Writer, offer)), ui.Small, ui.Middle, u.Theme.Muted)
	if pressed {
		j.join(offer)
	}
}

func (j *versus) rules(u *screen.Canvas, body quad.Rect) {
	v := j.prefs.Versus
	if step := u.Chooser(ui.CutTop(&body, ui.Row), u.Say("Rivals"), u.Number(j.bots())); step != 0 {
		least, most := max(0, 2-len(j.devices)), sim.MaxSnakes-len(j.devices)
		v.Bots = least + (j.bots()-least+step+most-least+1)%(most-least+1)
	}
	u.Explain(u.Say("Snakes that the computer steers."))
	v.Difficulty = ui.Cycle(choice.Difficulties(), v.Difficulty, u.Chooser(ui.CutTop(&body, ui.Row), u.Say("Their strength"), u.Say(words.Difficulty(v.Difficulty))))
	u.Explain(u.Say("Easy rivals make mistakes; hard ones cut you off."))
	v.Mode = ui.Cycle([]sim.Mode{sim.Classic, sim.Drift}, v.Mode, u.Chooser(ui.CutTop(&body, ui.Row), u.Say("Mode"), u.Say(words.Mode(v.Mode))))
	u.Explain(u.Say(words.ModeHelp(v.Mode)))
	step := u.Chooser(ui.CutTop(&body, ui.Row), u.Say("First to"), u.Count("{n} round", "{n} rounds", v.FirstTo))
	u.Explain(u.Say("The last snake alive wins a round, or the best score after two minutes."))
	v.FirstTo = 1 + (v.FirstTo-1+step+settings.MaxFirstTo)%settings.MaxFirstTo
	if v != j.prefs.Versus {
		j.prefs.Change(func(s *settings.Settings) { s.Versus = v })
	}
}

func (j *versus) plan() attempt.Plan {
	v, snakes := j.prefs.Versus, len(j.devices)+j.bots()
	c := choice.Choice{Mode: v.Mode, Difficulty: v.Difficulty}
	if v.Mode == sim.Classic {
		// More snakes get more room and more food.
		c.Grid, c.Food = sim.Size{W: 24 + 3*snakes, H: 16 + 2*snakes}, snakes
	}
	plan := j.games.Free(c, j.board)
	plan.Setup.Rules = plan.Setup.Rules.WithSnakes(len(j.devices), j.bots())
	plan.Devices, plan.Purpose.FirstTo = slices.Clone(j.devices), v.FirstTo
	return plan
}
