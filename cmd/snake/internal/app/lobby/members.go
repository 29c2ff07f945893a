package lobby

import (
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/game/lan"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// members has a card for each person, and for each seat that is still free.
func (r *room) members(u *screen.Canvas, cards ui.Cells, room *lan.Room, roster *player.Roster) {
	r.page = min(r.page, (len(room.Members)-1)/sim.MaxPlayers)
	for i := range sim.MaxPlayers {
		card, place := cards.At(i), r.page*sim.MaxPlayers+i
		fill := u.Theme.Button.Mix(u.Theme.Panel, 0.6)
		taken := place < len(room.Members) && room.Members[place].Presence != lan.Ousted
		if taken && place < room.Players {
			fill = u.Painter.Theme.Snakes[place].Mix(u.Theme.Panel, 0.8)
		}
		u.Batch.Box(u.Pixels(card), u.Theme.Roundness*u.Unit(), fill)
		card = card.Inset(ui.Gap * 2 / 3)
		if taken {
			r.member(u, card, room, place, roster)
		} else if r.page == 0 {
			u.Label(card, u.Say("seat|Free"), ui.Small, ui.Middle, u.Theme.Text)
		}
	}
}

func (r *room) member(u *screen.Canvas, card quad.Rect, room *lan.Room, place int, roster *player.Roster) {
	m, seated := room.Members[place], place < room.Players
	heading := ui.CutTop(&card, ui.Row-ui.Gap/2)
	if place == room.You {
		r.nameField(u, besideField(u, heading, roster, place), roster.PlainName(&u.Writer, place))
	} else {
		u.Label(heading, roster.NameAt(&u.Writer, place), ui.Body, ui.Middle, u.Theme.Text)
	}
	foot := ui.CutBottom(&card, ui.LineHeight+2)
	switch {
	case place == room.You:
		u.Label(foot, u.Say("You"), ui.Small, ui.Middle, u.Theme.Text)
	case r.offer != nil && u.Link(foot, u.Say("Remove")):
		r.party.Host.Remove(m.ID)
		r.Focus().Set(0) // Or the next press would remove the guest who moves up.
	}
	state := u.Say("Not ready")
	switch {
	case !seated:
		state = u.Say("Watching")
	case m.Away():
		state = u.Say("Away")
	case r.party.Playing():
		state = u.Say("Playing")
	case m.Ready:
		state = u.Say("Ready!")
	}
	u.Label(ui.CutBottom(&card, ui.LineHeight), state, ui.Body, ui.Middle, u.Theme.Text)
	if seated {
		u.Painter.Swatch(u.Pixels(quad.Around(card.Centre(), min(card.W-ui.Margin, 110), ui.Margin)), sim.Seat(place))
	}
}

// besideField shows a namesake's number, which is no part of what is typed, and returns the room for the field.
func besideField(u *screen.Canvas, row quad.Rect, roster *player.Roster, place int) quad.Rect {
	ending := roster.NameEnding(&u.Writer, place)
	if !ending.Empty() {
		u.Label(ui.CutRight(&row, u.Width(ending, ui.Small)+1), ending, ui.Small, ui.Middle, u.Theme.Text)
		row.W += ui.Gap
	}
	return row
}

func (r *room) nameField(u *screen.Canvas, place quad.Rect, blank words.Text) {
	if u.BareField(place, blank, &r.name, settings.MaxName) {
		name := settings.CleanName(r.name)
		r.Preferences.Change(func(s *settings.Settings) { s.Versus.Names[0] = name })
		r.party.Rename(name)
	}
	u.Explain(u.Say("Press to type a name."))
}
