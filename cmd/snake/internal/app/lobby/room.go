package lobby

import (
	"time"

	"snake/cmd/snake/internal/app/kit/describe"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/kit/snapshot"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/game/lan"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// room is the lobby of a game over the network. The party lasts as long as it does.
type room struct {
	screen.Base
	Needs
	party  *player.Party
	offer  *offer // nil for a guest
	name   string // as it is being typed
	page   int    // of the members
	asking question
}

func newRoom(joined *lan.Party, flags *launch.Launch, needs Needs) *room {
	r := &room{Needs: needs, party: player.NewParty(joined, needs.Games, needs.Toasts)}
	if joined.Host != nil {
		r.offer = newOffer(r.party, flags, needs)
	}
	me, _ := r.party.Me()
	r.name, r.page = me.Name, joined.Room().You/sim.MaxPlayers
	return r
}

// Handle ignores a dropped file, which would end the game for everyone.
func (*room) Handle(c player.Command) (screen.Next, bool) {
	return screen.Stay(), c.Kind == input.FileDropped
}

func (r *room) Advance(elapsed time.Duration) (screen.Next, bool) {
	if r.party.Advance(elapsed) {
		r.ask(noQuestion)
		return screen.Open(screen.SharedRound{Party: r.party}), true
	}
	if r.asking == endQuestion && !r.party.InMatch() {
		r.ask(noQuestion)
	}
	if r.offer != nil {
		r.offer.renew()
	}
	return screen.Stay(), r.party.Playing() && r.party.Trouble() == ""
}

func (r *room) Leave() { r.party.Close() }

func (r *room) Title(w *words.Writer) words.Text { return w.Say("Snake - Lobby") }

func (r *room) Widgets(u *screen.Canvas) screen.Next {
	if r.party.Leaving {
		r.party.Leaving = false
		r.ask(leaveQuestion)
	}
	if r.asking != noQuestion {
		return r.makeSure(u)
	}
	page, members := u.BeginLongPage(u.Say("Lobby"), ui.Reflow{Rows: 21, Actions: 1}), r.party.Room()
	if r.party.Trouble() != "" || members == nil {
		r.outside(u, page.Body)
		return u.FinishPage(page, words.Text{}, screen.Stay())
	}
	next := r.readyButton(u, page.Action(30*ui.Gap))
	roster := player.RosterOf(members.Members, members.Players)
	roster.Dress(members.You)
	u.Painter.Lineup = roster.Lineup
	u.Wear(u.Look(r.Preferences.WorldOf(nil, sim.Classic), sim.Classic))
	strip := ui.CutTop(&page.Body, u.RowHeight(3)-ui.Gap)
	r.members(u, cutSeats(u, &page.Body, 150), members, &roster)
	if len(members.Members) > sim.MaxPlayers {
		u.Pager(u.CutLast(&strip, 26*ui.Gap, ui.Row), &r.page, len(members.Members), sim.MaxPlayers)
	}
	r.invitation(u, strip, &roster)
	if r.offer != nil && r.offer.open() {
		next = next.Or(r.offer.widgets(u, page.Body))
	} else {
		r.summary(u, page.Body, members.FirstTo)
	}
	if u.EndPage(page, r.status(u, members)) {
		return r.back()
	}
	return next
}

// outside is for a guest who has lost the game, or is on the way back in.
func (r *room) outside(u *screen.Canvas, body quad.Rect) {
	box, trouble := quad.Around(body.Centre(), u.DialogWidth(), u.Either(4, 7)*ui.LineHeight+ui.Row), r.party.Trouble()
	box.Y = u.Either(box.Y, body.Y)
	button := ui.CutBottom(&box, ui.Row)
	if trouble == "" {
		u.Paragraph(box, u.Say("Joining."), ui.Middle, u.Theme.Text)
		return
	}
	u.Paragraph(box, u.Say(trouble.Phrase()), ui.Middle, u.Theme.Text)
	if r.offer == nil && trouble != lan.Removed && u.Primary(quad.Around(button.Centre(), button.W/2, button.H), u.Say("Join again")) {
		r.party.Rejoin()
	}
}

// readyButton does no harm when it is pressed twice.
func (r *room) readyButton(u *screen.Canvas, place quad.Rect) screen.Next {
	switch me, seated := r.party.Me(); {
	case r.party.Playing():
		if u.Primary(place, u.Say("Back to the game")) {
			return screen.Open(screen.SharedRound{Party: r.party})
		}
	case r.party.OffersSeat():
		if u.Primary(place, u.Say("Take the free seat")) {
			r.party.TakeSeat()
		}
	case me.Ready:
		u.Button(place, u.Say("You are ready"))
	case !seated && r.party.InMatch():
		u.Button(place, u.Say("Watching"))
	case u.Primary(place, u.Say("Ready")):
		r.party.SetReady(r.offer == nil || r.offer.renew())
	}
	return screen.Stay()
}

func (r *room) invitation(u *screen.Canvas, strip quad.Rect, roster *player.Roster) {
	host := r.party.Host
	if host == nil {
		u.Label(strip, u.Say("Hosted by {name}", roster.Name(&u.Writer, 0)), ui.Body, ui.Start, u.Theme.Text)
		return
	}
	code := u.Say("Code: {code}", words.Verbatim(host.Code()))
	u.Label(u.CutFirst(&strip, min(strip.W/2, u.Width(code, ui.Heading)), ui.Row), code, ui.Heading, ui.Start, u.Theme.Text)
	var addresses words.Text
	for _, address := range host.Addresses {
		addresses = u.List(addresses, words.Verbatim(address))
	}
	u.Label(strip, u.Say("Address: {address}", addresses), ui.Body, ui.End, u.Theme.Text)
}

// summary shows a game that the player cannot change.
func (r *room) summary(u *screen.Canvas, body quad.Rect, firstTo int) {
	game := r.party.Preview()
	if game == nil {
		return
	}
	setup := game.Setup()
	snapshot.Paint(u, u.CutFirst(&body, body.W*0.4, body.H*0.4), game, r.Preferences.WorldOf(setup.Level, setup.Rules.Mode))
	if r.offer != nil && r.party.InMatch() && u.Button(ui.CutBottom(&body, ui.Row), u.Say("End the match")) {
		r.ask(endQuestion)
	}
	body = body.Inset(ui.Gap)
	u.Label(ui.CutTop(&body, ui.LineHeight), describe.Game(&u.Writer, grid.Setup(setup), store.Purpose{}), ui.Body, ui.Start, u.Theme.Text)
	facts := u.List(u.Count("{n} rival", "{n} rivals", setup.Rules.Bots), describe.Rules(&u.Writer, grid.Setup(setup)))
	u.Paragraph(body, u.OnLines(u.Count("First to {n} round.", "First to {n} rounds.", firstTo), facts), ui.Start, u.Theme.Muted)
}

func (r *room) status(u *screen.Canvas, members *lan.Room) words.Text {
	switch missing := members.Players - len(members.Members); {
	case r.party.InMatch():
		return u.Say("A match is under way.")
	case missing > 0:
		return u.Count("Waiting for {n} more player.", "Waiting for {n} more players.", missing)
	}
	return u.Say("The match begins when everyone is ready.")
}

// question is what a room makes sure of, since it cannot be taken back.
type question uint8

const (
	noQuestion question = iota
	leaveQuestion
	endQuestion
)

// ask puts the focus on the answer that does no harm.
func (r *room) ask(q question) {
	r.asking = q
	r.Focus().Set(0)
}

// back leaves at once only if that costs nobody anything.
func (r *room) back() screen.Next {
	_, seated := r.party.Me()
	if r.offer == nil && (!seated || !r.party.InMatch()) {
		return screen.Back()
	}
	r.ask(leaveQuestion)
	return screen.Stay()
}

// makeSure takes the place of the page, so that the party is followed meanwhile.
func (r *room) makeSure(u *screen.Canvas) screen.Next {
	text, yes := r.wording(u)
	box := u.Question(u.Say("Lobby"), text, 2)
	stays := u.Primary(box.At(0), u.Say("Stay")) || u.Take(ui.Cancel)
	agrees := u.Button(box.At(1), yes)
	switch {
	case stays:
		r.ask(noQuestion)
	case agrees && r.asking == leaveQuestion:
		return screen.Back()
	case agrees:
		r.party.Host.EndMatch()
		r.ask(noQuestion)
	}
	return screen.Stay()
}

func (r *room) wording(u *screen.Canvas) (text, yes words.Text) {
	switch {
	case r.asking == endQuestion:
		return u.Say("Nobody wins, and everyone stays in the lobby."), u.Say("End the match")
	case r.offer != nil:
		return u.Say("If you leave, the game ends for everyone."), u.Say("Leave")
	}
	return u.Say("If you leave, a bot steers your snake."), u.Say("Leave")
}
