package result

import (
	"time"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/words"
)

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
