package lobby

import (
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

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
	box := u.Panel(quad.Around(u.Sheet().Centre(), screen.DialogWidth+2*ui.Wide, 2*ui.Row+ui.Gap+2*ui.Wide), ui.Wide)
	u.Label(ui.CutTop(&box, ui.Row), text, ui.Body, ui.Middle, u.Theme.Text)
	stays := u.Primary(ui.Column(box, 0, 2), u.Say("Stay")) || u.Take(ui.Cancel)
	agrees := u.Button(ui.Column(box, 1, 2), yes)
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
