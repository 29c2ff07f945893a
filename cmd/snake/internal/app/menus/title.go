// Package menus holds the title menu and the pages that it leads to.
package menus

import (
	"time"

	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/game/rewards"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/utc"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// restAfter is how long the title menu moves when it is left alone.
const restAfter = 12 * time.Second

type title struct {
	screen.Base
	prefs    *player.Preferences
	controls *player.Controls
	backdrop *screen.Backdrop
	games    *attempt.Games

	modes   modePictures
	cards   cards
	offered store.GameID
}

// NewTitle is the menu at the bottom of the stack.
func NewTitle(prefs *player.Preferences, controls *player.Controls, backdrop *screen.Backdrop, games *attempt.Games) screen.Screen {
	return &title{prefs: prefs, controls: controls, backdrop: backdrop, games: games, modes: modePictures{}, cards: newCards(games)}
}

func (t *title) Advance(elapsed time.Duration) (screen.Next, bool) {
	moving := !t.controls.Unfocused && !t.prefs.ReducedMotion && t.controls.Idle <= restAfter
	if moving {
		t.backdrop.Advance(elapsed)
	}
	return screen.Stay(), moving
}

func (t *title) Paint(u *screen.Canvas) {
	t.Base.Paint(u)
	logo, _ := t.layout(u)
	u.Painter.Logo(u.Pixels(logo), &t.backdrop.Effects)
}

// layout begins to scroll, if the window is too low for the menu.
func (t *title) layout(u *screen.Canvas) (logo, panel quad.Rect) {
	const logoHeight, narrowHeight = 80, 670
	if u.Narrow() {
		panel = u.NarrowPanel(narrowHeight + t.spareHeight(u))
		return ui.CutTop(&panel, logoHeight*0.8).Inset(ui.Gap), panel
	}
	sheet := u.Scroll(u.Sheet())
	return quad.R(0, sheet.Y, ui.PageWidth, logoHeight), u.TitlePanel().Shift(quad.V(0, sheet.Y-u.Sheet().Y))
}

func (t *title) Widgets(u *screen.Canvas) (next screen.Next) {
	_, panel := t.layout(u)
	body := u.Panel(panel, ui.Wide)
	body.H += ui.Gap
	help := ui.CutBottom(&body, u.Either(1, 3)*ui.LineHeight)
	links := ui.CutBottom(&body, u.Either(ui.Row-ui.Gap, u.RowHeight(5))).Shift(quad.V(0, ui.Gap/2))
	body.H += ui.Gap / 2
	doors := ui.CutBottom(&body, u.Either(ui.Row-ui.Gap/2, u.RowHeight(4)))
	next = t.lead(u, ui.CutTop(&body, u.Either(max(ui.Rows(2), body.H*0.38), ui.Rows(3)+t.spareHeight(u))))
	next = next.Or(t.cards.widgets(u, body)).Or(t.doors(u, doors)).Or(t.links(u, links))
	u.Footnote(help, words.Text{})
	return next
}

// doors are the ways to play that are one step down from the cards.
func (t *title) doors(u *screen.Canvas, row quad.Rect) (next screen.Next) {
	daily := u.Say("Today's challenge, the same for everyone.")
	if streak := t.games.Store.Streak(utc.DayOf(t.games.Now())); streak > 0 {
		daily = u.Sentences(daily, u.Count("Streak: {n} day.", "Streak: {n} days.", streak))
	}
	tried, twists := rewards.TwistsTried(t.games.Store), sim.AllTwists().Count()
	doors := [...]struct {
		place screen.Menu
		label words.Phrase
		help  words.Text
	}{
		{screen.Daily, "Daily", daily},
		{screen.Twists, "Twists", u.Say("Changes to the rules, in any mix. You have tried {done} of {all}.", u.Number(tried), u.Number(twists))},
		{screen.OwnLevels, "My levels", u.Say("Play, draw and share levels of your own.")},
		{screen.Wardrobe, "Wardrobe", u.Say("Choose your colour, your marking and your food.")},
	}
	for i, door := range doors {
		if u.Button(u.Cells(row, len(doors), len(doors)).At(i), u.Say(door.label)) {
			next = screen.Open(door.place)
		}
		u.Explain(door.help)
	}
	return next
}

func (t *title) links(u *screen.Canvas, row quad.Rect) (next screen.Next) {
	links := [...]struct {
		label, help words.Phrase
		next        screen.Next
	}{
		{"Records", "The top tens, and their ghosts to race.", screen.Open(screen.Records)},
		{"Replays", "Games that you saved, to watch and to share.", screen.Open(screen.Replays)},
		{"Awards", "Achievements, the looks that they unlock, and your statistics.", screen.Open(screen.Awards)},
		{"Settings", "Theme, sound, keys and comfort.", screen.Open(screen.Settings)},
		{"Quit", "Close the game.", screen.Quit()},
	}
	var all float32
	for _, link := range links {
		all += u.Width(u.Say(link.label), ui.Small) + ui.Gap
	}
	stretch := (row.W - ui.Gap*float32(len(links)-1)) / all
	cells := u.Cells(row, len(links), len(links))
	for i, link := range links {
		label, place := u.Say(link.label), cells.At(i)
		if !u.Narrow() {
			place = ui.CutLeft(&row, (u.Width(label, ui.Small)+ui.Gap)*stretch)
		}
		if u.Link(place, label) {
			next = link.next
		}
		u.Explain(u.Say(link.help))
	}
	// The first Escape only points at Quit, so that one too many closes nothing.
	if u.Take(ui.Cancel) && !u.FocusLast() {
		return screen.Quit()
	}
	return next
}
