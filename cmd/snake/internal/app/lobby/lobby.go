// Package lobby is where a match of versus is set up: at one machine, or over the network.
package lobby

import (
	"slices"

	"snake/cmd/snake/internal/app/kit/feedback"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/game/lan"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/battle"
)

// Needs is what the lobbies use.
type Needs struct {
	Preferences *player.Preferences
	Controls    *player.Controls
	Sounds      *feedback.Sounds
	Toasts      *feedback.Toasts
	Games       *attempt.Games
	Board       func() *level.File // of the last match; nil for an open field
	Network     lan.Network
	Wake        func()
}

type lobby struct {
	screen.Base
	Needs

	devices []input.Device
	names   [sim.MaxPlayers]string // as they are being typed
	rules   rules
}

// New gives each person at this machine a set of keys or a gamepad, and sets a match up.
func New(needs Needs) screen.Screen {
	l := &lobby{Needs: needs, devices: []input.Device{needs.Controls.Last}, names: needs.Preferences.Versus.Names, rules: newRules(needs)}
	l.rules.battle = battleRules{offered: true, ruleset: battle.Standard}
	return l
}

// Handle lets a first press join. After that it works the menu like any other.
func (l *lobby) Handle(c player.Command) (screen.Next, bool) {
	joins := c.Turn != sim.NoTurn || c.IsButton(input.PadConfirm) || c.IsButton(input.PadStart)
	return screen.Stay(), joins && l.join(c.Device)
}

func (l *lobby) join(d input.Device) bool {
	if len(l.devices) == sim.MaxPlayers || slices.Contains(l.devices, d) {
		return false
	}
	l.devices = append(l.devices, d)
	l.Sounds.Play(sound.Choose)
	return true
}

// spareKeys lists the sets of keys that nobody has.
func (l *lobby) spareKeys() (spare []input.Device) {
	for set := range input.KeySet(sim.MaxPlayers) {
		if d := (input.Device{Keys: set}); !slices.Contains(l.devices, d) {
			spare = append(spare, d)
		}
	}
	return spare
}

func (l *lobby) Widgets(u *screen.Canvas) screen.Next {
	page := u.BeginLongPage(u.Say("Versus"), ui.Reflow{Rows: 19, Actions: 2})
	if u.Primary(page.Action(22*ui.Gap), u.Say("Start")) {
		plan := l.rules.plan(len(l.devices))
		plan.Devices = slices.Clone(l.devices)
		return screen.Open(screen.Game{Plan: plan})
	}
	roster := l.Preferences.Roster(len(l.devices))
	u.Painter.Lineup = roster.Lineup
	u.Wear(u.Look(l.Preferences.WorldOf(nil, sim.Classic), sim.Classic))
	seats := cutSeats(u, &page.Body, 170)
	for seat := range sim.Seat(sim.MaxPlayers) {
		card := seats.At(int(seat))
		if int(seat) < len(l.devices) {
			l.player(u, card, &roster, seat)
		} else {
			l.vacancy(u, card, l.spareKeys()[int(seat)-len(l.devices)])
		}
	}
	next := l.rules.widgets(u, page.Body, len(l.devices))
	if u.Button(page.Action(26*ui.Gap), u.Say("Over the network")) {
		next = screen.Open(screen.Network{})
	}
	u.Explain(u.Say("Host or join a game with other machines."))
	return u.FinishPage(page, u.Say("To join, press one of your keys or a button on your gamepad."), next)
}

// cutSeats takes the cards of the people, at most so high, and leaves room for the rules.
func cutSeats(u *screen.Canvas, body *quad.Rect, most float32) ui.Cells {
	height := u.Either(min(most, body.H-ui.Rows(4)-ui.Gap), 2*150)
	return u.Cells(ui.CutTop(body, height), sim.MaxPlayers, sim.MaxPlayers)
}

func (l *lobby) player(u *screen.Canvas, card quad.Rect, roster *player.Roster, seat sim.Seat) {
	u.Batch.Box(u.Pixels(card), u.Theme.Roundness*u.Unit(), u.Painter.Theme.Snakes[seat].Mix(u.Theme.Panel, 0.8))
	card = card.Inset(ui.Gap * 2 / 3)
	row := besideField(u, ui.CutTop(&card, ui.Row-ui.Gap/2), roster, int(seat))
	if u.BareField(row, roster.PlainName(&u.Writer, int(seat)), &l.names[seat], settings.MaxName) {
		l.Preferences.Change(func(s *settings.Settings) { s.Versus.Names[seat] = settings.CleanName(l.names[seat]) })
	}
	u.Explain(u.Say("Press to type a name."))
	l.colour(u, ui.CutTop(&card, ui.Row), roster, seat)
	leave := ui.CutBottom(&card, ui.LineHeight+2)
	l.device(u, card, l.devices[seat])
	if len(l.devices) > 1 && u.Link(leave, u.Say("Leave")) {
		l.devices = slices.Delete(l.devices, int(seat), int(seat)+1)
	}
}

// colour steps past the colours that other people have.
func (l *lobby) colour(u *screen.Canvas, r quad.Rect, roster *player.Roster, seat sim.Seat) {
	pressed := u.Card(r)
	u.Explain(u.Say("Press for another colour."))
	u.Painter.Swatch(u.Pixels(quad.Around(r.Centre(), min(r.W-ui.Margin, 110), ui.Margin)), seat)
	if !pressed {
		return
	}
	like := roster.Lineup.Colours[seat]
	for slices.Contains(roster.Lineup.Colours[:roster.People], like) {
		like = (like + 1) % sim.MaxSnakes
	}
	roster.Recolour(seat, like)
	l.Preferences.Change(func(s *settings.Settings) {
		for i, colour := range roster.Lineup.Colours[:roster.People] {
			s.Versus.Colours[i] = int(colour) + 1
		}
	})
}

func (l *lobby) device(u *screen.Canvas, r quad.Rect, d input.Device) {
	if d.IsPad {
		u.Label(r, l.Controls.DeviceName(&u.Writer, d), ui.Body, ui.Middle, u.Theme.Text)
		return
	}
	caps := l.Controls.Caps(d.Keys)
	caps.Cluster(&u.UI, quad.Around(r.Centre(), min(r.W, 96), min(r.H+ui.Gap, 52)))
}

func (l *lobby) vacancy(u *screen.Canvas, card quad.Rect, offer input.Device) {
	if u.Card(card) {
		l.join(offer)
	}
	card = card.Inset(ui.Gap * 2 / 3)
	u.Label(ui.CutTop(&card, ui.Row-ui.Gap/2), u.Say("Join"), ui.Body, ui.Middle, u.Theme.Muted)
	u.Icon(ui.CutTop(&card, ui.Row).Centre(), ui.PlusIcon, u.Theme.Muted)
	u.Label(ui.CutBottom(&card, ui.LineHeight+2), u.Say("or a pad"), ui.Small, ui.Middle, u.Theme.Muted)
	l.device(u, card, offer)
}
