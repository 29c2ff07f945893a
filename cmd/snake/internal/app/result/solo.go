package result

import (
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

func (r *result) rated() bool {
	return r.attempt.File != nil && r.attempt.File.Par > 0 && !r.attempt.Versus()
}

// starred reports whether stars take the place of the score. A puzzle shows them even if hints have left none.
func (r *result) starred() bool { return r.stars() > 0 || r.rated() && r.attempt.Hints() > 0 }

// stars is how many are to land.
func (r *result) stars() int {
	if !r.rated() {
		return 0
	}
	return r.attempt.Result.Stars
}

func (r *result) solo(u *screen.Canvas, body quad.Rect) {
	const factsHeight = 2*ui.LineHeight + ui.Gap
	ribbon(u, &body, r.heading(u), r.celebrates())
	text := u.Sentences(r.ending(u), r.standing(u), r.nextStar(u), r.nextMedal(u), r.splits(u))
	story := min(float32(u.Lines(text, body.W))*ui.LineHeight, body.H-float32(ui.Display)-factsHeight-2*ui.Gap)
	hero, score := ui.CutTop(&body, body.H-story-factsHeight-2*ui.Gap), u.Number(r.ceremony.counted(r.game.Snake(0).Score()))
	if r.starred() {
		u.LandingStars(quad.Around(hero.Centre(), hero.W, min(hero.H, 64)), r.ceremony.landed(), u.Theme.Muted)
	} else {
		r.towardsBest(u, &hero)
		r.medal(u, &hero)
		u.Label(hero, score, ui.Style(min(84, max(float32(ui.Heading), hero.H*0.85))), ui.Middle, u.Theme.Text)
	}
	r.facts(u, ui.CutTop(&body, factsHeight), score)
	u.Paragraph(body, text, ui.Middle, u.Theme.Text)
}

// towardsBest is a bar under the score, which fills as that counts up to the best before it.
func (r *result) towardsBest(u *screen.Canvas, hero *quad.Rect) {
	if best := r.attempt.Result.Before.Score; best > 0 && hero.H > 2*ui.Row {
		row := ui.CutBottom(hero, ui.Wide)
		row = quad.Around(row.Centre(), row.W*0.7, row.H)
		u.Icon(ui.CutRight(&row, ui.Margin).Centre(), ui.CupIcon, u.Theme.Muted)
		u.Progress(row, float32(r.ceremony.counted(r.game.Snake(0).Score()))/float32(best))
	}
}

func (r *result) facts(u *screen.Canvas, row quad.Rect, score words.Text) {
	type fact struct {
		name  words.Phrase
		value words.Text
	}
	s, rules := r.game.Snake(0), r.game.Rules()
	facts := [...]fact{{"Food", u.Number(s.Eaten())}, {"Length", u.Number((s.Len()-1)/rules.Girth + 1)}, {"Time", u.Clock(r.game.Elapsed())}}
	if r.starred() {
		facts[0] = fact{"Score", score}
	}
	if rules.Puzzle {
		facts[2] = fact{"Moves", u.Number(r.game.Move())}
	} else if r.speedrun != nil {
		facts[2].value = u.Stopwatch(r.game.Elapsed())
	}
	for i, f := range facts {
		cell := ui.Column(row, i, len(facts))
		u.Batch.Box(u.Pixels(cell), u.Theme.Roundness*u.Unit(), u.Theme.Button.Mix(u.Theme.Panel, 0.4))
		u.Label(quad.R(cell.X, cell.Y+3, cell.W, ui.LineHeight), f.value, ui.Body, ui.Middle, u.Theme.Text)
		u.Label(quad.R(cell.X, cell.Y+3+ui.LineHeight, cell.W, ui.LineHeight), u.Say(f.name), ui.Small, ui.Middle, u.Theme.Muted)
	}
}
