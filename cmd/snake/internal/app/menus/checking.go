package menus

import (
	"time"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
)

type checking struct {
	screen.Base
	check *attempt.Check
	then  func() screen.Next
}

// NewChecking shows how far the check of a saved game has come, and then leads on.
func NewChecking(check *attempt.Check, then func() screen.Next) screen.Screen {
	return &checking{check: check, then: then}
}

func (c *checking) Advance(time.Duration) (screen.Next, bool) {
	if !c.check.Running() {
		return c.then(), true
	}
	return screen.Stay(), true
}

func (c *checking) Leave() { c.check.Cancel() }

func (c *checking) Widgets(u *screen.Canvas) screen.Next {
	share := c.check.Progress()
	page := u.BeginPage(u.Say("A long game"))
	bar := quad.Around(page.Body.Centre(), page.Body.W*3/4, ui.Margin)
	u.Label(bar.Shift(quad.V(0, -ui.Row)), u.Say("Playing it through: {share}%", u.Number(int(100*share))), ui.Body, ui.Middle, u.Theme.Text)
	u.Progress(bar, share)
	return u.FinishPage(page, u.Say("Going back leaves the game saved."), screen.Stay())
}
