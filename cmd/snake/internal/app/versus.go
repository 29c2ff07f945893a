package app

import (
	"fmt"
	"slices"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
	"snake/sim"
)

// joinScreen gives each person a set of keys or a gamepad, and sets a match up.
type joinScreen struct {
	menu
	devices []input.Device
	board   *level.File
}

func (a *App) openVersus() {
	j := &joinScreen{menu: menu{App: a}, devices: []input.Device{a.lastDevice}}
	if name := a.settings.Versus.Level; name != "" {
		var err error
		if j.board, err = campaign.Resolve(name, a.store.Dirs().Levels); err != nil {
			a.say("The last board of versus is gone, so this is an open field.")
		}
	}
	a.push(j)
}

// handle lets a first press join. After that it works the menu like any other.
func (j *joinScreen) handle(c command) bool {
	joins := c.turn != sim.NoTurn || c.isButton(input.PadConfirm) || c.isButton(input.PadStart)
	return joins && j.join(c.device)
}

func (j *joinScreen) join(d input.Device) bool {
	if len(j.devices) == sim.MaxPlayers || slices.Contains(j.devices, d) {
		return false
	}
	j.devices = append(j.devices, d)
	j.play(sound.Choose)
	return true
}

// spareKeys lists the sets of keys that nobody has.
func (j *joinScreen) spareKeys() (spare []input.Device) {
	for set := range input.KeySet(sim.MaxPlayers) {
		if d := (input.Device{Keys: set}); !slices.Contains(j.devices, d) {
			spare = append(spare, d)
		}
	}
	return spare
}

// bots is how many rivals play: never so few that a player is alone.
func (j *joinScreen) bots() int {
	return min(max(j.settings.Versus.Bots, 2-len(j.devices)), sim.MaxSnakes-len(j.devices))
}

func (j *joinScreen) widgets() {
	u := &j.ui
	page := u.BeginPage("Versus")
	last := ui.CutBottom(&page.Body, ui.Row)
	if u.Primary(ui.Column(last, 1, 2), "Start") {
		j.begin()
	}
	seats := ui.CutTop(&page.Body, page.Body.H-4*(ui.Row+ui.Gap))
	for seat := range sim.Seat(sim.MaxPlayers) {
		j.seat(ui.Column(seats, int(seat), sim.MaxPlayers), seat)
	}
	j.rules(page.Body)
	j.boardButton(ui.Column(last, 0, 2), j.board, func(file *level.File, name string) {
		j.board = file
		j.change(func(s *settings.Settings) { s.Versus.Level = name })
	})
	j.endPage(page, "To join, press one of your keys or a button on your gamepad.")
}

func (j *joinScreen) seat(card quad.Rect, seat sim.Seat) {
	u, joined := &j.ui, int(seat) < len(j.devices)
	pressed := u.Card(card)
	card = card.Inset(ui.Wide - 2)
	top, foot := ui.CutTop(&card, ui.LineHeight), ui.CutBottom(&card, ui.LineHeight)
	if joined {
		u.Explain("Press to leave.")
		u.Label(top, fmt.Sprintf("Player %d", seat+1), ui.Body, ui.Middle, j.theme.Text)
		j.painter.Swatch(u.Pixels(quad.Around(card.Centre(), card.W-ui.Wide, ui.Margin+2)), seat)
		u.Label(foot, j.deviceLabel(j.devices[seat]), ui.Small, ui.Middle, j.theme.Text)
		if pressed && len(j.devices) > 1 {
			j.devices = slices.Delete(j.devices, int(seat), int(seat)+1)
		}
		return
	}
	offer := j.spareKeys()[int(seat)-len(j.devices)]
	u.Label(top, "Join", ui.Body, ui.Middle, j.theme.Muted)
	u.Icon(card.Centre(), ui.PlusIcon, j.theme.Muted)
	u.Label(foot, j.deviceLabel(offer)+" or pad", ui.Small, ui.Middle, j.theme.Muted)
	if pressed {
		j.join(offer)
	}
}

func (j *joinScreen) rules(body quad.Rect) {
	u, v := &j.ui, j.settings.Versus
	if step := u.Chooser(ui.CutTop(&body, ui.Row), "Rivals", u.Number(j.bots())); step != 0 {
		least, most := max(0, 2-len(j.devices)), sim.MaxSnakes-len(j.devices)
		v.Bots = least + (j.bots()-least+step+most-least+1)%(most-least+1)
	}
	u.Explain("Snakes that the computer steers.")
	v.Difficulty = cycle(difficulties(), v.Difficulty, u.Chooser(ui.CutTop(&body, ui.Row), "Their strength", capitalised(v.Difficulty)))
	u.Explain("Easy rivals make mistakes; hard ones cut you off.")
	v.Mode = cycle([]sim.Mode{sim.Classic, sim.Drift}, v.Mode, u.Chooser(ui.CutTop(&body, ui.Row), "Mode", modeName(v.Mode)))
	u.Explain(modeHelp(v.Mode))
	step := u.Chooser(ui.CutTop(&body, ui.Row), "First to", counted(v.FirstTo, "round"))
	u.Explain("The last snake alive wins a round, or the best score after two minutes.")
	v.FirstTo = 1 + (v.FirstTo-1+step+settings.MaxFirstTo)%settings.MaxFirstTo
	if v != j.settings.Versus {
		j.change(func(s *settings.Settings) { s.Versus = v })
	}
}

func (j *joinScreen) begin() {
	v, snakes := j.settings.Versus, len(j.devices)+j.bots()
	c := choice.Choice{Mode: v.Mode, Difficulty: v.Difficulty}
	if v.Mode == sim.Classic {
		// More snakes get more room and more food.
		c.Grid, c.Food = sim.Size{W: 24 + 3*snakes, H: 16 + 2*snakes}, snakes
	}
	b := j.freeBout(c, j.board)
	b.setup.Rules = b.setup.Rules.WithSnakes(len(j.devices), j.bots())
	b.devices, b.purpose.FirstTo = slices.Clone(j.devices), v.FirstTo
	j.start(b)
}
