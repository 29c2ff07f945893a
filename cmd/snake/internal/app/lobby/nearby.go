package lobby

import (
	"cmp"
	"context"
	"time"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/background"
	"snake/cmd/snake/internal/game/lan"
	"snake/cmd/snake/internal/game/lan/sockets"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

const (
	lookEvery   = time.Second
	shownNearby = 5
	// After so many looks that found nothing, the list says what may be in the way.
	patientLooks = 3
)

// nearby is the list of the games that have been found.
type nearby struct {
	looking   bool
	look      *background.Job[[]lan.Nearby]
	untilLook time.Duration
	looks     int
	seen      sockets.Sightings
	page      int
}

func (n *nearby) stop() {
	n.look.Cancel()
	n.look, n.looking, n.looks = nil, false, 0
}

func (n *nearby) advance(elapsed time.Duration, network lan.Network) {
	n.untilLook -= elapsed
	if !n.looking || n.look.Running() {
		return
	}
	if n.look != nil {
		found, _ := n.look.Answer() // it has no errors
		n.seen.Note(found)
		n.look = nil
		n.looks++
	}
	if n.looks == 0 || n.untilLook <= 0 {
		n.untilLook = lookEvery
		n.look = background.Begin(func(ctx context.Context) ([]lan.Nearby, error) { return network.Look(ctx), nil })
	}
}

func (n *nearby) status(u *screen.Canvas) words.Text {
	switch {
	case !n.looking:
		return u.Say("Find games, or type the host's address.")
	case n.looks < patientLooks:
		return u.Say("Looking for games nearby.")
	}
	return u.OnLines(u.Say("Looking for games nearby."), u.Say(sockets.LookAdvice()))
}

// list returns the address of a game that is pressed.
func (n *nearby) list(u *screen.Canvas, box quad.Rect) (picked string) {
	u.Batch.Box(u.Pixels(box), u.Theme.Roundness*u.Unit(), u.Theme.Button.Mix(u.Theme.Panel, 0.6))
	box = box.Inset(ui.Gap)
	games := n.seen.Games
	if len(games) == 0 {
		text, width := n.status(u), box.W-ui.Wide
		u.Paragraph(quad.Around(box.Centre(), width, float32(u.Lines(text, width))*ui.LineHeight), text, ui.Middle, u.Theme.Text)
		return ""
	}
	pager := ui.CutBottom(&box, ui.Row)
	n.page = min(n.page, (len(games)-1)/shownNearby)
	for i, game := range games[n.page*shownNearby : min(len(games), (n.page+1)*shownNearby)] {
		row := ui.Cell(box, i, 1, shownNearby)
		if u.Card(row) {
			picked = game.Address
		}
		row = row.Inset(ui.Gap)
		address := words.Verbatim(game.Address)
		u.Label(ui.CutRight(&row, min(row.W*0.6, u.Width(address, ui.Small))), address, ui.Small, ui.End, u.Theme.Muted)
		u.Label(row, cmp.Or(words.Verbatim(game.Name), u.Say("A game")), ui.Body, ui.Start, u.Theme.Text)
	}
	u.Pager(pager, &n.page, len(games), shownNearby)
	return picked
}
