package gridplay

import (
	"time"

	"snake/cmd/snake/internal/app/kit/describe"
	"snake/cmd/snake/internal/app/kit/trophy"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/view/pieces"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// Briefing says as much about the game and its keys as fits on two fine lines of a width.
func (g *live) Briefing(u *screen.Canvas, width float32) words.Text {
	var aim, explained, listed words.Text
	rules, file, keys := g.game.Rules(), g.Attempt.File, g.Keys(&u.Writer)
	for twist := range rules.Twists.Each() {
		explained = u.Sentences(explained, u.Say(pieces.TwistRow(twist).Help))
		listed = u.Say("Twists: {twists}.", describe.Twists(&u.Writer, rules.Twists))
	}
	switch {
	case g.Attempt.Terms.Versus:
		aim = u.Count("Be the last snake alive in {n} round.", "Be the last snake alive in {n} rounds.", max(1, g.Attempt.Purpose.FirstTo))
		named := u.OnLines(u.Apart(u.Sentences(aim, listed), g.rivalNames(&u.Writer)), keys)
		if u.LinesIn(ui.Fine, named, width) <= 2 {
			return named
		}
		return u.OnLines(u.Sentences(aim, listed), keys)
	case g.Attempt.Ghost != nil:
		aim = u.Say("Race the ghost of your best game.")
	case g.Attempt.Purpose.Daily != "":
		aim = g.dailyText(u)
	case file != nil && (file.Hint != "" || file.Par > 0):
		aim = u.Sentences(u.Quest(rules.Quest, rules.Goal), g.starsText(u, file))
		if file.Hint != "" && !g.teaches() {
			keys, explained, listed = describe.LevelText(&u.Writer, file.Level, file.Hint), words.Text{}, words.Text{}
		}
	case rules.Goal > 0 || rules.Quest != "":
		aim = u.Quest(rules.Quest, rules.Goal)
	case rules.Twists == 0:
		aim = u.Say(words.ModeHelp(rules.Mode))
	}
	whole := u.Sentences(aim, explained, keys)
	if u.Lines(whole, width) == 1 {
		return whole
	}
	choices := [...]words.Text{u.OnLines(u.Sentences(aim, explained), keys), whole, u.Sentences(aim, explained), u.OnLines(u.Sentences(aim, listed), keys)}
	for _, text := range choices {
		if u.LinesIn(ui.Fine, text, width) <= 2 {
			return text
		}
	}
	return u.Sentences(aim, listed)
}

// rivalNames gives each the number that its head is marked with.
func (g *live) rivalNames(w *words.Writer) (list words.Text) {
	for seat := g.Attempt.People(); seat < g.Attempt.Terms.Snakes; seat++ {
		list = w.List(list, w.Say("{number} {name}", w.Number(seat+1), g.roster.Name(w, sim.Seat(seat))))
	}
	return list
}

// starsText gives a level's targets, if it has any.
func (g *live) starsText(u *screen.Canvas, file *level.File) words.Text {
	within := func(stars int) words.Text { return u.Clock(time.Duration(file.MovesFor(stars)) * g.game.MoveTime()) }
	switch {
	case file.Par == 0:
		return words.Text{}
	case file.ParIsFood():
		return u.Say("Foods for three stars: {three}. For two: {two}.", u.Number(file.FoodsFor(3)), u.Number(file.FoodsFor(2)))
	}
	return u.Say("Three stars within {three}, two within {two}.", within(3), within(2))
}

func (g *live) dailyText(u *screen.Canvas) words.Text {
	best, streak := g.Attempt.DailyStanding()
	text := u.Say("Best of the day: {score}.", u.Number(best))
	targets, _ := g.Attempt.DailyTargets()
	return u.Sentences(trophy.NextMedal(&u.Writer, targets, best), text, u.Count("Streak: {n} day.", "Streak: {n} days.", streak))
}

func (g *live) Keys(w *words.Writer) words.Text {
	if g.Attempt.Terms.Puzzle {
		return words.Text{} // Its buttons name them.
	}
	return g.Steering(w, &g.roster)
}
