package lobby

import (
	"cmp"
	"context"
	"time"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/background"
	"snake/cmd/snake/internal/game/lan"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

const (
	lookEvery   = time.Second
	shownNearby = 5
)

// nearby is the list of the games that have been found.
type nearby struct {
	looking   bool
	look      *background.Job[[]lan.Nearby]
	sinceLook time.Duration
	games     []lan.Nearby
	page      int
}

func (n *nearby) stop() {
	n.look.Cancel()
	n.look, n.looking = nil, false
}

func (n *nearby) advance(elapsed time.Duration, network lan.Network) {
	if n.sinceLook += elapsed; !n.looking || n.look.Running() {
		return
	}
	if n.look != nil {
		n.games, _ = n.look.Answer() // it has no errors
	}
	if n.look == nil || n.sinceLook >= lookEvery {
		n.sinceLook = 0
		n.look = background.Begin(func(ctx context.Context) ([]lan.Nearby, error) { return network.Look(ctx), nil })
	}
}

// list returns the address of a game that is pressed.
func (n *nearby) list(u *screen.Canvas, box quad.Rect) (picked string) {
	u.Batch.Box(u.Pixels(box), u.Theme.Roundness*u.Unit(), u.Theme.Button.Mix(u.Theme.Panel, 0.6))
	if box = box.Inset(ui.Gap); len(n.games) == 0 {
		text := u.Say("Find games, or type the host's address.")
		if n.looking {
			text = u.Say("Looking for games nearby.")
		}
		u.Paragraph(quad.Around(box.Centre(), box.W-ui.Wide, 3*ui.LineHeight), text, ui.Middle, u.Theme.Text)
		return ""
	}
	pager := ui.CutBottom(&box, ui.Row)
	n.page = min(n.page, (len(n.games)-1)/shownNearby)
	for i, game := range n.games[n.page*shownNearby : min(len(n.games), (n.page+1)*shownNearby)] {
		row := ui.Cell(box, i, 1, shownNearby)
		if u.Card(row) {
			picked = game.Address
		}
		row = row.Inset(ui.Gap)
		address := words.Verbatim(game.Address)
		u.Label(ui.CutRight(&row, min(row.W*0.6, u.Width(address, ui.Small))), address, ui.Small, ui.End, u.Theme.Muted)
		u.Label(row, cmp.Or(words.Verbatim(game.Name), u.Say("A game")), ui.Body, ui.Start, u.Theme.Text)
	}
	u.Pager(pager, &n.page, len(n.games), shownNearby)
	return picked
}
