package result

import (
	"time"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

// onward is what Enter does.
func (r *result) onward() screen.Next {
	if r.party != nil {
		return r.sharedOnward()
	}
	if stage := r.attempt.Result.NextStage; stage != nil {
		return screen.PlayInstead(attempt.Stage(*stage))
	}
	if r.attempt.LeadsOn() {
		return screen.PlayInstead(r.attempt.Following())
	}
	return screen.PlayInstead(r.attempt.Next())
}

func (r *result) onwardLabel(u *screen.Canvas) words.Text {
	switch next := r.attempt.Result.NextStage; {
	case r.party != nil:
		return r.sharedLabel(u)
	case next != nil && next.Series != campaign.Levels:
		return u.Say("Next puzzle")
	case next != nil || r.attempt.LeadsOn():
		return u.Say("Next level")
	case r.attempt.MatchGoesOn():
		return u.Say("Next round")
	case r.outcome.Versus:
		return u.Say("Rematch")
	}
	return u.Say("Play again")
}

// nameField keeps each letter at once. The record was safe before a name was asked for.
func (r *result) nameField(u *screen.Canvas, row quad.Rect) {
	if u.Field(row, u.Say("Your name"), &r.name, settings.MaxName) {
		name := settings.CleanName(r.name)
		r.attempt.NameRecord(name)
		r.Preferences.Change(func(s *settings.Settings) { s.Name = name })
	}
}

func (r *result) otherButtons(u *screen.Canvas, row quad.Rect) (next screen.Next) {
	half, leave, exit := ui.Column(row, 0, 2).W, u.Say("Menu"), screen.Back
	best, raceable := r.attempt.Raceable()
	switch {
	case r.attempt.Result.NextStage != nil || r.attempt.LeadsOn():
		if u.Button(ui.CutLeft(&row, half), u.Say("Play again")) {
			next = screen.PlayInstead(r.attempt.Next())
		}
	case raceable:
		if u.Button(ui.CutLeft(&row, half), u.Say("Race best")) {
			next = screen.PlayInstead(attempt.Race(best))
		}
	case r.party != nil && r.attempt.MatchGoesOn():
		leave = u.Say("Lobby")
	case r.party != nil:
		leave, exit = u.Say("Leave"), r.leaveParty
	case r.attempt.Trial:
		leave = u.Say("Editor")
	}
	if u.Button(row, leave) {
		return exit()
	}
	if u.Take(ui.Cancel) {
		return screen.Back()
	}
	return next
}

func (r *result) replayButtons(u *screen.Canvas, row quad.Rect) (next screen.Next) {
	count, watch, save, saved := 2, u.Say("Watch"), u.Say("Save"), u.Say("Saved")
	if r.attempt.Purpose.Daily != "" {
		count, watch, save, saved = 3, u.Say("short|Watch"), u.Say("short|Save"), u.Say("short|Saved")
	}
	if r.saving.Succeeded() {
		save = saved
	}
	place := ui.Column(row, 1, count)
	if r.party != nil { // the next round would not wait for the viewer
		place = quad.Around(row.Centre(), place.W, place.H)
	} else if u.Button(ui.Column(row, 0, count), watch) {
		next = screen.Open(screen.Replay{Run: r.attempt.Recording()})
	}
	if u.Button(place, save) && (r.saving == nil || r.saving.Failed()) {
		r.saving = r.attempt.SaveReplay()
	}
	if r.attempt.Purpose.Daily != "" && u.Button(ui.Column(row, 2, count), u.Say("short|Copy")) {
		r.copyLine(&u.Writer)
	}
	return next
}

// followParty leaves for the next round when the host begins it, or for the lobby if it never will.
func (r *result) followParty(elapsed time.Duration) screen.Next {
	switch {
	case r.party == nil:
	case r.party.Advance(elapsed):
		return screen.Replace(screen.SharedRound{Party: r.party})
	case r.party.CalledOff() || r.party.Trouble() != "" && r.attempt.MatchGoesOn():
		return screen.Back()
	}
	return screen.Stay()
}

func (r *result) sharedOnward() screen.Next {
	switch {
	case !r.attempt.MatchGoesOn():
		return screen.Back()
	case r.party.OffersSeat():
		r.party.TakeSeat()
	default:
		r.party.SetReady(true)
	}
	return screen.Stay()
}

// leaveParty takes a host by way of the lobby, which asks before it closes for everyone.
func (r *result) leaveParty() screen.Next {
	if r.party.Host == nil {
		return screen.Home()
	}
	r.party.Leaving = true
	return screen.Back()
}

func (r *result) sharedLabel(u *screen.Canvas) words.Text {
	switch me, seated := r.party.Me(); {
	case !r.attempt.MatchGoesOn():
		return u.Say("Lobby")
	case r.party.OffersSeat():
		return u.Say("Take the free seat")
	case me.Ready || !seated:
		return u.Say("Waiting for the others")
	}
	return u.Say("Next round")
}
