// Package result is the screen that follows a game: its last seconds again, what it
// earned, and the way on.
package result

import (
	"time"

	"snake/cmd/snake/internal/app/kit/feedback"
	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// Needs is what the screen uses beside the game.
type Needs struct {
	Kinds       kind.Kinds
	Preferences *player.Preferences
	Sounds      *feedback.Sounds
	Toasts      *feedback.Toasts
	Desktop     feedback.Desktop
}

// namePlace is the name field's place in the order of focus.
const namePlace = 1

type result struct {
	screen.Base
	Needs
	attempt  *attempt.Attempt
	outcome  recording.Outcome
	speedrun *attempt.Speedrun
	party    *player.Party // nil unless the game was shared
	roster   player.Roster // in versus

	ceremony        ceremony
	rerun           rerun
	unlocks         []unlock
	finishedChapter bool
	name            string         // on the record, as it is being typed
	saving          *store.Writing // of the replay, once that is asked for
}

// New shows what came of a game.
func New(place screen.Result, needs Needs) screen.Screen {
	a := place.Of
	r := &result{Needs: needs, attempt: a, outcome: a.Outcome(), speedrun: place.Speedrun, party: place.Party, name: needs.Preferences.Name, unlocks: unlocksOf(a)}
	r.rerun = newRerun(a, needs.Kinds, r.Preferences.WorldOf(a.Terms.Level, a.Terms.Mode))
	r.ceremony = ceremony{sounds: needs.Sounds, stars: r.stars(), unlocks: len(r.unlocks)}
	r.finishedChapter = a.FinishedChapter()
	if r.party != nil {
		r.roster = r.party.Roster
	} else if a.Terms.Versus {
		r.roster = r.Preferences.Roster(a.People())
		r.roster.NameRivals(a.Terms.Names)
	}
	if r.Preferences.WantsName(a) {
		r.Focus().Type(namePlace)
		r.Preferences.Change(func(s *settings.Settings) { s.NameAsked = true })
	}
	if r.Preferences.ReducedMotion {
		r.skip()
	}
	return r
}

func (r *result) skip() {
	r.ceremony.skip()
	r.rerun.skip()
}

func (r *result) Handle(c player.Command) (screen.Next, bool) {
	typing := r.Focus().Editing()
	switch {
	case typing && c.Nav == ui.Confirm:
		return r.onward(), true
	case r.party != nil && c.Kind == input.FileDropped:
		return screen.Stay(), true
	case r.party == nil && c.Action == input.Restart:
		plan := r.attempt.Restart()
		plan.AtOnce = plan.AtOnce || r.speedrun != nil
		return screen.PlayInstead(plan), true
	case c.IsPress() && !typing || c.Kind == input.PointerPressed:
		r.skip()
	}
	return screen.Stay(), false
}

func (r *result) Advance(elapsed time.Duration) (screen.Next, bool) {
	elapsed = min(elapsed, screen.LongestCatchUp)
	counting, playing := r.ceremony.advance(elapsed), r.rerun.advance(elapsed)
	_, known := r.attempt.DailyTargets()
	return r.followParty(elapsed), counting || playing || !known
}

func (r *result) Title(w *words.Writer) words.Text {
	return w.GameOver(r.outcome.Scores[0], r.outcome.Status)
}

func (r *result) Paint(u *screen.Canvas) {
	u.Painter.Lineup = r.roster.Lineup
	r.rerun.paint(u, u.Pixels(r.layout(u).board))
}

func (r *result) Widgets(u *screen.Canvas) screen.Next {
	l := r.layout(u)
	body := u.Panel(l.panel, ui.Wide)
	buttons := r.cutButtons(u, &body)
	row := ui.CutBottom(&buttons, ui.Row)
	var next screen.Next
	if u.Primary(buttons, r.onwardLabel(u)) {
		next = r.onward()
	}
	if r.attempt.Result.Rank > 0 && !r.outcome.Puzzle {
		r.nameField(u, ui.CutBottom(&body, ui.Row))
	}
	u.Backing(l.buttons)
	next = next.Or(r.otherButtons(u, row)).Or(r.replayButtons(u, l.buttons))
	if r.outcome.Versus {
		r.match(u, body)
	} else {
		r.solo(u, body)
	}
	if r.speedrun != nil {
		r.splits(u, ui.CutTop(&l.unlocks, splitsHeight))
	}
	r.cards(u, l.unlocks)
	if r.celebrates() {
		r.ceremony.confetti(u)
	}
	return next
}

// cutButtons takes the panel's foot, or in a low window its head, so that the way on and the score are seen together.
func (*result) cutButtons(u *screen.Canvas, body *quad.Rect) quad.Rect {
	if u.Short() {
		return ui.CutTop(body, ui.Rows(2))
	}
	return ui.CutBottom(body, ui.Rows(2)+ui.Gap)
}

func (r *result) celebrates() bool {
	if !r.outcome.Versus {
		return r.outcome.Status == sim.Won && r.attempt.StarsAfterHints() > 0 || r.attempt.Result.BeatBest
	}
	champion, decided := r.attempt.Champion()
	return decided && int(champion) < r.attempt.People()
}

// ribbon heads the panel: in gold for a triumph.
func ribbon(u *screen.Canvas, body *quad.Rect, text words.Text, triumph bool) {
	r, ink := ui.CutTop(body, ui.Row+ui.Gap), u.Theme.Text
	if triumph {
		gold := u.Theme.Gold
		r = quad.Around(r.Centre(), r.W+2*ui.Wide+ui.Gap, r.H)
		u.Batch.Box(u.Pixels(r.Inset(-1.5)), u.Theme.Roundness*u.Unit()*0.6, u.Theme.Line)
		u.Batch.Box(u.Pixels(r), u.Theme.Roundness*u.Unit()*0.5, gold)
		r, ink = r.Inset(ui.Gap), u.Theme.On(gold)
	}
	u.Label(r, text, ui.Heading, ui.Middle, ink)
}
