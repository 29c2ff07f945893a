package play

import (
	"snake/cmd/snake/internal/app/kit/describe"
	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/view/pieces"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

const (
	twistsPerPage = 3
	twistPicture  = 2*ui.LineHeight + 2 - ui.Gap
)

func twistHeight(u *screen.Canvas) float32 { return u.Either(2, 4)*ui.LineHeight + 2 }

func (g *gameScreen) pauseDialog(u *screen.Canvas) screen.Next {
	text, leave := u.Say("Escape or {key} to continue", g.Controls.KeyFor(input.Pause)), u.Say("Main menu")
	if g.quitsOnEscape() {
		text = u.Say("Enter to continue, Escape to quit")
	}
	if g.Attempt.People() > 1 {
		text = u.OnLines(text, g.live.Keys(&u.Writer))
	}
	if g.Attempt.Trial {
		text, leave = u.Say("Enter to continue, Escape to edit"), u.Say("Editor")
	}
	twists := g.Attempt.Terms.Twists.Count()
	listHeight := float32(min(twists, twistsPerPage)) * twistHeight(u)
	if twists > twistsPerPage {
		listHeight += ui.Row + ui.Gap
	}
	if g.Preferences.Steering != input.ByKeys {
		text = words.Text{}
	}
	list := kind.Notice(u, g.live, u.Say("Paused"), text, listHeight+u.RowHeight(4))
	next := g.pauseButtons(u, u.CutLastRow(&list, 4), leave)
	g.explainTwists(u, list, twists)
	return next
}

// explainTwists lists a page of those that are on.
func (g *gameScreen) explainTwists(u *screen.Canvas, list quad.Rect, count int) {
	if count > twistsPerPage {
		u.Pager(ui.CutBottom(&list, ui.Row), &g.twistPage, count, twistsPerPage)
	}
	place := -g.twistPage * twistsPerPage
	for twist := range g.Attempt.Terms.Twists.Each() {
		if place >= 0 && place < twistsPerPage {
			row, look := quad.R(list.X, list.Y+float32(place)*twistHeight(u), list.W, twistHeight(u)), pieces.TwistRow(twist)
			describe.TwistPicture(u, ui.CutLeft(&row, twistPicture), twist)
			text := u.Say("{name}: {help}", u.Say(look.Name), u.Say(look.Help))
			u.Caption(row, text, ui.Start, u.Theme.Text)
		}
		place++
	}
}

func (g *gameScreen) pauseButtons(u *screen.Canvas, row ui.Cells, leave words.Text) screen.Next {
	switch {
	case u.Primary(row.At(0), u.Say("paused|Continue")):
		g.enter(kind.Counting)
	case u.Button(row.At(1), u.Say("Restart")):
		return screen.PlayInstead(g.Attempt.Restart())
	case u.Button(row.At(2), u.Say("Settings")):
		return screen.Open(screen.Settings)
	case u.Button(row.At(3), leave) || g.Attempt.Trial && u.Take(ui.Cancel):
		return screen.Home()
	case g.quitsOnEscape() && u.Take(ui.Cancel):
		return screen.Quit()
	case u.Take(ui.Cancel):
		g.enter(kind.Counting)
	}
	return screen.Stay()
}
