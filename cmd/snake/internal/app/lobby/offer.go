package lobby

import (
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/game/lan"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/game/match"
	"snake/gfx/quad"
	"snake/sim"
)

// offer keeps what a host proposes in step with its rules, and with who has come.
type offer struct {
	party  *screen.Party
	rules  rules
	rivals []match.Rival
	least  int // people

	made     terms
	people   int // that it seats
	playable bool
}

// terms is all that an offer depends on.
type terms struct {
	shape
	firstTo int
}

func newOffer(party *screen.Party, flags *launch.Launch, needs Needs) *offer {
	o := &offer{party: party, rules: newRules(needs), rivals: flags.Rivals.Live(party.Notify), least: 1 + max(1, flags.Network.Guests)}
	if flags.Level != nil || flags.Choice != (choice.Choice{}) || flags.AllRivals() > 0 || flags.Network.Guests > 0 {
		o.rules.flags = flags
	}
	o.renew()
	return o
}

// open reports whether the host may change the rules.
func (o *offer) open() bool { return o.rules.flags == nil && !o.party.InMatch() }

// renew seats as many of the people as fit. It reports whether a game can be played.
func (o *offer) renew() bool {
	most := min(sim.MaxPlayers, max(o.least, len(o.party.Room().Members)))
	now := terms{o.rules.shape(most), o.rules.prefs.Versus.FirstTo}
	if now == o.made || o.party.InMatch() {
		return o.playable
	}
	o.made, o.playable = now, false
	for people := most; people >= o.least && !o.playable; people-- {
		o.people = people
		o.playable = o.party.Host.Propose(lan.Offer{Setup: o.rules.plan(people).Setup, FirstTo: now.firstTo, Rivals: o.rivals}) == nil
	}
	return o.playable
}

// widgets takes the host's word back while the rules are being changed.
func (o *offer) widgets(u *screen.Canvas, body quad.Rect) screen.Next {
	before := o.rules.prefs.Versus
	next := o.rules.widgets(u, body, o.people)
	if next.Open != nil || before != o.rules.prefs.Versus {
		o.party.SetReady(false)
	}
	return next
}
