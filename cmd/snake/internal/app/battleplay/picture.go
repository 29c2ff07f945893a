// Package battleplay shows and steers battles.
package battleplay

import (
	"slices"
	"time"

	"snake/cmd/snake/internal/app/kit/feedback"
	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/kit/snapshot"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/battlegame"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/battlescene"
	"snake/cmd/snake/internal/view/camera"
	"snake/cmd/snake/internal/view/theme"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/view/world"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/battle"
)

// Kind is the kind.Kind of battlegame.Kind.
type Kind struct{}

// picture is a battle with the list of its snakes, and the sounds of its last turn.
type picture struct {
	battle *battlegame.Recorder
	world  display.World
	sounds *feedback.Sounds
	roster player.Roster
	listed bool // the last frame had room for the list
}

func (Kind) Picture(state recording.State, world display.World, sounds *feedback.Sounds) kind.Picture {
	return newPicture(state, world, sounds)
}

func newPicture(state recording.State, world display.World, sounds *feedback.Sounds) *picture {
	terms := state.Outcome().Terms
	p := &picture{battle: battlegame.Of(state), world: world, sounds: sounds, roster: player.RosterOf(nil, terms.People)}
	p.roster.NameRivals(terms.Names)
	return p
}

func (p *picture) Moved() {
	for seat, s := range p.battle.Game().Snakes {
		switch before := p.battle.Before().Snakes[seat]; {
		case s.Out != before.Out:
			p.sounds.Play(sound.Crash)
		case s.Eaten > before.Eaten && seat < max(1, p.roster.People):
			p.sounds.Cue(sound.Cue{Effect: sound.Eat, Step: s.Eaten - 1})
		case s.Health < before.Health-1 && seat < p.roster.People:
			p.sounds.Play(sound.Tick)
		}
	}
}

func (*picture) Advance(time.Duration) bool { return false }

// layout puts the list beside the board or under it, in pixels. It is empty if the room has no space for it.
func (p *picture) layout(u *screen.Canvas, room quad.Rect) (board camera.View, list quad.Rect) {
	const narrowest, widest, gap = 150, 250, 20
	size, unit := p.battle.Game().Rules.Size, u.Unit()
	whole, least := u.Fit(room, size), float32(len(p.battle.Game().Snakes))*lowestEntry*unit
	beside := u.Fit(quad.R(room.X, room.Y, max(0, room.W-(narrowest+gap)*unit), room.H), size)
	spare := room.H - whole.Area.H - gap*unit
	switch {
	case beside.Cell >= 0.85*whole.Cell && beside.Area.H >= least:
		width := min(widest*unit, room.W-beside.Area.W-gap*unit)
		both := quad.Around(room.Centre(), beside.Area.W+gap*unit+width, beside.Area.H)
		return u.Fit(quad.R(both.X, room.Y, beside.Area.W, room.H), size), quad.R(both.Max().X-width, both.Y, width, both.H)
	case spare >= least:
		height := min(spare, least*highestEntry/lowestEntry)
		both := quad.Around(room.Centre(), whole.Area.W, whole.Area.H+gap*unit+height)
		return u.Fit(quad.R(room.X, both.Y, room.W, whole.Area.H), size), quad.R(both.X, both.Max().Y-height, both.W, height)
	}
	return whole, list
}

func (p *picture) Area(u *screen.Canvas, shot kind.Shot) quad.Rect {
	board, list := p.layout(u, shot.Room)
	area := board.Area
	if list.W > 0 {
		return quad.R(area.X, area.Y, list.Max().X-area.X, list.Max().Y-area.Y)
	}
	return area
}

func (p *picture) moment(phase float32) battlescene.Moment {
	m := battlescene.Still(p.battle.Game())
	m.From, m.Share = p.battle.Before(), min(1, phase)
	if m.From == m.To {
		m.Share = 1
	}
	return m
}

func (p *picture) Paint(u *screen.Canvas, shot kind.Shot) *sound.Song {
	return p.paint(u, shot.Room, p.moment(shot.Phase))
}

func (p *picture) paint(u *screen.Canvas, room quad.Rect, m battlescene.Moment) *sound.Song {
	look := u.Look(p.world, sim.Classic)
	u.Wear(look)
	p.dress(u, look)
	board, list := p.layout(u, room)
	u.Battle.Paint(&u.Painter, board, &m)
	p.markFaults(u, board)
	p.listed = list.W > 0
	if p.listed {
		p.list(u, u.Units(list))
	}
	return look.Music
}

// dress gives each bot the colour that it asked for, unless an earlier one has it, or the theme has colours for a reason.
func (p *picture) dress(u *screen.Canvas, look *world.Look) {
	const leastContrast = 3
	u.Painter.Lineup.Rivals = p.roster.Lineup.Rivals
	u.Painter.Wear(look)
	t, seats := u.Painter.Theme, p.battle.Setup().Seats
	usual := t.Snakes
	for i, seat := range seats {
		if seat.Was != nil {
			t.Snakes[i] = usual[*seat.Was%sim.MaxSnakes]
		}
		rgb, asked := seat.Look.RGB()
		taken := slices.ContainsFunc(seats[:i], func(s battlegame.Seat) bool { return s.Look.Colour == seat.Look.Colour })
		if !asked || taken || t.Dotted || u.ThemeName == display.Contrast {
			continue
		}
		fill := quad.RGB(rgb)
		for range 10 {
			if max(theme.Contrast(fill, t.Field), theme.Contrast(t.Rim, t.Field)) < leastContrast {
				fill = fill.Mix(t.On(t.Field), 0.15)
			}
		}
		t.Snakes[i] = fill
	}
}

// markFaults puts a sign on each snake whose last move was not its own.
func (p *picture) markFaults(u *screen.Canvas, board camera.View) {
	for seat, s := range p.battle.Before().Snakes {
		if p.battle.Last(sim.Seat(seat)).Fault != "" {
			at, radius, t := board.Square(s.Body[0]).Centre(), max(board.Cell*0.3, 6*u.Painter.Unit), u.Painter.Theme
			u.Batch.Disc(at, radius*1.15, t.Pupil)
			u.Batch.Disc(at, radius, t.Highlight())
			u.Batch.Line(at.Sub(quad.V(0, radius*0.5)), at.Add(quad.V(0, radius*0.1)), radius*0.14, t.Pupil)
			u.Batch.Disc(at.Add(quad.V(0, radius*0.55)), radius*0.15, t.Pupil)
		}
	}
}

func (p *picture) Thumbnail(u *screen.Canvas, r quad.Rect) {
	p.dress(u, u.Look(p.world, sim.Classic))
	snapshot.Battle(u, r, p.moment(1))
}

// Indicate rings a snake of the thumbnail, and shows a move from its head.
func (p *picture) Indicate(u *screen.Canvas, r quad.Rect, seat sim.Seat, move sim.Heading) words.Text {
	s := p.battle.Game().Snakes[seat]
	pointOut(u, snapshot.BattleView(u, r, p.battle.Game()), s.Body[0], move)
	return u.Say("Health {health}, length {length}", u.Number(s.Health), u.Number(len(s.Body)))
}

func pointOut(u *screen.Canvas, board camera.View, head sim.Cell, move sim.Heading) {
	at, along := board.Square(head).Centre(), art.Direction(move)
	u.Batch.Ring(at, board.Cell*0.7, max(1.5, 2.5*u.Painter.Unit), u.Painter.Theme.Ink)
	kind.Arrow(u, at.Add(along.Mul(board.Cell)), along, board.Cell, false)
}

// TopBar has the turn, and each snake's health if there is no list.
func (p *picture) TopBar(u *screen.Canvas, bar quad.Rect) (rest quad.Rect) {
	game := p.battle.Game()
	if p.listed || bar.W > 400 {
		kind.BarItem(u, &bar, u.Say("Turn {turn}", u.Number(game.Turn)), ui.Body)
	}
	width := min(10*ui.Gap, bar.W/float32(len(game.Snakes))-ui.Gap)
	for seat := 0; seat < len(game.Snakes) && !p.listed; seat++ {
		chip := ui.CutLeft(&bar, width)
		p.health(u, quad.Around(chip.Centre(), chip.W+ui.Gap/2, ui.LineHeight), sim.Seat(seat))
	}
	return bar
}

func (p *picture) Ending(w *words.Writer) words.Text {
	game := p.battle.Game()
	out := game.Snakes[0].Out
	cause := words.Crash(battlegame.CauseOf(out))
	if out == battle.Hunger || out == battle.Hazard {
		cause = "You ran out of health."
	}
	return w.Apart(w.Say("Turn {turn}", w.Number(game.Turn)), w.Say(cause))
}
