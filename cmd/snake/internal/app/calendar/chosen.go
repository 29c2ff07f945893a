package calendar

import (
	"strings"
	"time"

	"snake/cmd/snake/internal/app/kit/describe"
	"snake/cmd/snake/internal/app/kit/snapshot"
	"snake/cmd/snake/internal/app/kit/trophy"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/daily"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/view/pieces"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// preview is the chosen day's challenge, and its game before the first move.
type preview struct {
	daily.Challenge
	setup recording.Setup
	game  *sim.Game // nil if it cannot be played
}

func previewOf(start time.Time) preview {
	challenge := daily.For(start)
	game, _ := sim.New(challenge.Setup) // Play will say what is wrong.
	return preview{challenge, grid.Setup(challenge.Setup), game}
}

// dayWidgets shows the chosen day. It reports whether Play was pressed.
func (p *page) dayWidgets(u *screen.Canvas, r quad.Rect) (play bool) {
	title, style := u.BuiltIn(p.preview.Title), ui.Heading
	if r.W < 260 {
		style = ui.Body
	}
	u.Label(ui.CutTop(&r, ui.Row-seam), title, style, ui.Middle, u.Theme.Text)
	buttons := ui.CutBottom(&r, ui.Row)
	p.standing(u, ui.CutBottom(&r, ui.LineHeight))
	p.targets(u, ui.CutBottom(&r, ui.Row))
	p.twists(u, ui.CutBottom(&r, ui.LineHeight))
	p.picture(u, r)

	copyButton := ui.CutRight(&buttons, buttons.W*0.36)
	if p.chosen.date == p.today.date {
		play = u.Primary(buttons, u.Say("Play today"))
	} else {
		play = u.Primary(buttons, u.Say("Play"))
	}
	u.Explain(u.Say("{date}: {rules}", u.Day(p.chosen.start), describe.Rules(&u.Writer, p.preview.setup)))
	if u.Button(copyButton, u.Say("short|Copy")) {
		p.copyResult(u)
	}
	u.Explain(u.Say("Copy your result as one line, to paste to a friend."))
	return play
}

// picture is the board as the game begins, in its world.
func (p *page) picture(u *screen.Canvas, r quad.Rect) {
	if p.preview.game != nil {
		snapshot.Paint(u, r, p.preview.game, daily.WorldOf(p.preview.Title))
	}
}

func (p *page) twists(u *screen.Canvas, r quad.Rect) {
	const icon = ui.LineHeight
	twists, i := p.preview.Setup.Rules.Twists, 0
	for twist := range twists.Each() {
		name, column := u.Say(pieces.TwistRow(twist).Name), ui.Column(r, i, twists.Count())
		column = quad.Around(column.Centre(), min(column.W, icon+ui.Gap+u.Width(name, ui.Small)), column.H)
		describe.TwistPicture(u, ui.CutLeft(&column, icon), twist)
		u.Label(column, name, ui.Small, ui.Start, u.Theme.Text)
		i++
	}
}

// targets shows each medal with its score, and a tick on those that are won.
func (p *page) targets(u *screen.Canvas, r quad.Rect) {
	targets, ready := p.games.DailyTargets(p.chosen.date)
	for medal := daily.Bronze; medal <= daily.Gold; medal++ {
		const size = ui.Row - seam
		column := quad.Around(ui.Column(r, int(medal-daily.Bronze), int(daily.Gold)).Centre(), size+ui.Gap+36, size)
		badge := ui.CutLeft(&column, size)
		trophy.Medal(u, badge, medal)
		if ready {
			u.Label(column, u.Number(targets.Of(medal)), ui.Body, ui.Start, u.Theme.Text)
		}
		if medal <= p.medalOf(p.chosen) {
			at := badge.Max().Sub(quad.V(3, 4))
			u.Batch.Disc(u.Point(at), 7.5*u.Unit(), u.Theme.Panel)
			u.Batch.Disc(u.Point(at), 6.5*u.Unit(), u.Theme.Text)
			foot := u.Point(at.Add(quad.V(-1, 2.5)))
			u.Batch.Line(u.Point(at.Add(quad.V(-3.2, 0))), foot, u.Unit(), u.Theme.Panel)
			u.Batch.Line(foot, u.Point(at.Add(quad.V(3.2, -2.3))), u.Unit(), u.Theme.Panel)
		}
	}
}

func (p *page) standing(u *screen.Canvas, r quad.Rect) {
	if played, _ := p.games.Store.DailyPlayed(p.chosen.date); played {
		u.Label(r, u.Say("Best of the day: {score}", u.Number(p.games.Store.DailyBest(p.chosen.date))), ui.Body, ui.Middle, u.Theme.Text)
	} else {
		u.Label(r, u.Say("Not played yet"), ui.Small, ui.Middle, u.Theme.Muted)
	}
}

func (p *page) copyResult(u *screen.Canvas) {
	kept, date := p.games.Store, p.chosen.date
	if played, _ := kept.DailyPlayed(date); !played {
		p.toasts.ShowUntilNext(words.NewMessage("Play this day first, to have a result to copy."))
		return
	}
	streak := 0
	if _, counts := kept.DailyPlayed(date); counts && date == p.today.date {
		streak = kept.Streak(date)
	}
	targets, _ := p.games.DailyTargets(date)
	// What the writer returns lasts only for this pass.
	p.desktop.Copy(strings.Clone(trophy.DailyLine(&u.Writer, date, kept.DailyBest(date), targets, streak).String()))
	p.toasts.ShowUntilNext(words.NewMessage("Your result is copied."))
}
