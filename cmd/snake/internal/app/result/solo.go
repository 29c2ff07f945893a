package result

import (
	"strings"
	"time"

	"snake/cmd/snake/internal/app/kit/trophy"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/daily"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

func (r *result) rated() bool {
	return r.attempt.File != nil && r.attempt.File.Par > 0 && !r.outcome.Versus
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
	text := u.Sentences(r.rerun.final.Ending(&u.Writer), r.standing(u), r.nextStar(u), r.nextMedal(u))
	story := min(float32(u.Lines(text, body.W))*ui.LineHeight, body.H-float32(ui.Display)-factsHeight-2*ui.Gap)
	heroHeight := body.H - story - factsHeight - 2*ui.Gap
	if u.Short() {
		heroHeight = min(heroHeight, 2*ui.Row)
	}
	hero, score := ui.CutTop(&body, heroHeight), u.Number(r.ceremony.counted(r.outcome.Scores[0]))
	switch {
	case r.starred():
		u.LandingStars(quad.Around(hero.Centre(), hero.W, min(hero.H, 64)), r.ceremony.landed(), u.Theme.Muted)
	case r.outcome.Puzzle:
		u.Label(hero, u.Count("{n} move", "{n} moves", r.outcome.Moves), ui.Display, ui.Middle, u.Theme.Text)
	default:
		r.towardsBest(u, &hero)
		r.medal(u, &hero)
		if r.outcome.Continuous {
			u.Label(ui.CutBottom(&hero, ui.Wide), u.Say(words.ArenaScore(r.outcome.ArenaRound)), ui.Small, ui.Middle, u.Theme.Muted)
		}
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
		u.Progress(row, float32(r.ceremony.counted(r.outcome.Scores[0]))/float32(best))
	}
}

func (r *result) facts(u *screen.Canvas, row quad.Rect, score words.Text) {
	type fact struct {
		name  words.Phrase
		value words.Text
	}
	facts := [...]fact{{"Food", u.Number(r.outcome.Eaten)}, {"Length", u.Number(r.outcome.Length)}, {"Time", u.Clock(r.outcome.Time)}}
	if r.outcome.Continuous {
		facts[0], facts[1] = fact{"Best rank", u.Number(r.outcome.Feats.BestRank)}, fact{"Cut off", u.Number(r.outcome.Feats.Kills)}
	}
	if r.starred() && !r.outcome.Puzzle {
		facts[0] = fact{"Score", score}
	}
	if r.outcome.Puzzle {
		facts[2] = fact{"Moves", u.Number(r.outcome.Moves)}
	} else if r.speedrun != nil {
		facts[2].value = u.Stopwatch(r.outcome.Time)
	}
	for i, f := range facts {
		cell := ui.Column(row, i, len(facts))
		u.Batch.Box(u.Pixels(cell), u.Theme.Roundness*u.Unit(), u.Theme.Button.Mix(u.Theme.Panel, 0.4))
		u.Label(quad.R(cell.X, cell.Y+3, cell.W, ui.LineHeight), f.value, ui.Body, ui.Middle, u.Theme.Text)
		u.Label(quad.R(cell.X, cell.Y+3+ui.LineHeight, cell.W, ui.LineHeight), u.Say(f.name), ui.Small, ui.Middle, u.Theme.Muted)
	}
}

// medal stands at the left of a row, and is the one that the score has earned so far in its count.
func (r *result) medal(u *screen.Canvas, row *quad.Rect) {
	targets, _ := r.attempt.DailyTargets()
	if targets.MedalFor(r.outcome.Score) != daily.NoMedal {
		*row = quad.Around(row.Centre(), row.W*0.7, row.H)
		place := ui.CutLeft(row, 2*ui.Row)
		if medal := targets.MedalFor(r.ceremony.counted(r.outcome.Scores[0])); medal != daily.NoMedal { // An empty ring would read as a digit.
			trophy.Medal(u, quad.Around(place.Centre(), place.W, min(place.W, place.H)), medal)
		}
	}
}

func (r *result) nextMedal(u *screen.Canvas) (text words.Text) {
	targets, _ := r.attempt.DailyTargets()
	score := r.outcome.Scores[0]
	if medal, at, ok := targets.Next(score); ok {
		text = u.Say([...]words.Phrase{
			daily.Bronze: "{points} more for bronze.", daily.Silver: "{points} more for silver.", daily.Gold: "{points} more for gold.",
		}[medal], u.Number(at-score))
	}
	if streak := r.streak(); streak > 0 {
		text = u.Sentences(text, u.Count("Streak: {n} day.", "Streak: {n} days.", streak))
	}
	return text
}

// streak is 0 for a game that has no part in one.
func (r *result) streak() (days int) {
	if purpose := r.attempt.Purpose; purpose.Daily != "" && !purpose.Late {
		_, days = r.attempt.DailyStanding()
	}
	return days
}

func (r *result) copyLine(w *words.Writer) {
	targets, _ := r.attempt.DailyTargets()
	line := trophy.DailyLine(w, r.attempt.Purpose.Daily, r.outcome.Scores[0], targets, r.streak())
	r.Desktop.Copy(strings.Clone(line.String()))
	r.Toasts.ShowUntilNext(words.NewMessage("Your result is on the clipboard."))
}

func (r *result) heading(u *screen.Canvas) words.Text {
	won := r.outcome.Status == sim.Won
	switch {
	case !won && r.attempt.Result.BeatBest:
		return u.Say("A new best!")
	case !won:
		return u.Say("Game over")
	case r.finishedChapter:
		return u.Say("Chapter complete!")
	case r.outcome.Puzzle:
		return u.Say("Solved!")
	case r.outcome.Goal > 0 && r.outcome.Eaten >= r.outcome.Goal || r.outcome.Quest != "":
		return u.Say("Level complete!")
	}
	return u.Say("You win!")
}

// standing compares the game with the best before it.
func (r *result) standing(u *screen.Canvas) words.Text {
	res, score := &r.attempt.Result, r.outcome.Scores[0]
	before, won := res.Before, r.outcome.Status == sim.Won
	switch {
	case r.outcome.Puzzle:
		return words.Text{}
	case !res.HadBest && res.Rank == 1:
		return u.Say("Your first record here.")
	case !res.HadBest:
		return words.Text{}
	case score > before.Score:
		return u.Count("That beats your best by {n}.", "That beats your best by {n}.", score-before.Score)
	case res.BeatBest && won && !before.Won:
		return u.Say("The same score as your best, but a win, so this is the new best.")
	case res.BeatBest:
		return u.Say("The same score as your best, but {time} faster, so this is the new best.", u.Stopwatch(before.Time-r.outcome.Time))
	case score == before.Score:
		return u.Say("Level with your best, which took {time}.", u.Stopwatch(before.Time))
	}
	text := u.Say("{short} short of your best, {best}.", u.Number(before.Score-score), u.Number(before.Score))
	if res.Rank > 0 {
		text = u.Sentences(text, u.Say("Number {rank} in the top ten.", u.Number(res.Rank)))
	}
	return text
}

func (r *result) nextStar(u *screen.Canvas) words.Text {
	file, stars := r.attempt.File, r.attempt.Result.Stars
	toEat := r.outcome.Goal - r.outcome.Eaten
	switch {
	case r.outcome.Status != sim.Won && r.outcome.Quest == sim.Last:
		return u.Count("You had {n} move to go.", "You had {n} moves to go.", r.outcome.Goal-r.outcome.Moves)
	case r.outcome.Status != sim.Won && toEat > 0:
		return u.Count("You had {n} food to go.", "You had {n} foods to go.", toEat)
	case r.attempt.StarsAfterHints() == 0:
		return u.Count("With {n} hint, it does not count.", "With {n} hints, it does not count.", r.attempt.Hints())
	case r.stars() == 0:
		return words.Text{}
	case stars == level.MaxStars:
		return u.Say("All three stars!")
	case stars == r.attempt.StarsAfterHints():
		return u.Count("With {n} hint, it earns no more stars.", "With {n} hints, it earns no more stars.", r.attempt.Hints())
	case file.ParIsFood():
		return u.Count("{n} more food earns the next star.", "{n} more foods earn the next star.", file.FoodsFor(stars+1)-r.outcome.Eaten)
	}
	over := r.outcome.Moves - file.MovesFor(stars+1)
	if r.outcome.Puzzle {
		return u.Count("{n} move fewer earns the next star.", "{n} moves fewer earn the next star.", over)
	}
	tenths := (time.Duration(over)*r.outcome.MoveTime + 99*time.Millisecond) / (100 * time.Millisecond)
	return u.Say("{seconds} s faster earns the next star.", u.Tenths(int(tenths)))
}
