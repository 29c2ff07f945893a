package lobby

import (
	"errors"
	"strings"
	"time"

	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/game/lan"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/view/ui"
)

const longestAddress = 100

// Places in the order of focus.
const (
	findPlace = 1 + iota
	addressPlace
	codePlace
	joinPlace
)

// network is the page from which a game is hosted, looked for or joined. Until
// the player asks for one of those, it leaves the network alone.
type network struct {
	screen.Base
	Needs
	flags *launch.Launch // nil from the menu

	address, code string
	nearby        nearby

	party   *lan.Party // on its way in
	trouble lan.Trouble
}

// NewNetwork begins with what the flags ask for, if there are any.
func NewNetwork(flags *launch.Launch, needs Needs) screen.Screen {
	n := &network{Needs: needs, flags: flags}
	if flags == nil {
		return n
	}
	asked := flags.Network
	if asked.Hosts {
		n.host()
		return n
	}
	n.address, n.code = asked.Address, asked.Code
	if n.address == "" {
		n.nearby.looking = true
		n.Focus().Set(findPlace)
	} else {
		n.join()
	}
	return n
}

func (n *network) name() string { return n.Preferences.Roster(1).Names[0] }

func (n *network) hosting() *launch.Launch {
	if n.flags != nil && n.flags.Network.Hosts {
		return n.flags
	}
	return &launch.Launch{Network: new(launch.Network)}
}

func (n *network) host() {
	n.Leave()
	asked := n.hosting().Network
	party, err := lan.Open(n.Network, asked.Address, asked.Code, n.name(), n.Wake)
	n.party = party
	n.trouble, _ = errors.AsType[lan.Trouble](err)
}

// join first asks for whatever it lacks.
func (n *network) join() {
	if n.party != nil {
		return
	}
	n.Leave()
	switch {
	case strings.TrimSpace(n.address) == "":
		n.Focus().Type(addressPlace)
	case strings.TrimSpace(n.code) == "":
		n.Focus().Type(codePlace)
	default:
		n.Focus().Set(joinPlace)
		guest := lan.Guest{Name: n.name(), Secret: lan.Secret(n.Games.Store.GuestSecret())}
		n.party = lan.Join(n.Network, n.address, n.code, guest, n.Wake)
	}
}

// Leave ends all that the page has begun.
func (n *network) Leave() {
	n.nearby.stop()
	if n.party != nil {
		n.party.Close()
	}
	n.party, n.trouble = nil, ""
}

func (n *network) Handle(c player.Command) (screen.Next, bool) {
	sends := n.Focus().Editing() && c.Nav == ui.Confirm
	if sends {
		n.join()
	}
	return screen.Stay(), sends
}

func (n *network) Advance(elapsed time.Duration) (screen.Next, bool) {
	if party := n.party; party != nil && party.Room() != nil {
		n.party, n.nearby = nil, nearby{}
		return screen.Open(screen.Child{Screen: newRoom(party, n.hosting(), n.Needs)}), true
	} else if party != nil {
		party.Poll()
		if party.Trouble() != "" {
			n.party, n.trouble = nil, party.Trouble()
		}
	}
	if n.trouble == lan.WrongCode && n.code != "" && !n.Focus().Editing() {
		n.code = ""
		n.Focus().Type(codePlace)
	}
	n.nearby.advance(elapsed, n.Network)
	return screen.Stay(), n.nearby.looking
}

func (n *network) Widgets(u *screen.Canvas) screen.Next {
	page := u.BeginLongPage(u.Say("Over the network"), ui.Reflow{Rows: 16})
	buttons := u.Cells(ui.CutTop(&page.Body, u.RowHeight(2)+ui.Wide), 2, 2)
	if u.Button(buttons.At(0), u.Say("Host a game")) {
		n.host()
	}
	u.Explain(u.Say("Up to four people play, and others can watch."))
	if u.Button(buttons.At(1), u.Say("Find games")) {
		n.Leave()
		n.nearby.looking = true
	}
	ui.CutTop(&page.Body, 0)
	halves := u.Cells(page.Body, 2, 2)
	form := halves.At(0)
	u.Field(ui.CutTop(&form, ui.Row), u.Say("Address"), &n.address, longestAddress)
	u.Explain(u.Say("The host's lobby shows its address and its code."))
	u.Field(ui.CutTop(&form, ui.Row), u.Say("Code"), &n.code, lan.MaxCode)
	u.Explain(u.Say("The host's lobby shows its address and its code."))
	if u.Primary(ui.CutTop(&form, ui.Row), u.Say("Join")) {
		n.join()
	}
	if n.trouble != "" {
		u.Paragraph(form.Inset(ui.Gap), u.Say(n.trouble.Phrase()), ui.Middle, u.Theme.Text)
	} else if n.party != nil {
		u.Paragraph(form.Inset(ui.Gap), u.Say("Joining."), ui.Middle, u.Theme.Muted)
	}
	picked := n.nearby.list(u, halves.At(1))
	if picked != "" {
		n.address = picked
		n.join()
	}
	return u.FinishPage(page, u.Say("This is for a home network: nothing is encrypted."), screen.Stay())
}
