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
	case r.party.Trouble() != "" && r.attempt.MatchGoesOn():
		return screen.Back()
	}
	return screen.Stay()
}

func (r *result) sharedOnward() screen.Next {
	if !r.attempt.MatchGoesOn() {
		return screen.Back()
	}
	r.party.SetReady(true)
	return screen.Stay()
}

func (r *result) sharedLabel(u *screen.Canvas) words.Text {
	switch me, seated := r.party.Me(); {
	case !r.attempt.MatchGoesOn():
		return u.Say("Lobby")
	case me.Ready || !seated:
		return u.Say("Waiting for the others")
	}
	return u.Say("Next round")
}
