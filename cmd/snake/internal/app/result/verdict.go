package result

import (
	"time"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/view/pieces"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

func (r *result) heading(u *screen.Canvas) words.Text {
	rules, won := r.game.Rules(), r.game.Status() == sim.Won
	switch {
	case !won && r.attempt.Result.BeatBest:
		return u.Say("A new best!")
	case !won:
		return u.Say("Game over")
	case r.finishedChapter:
		return u.Say("Chapter complete!")
	case rules.Puzzle:
		return u.Say("Solved!")
	case rules.Goal > 0 && r.game.Snake(0).Eaten() >= rules.Goal || rules.Quest != "":
		return u.Say("Level complete!")
	}
	return u.Say("You win!")
}

// ending says how the game ended, unless the heading has.
func (r *result) ending(u *screen.Canvas) words.Text {
	s, rules := r.game.Snake(0), r.game.Rules()
	switch {
	case s.Crash().Cause == sim.HitPiece:
		return u.Say(pieces.LookOf(r.game, s.Killer()).Killed)
	case r.game.Status() != sim.Won && s.Alive():
		return u.Say("A rival got there first.")
	case r.game.Status() != sim.Won:
		return u.Say(words.Crash(s.Crash().Cause))
	case rules.Puzzle:
		return u.Count("Solved in {n} move.", "Solved in {n} moves.", r.game.Move())
	case rules.Quest == "" && (rules.Goal == 0 || s.Eaten() < rules.Goal):
		return u.Say("The board is full.")
	}
	return words.Text{}
}

// standing compares the game with the best before it.
func (r *result) standing(u *screen.Canvas) words.Text {
	res, score := &r.attempt.Result, r.game.Snake(0).Score()
	before, won := res.Before, r.game.Status() == sim.Won
	switch {
	case r.game.Rules().Puzzle:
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
		return u.Say("The same score as your best, but {time} faster, so this is the new best.", u.Stopwatch(before.Time-r.game.Elapsed()))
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
	file, stars, rules := r.attempt.File, r.attempt.Result.Stars, r.game.Rules()
	toEat := rules.Goal - r.game.Snake(0).Eaten()
	switch {
	case r.game.Status() != sim.Won && rules.Quest == sim.Last:
		return u.Count("You had {n} move to go.", "You had {n} moves to go.", rules.Goal-r.game.Move())
	case r.game.Status() != sim.Won && toEat > 0:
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
		return u.Count("{n} more food earns the next star.", "{n} more foods earn the next star.", file.FoodsFor(stars+1)-r.game.Snake(0).Eaten())
	}
	over := r.game.Move() - file.MovesFor(stars+1)
	if rules.Puzzle {
		return u.Count("{n} move fewer earns the next star.", "{n} moves fewer earn the next star.", over)
	}
	tenths := (time.Duration(over)*r.game.MoveTime() + 99*time.Millisecond) / (100 * time.Millisecond)
	return u.Say("{seconds} s faster earns the next star.", u.Tenths(int(tenths)))
}

// splits lists those that a speedrun made.
func (r *result) splits(u *screen.Canvas) (text words.Text) {
	if r.speedrun == nil {
		return text
	}
	own, _ := r.speedrun.Splits()
	for i, at := range own {
		if foods := attempt.FoodsOf(i); at > 0 && foods > 0 {
			text = u.List(text, u.Say("{split}: {time}", u.Number(foods), u.Stopwatch(at)))
		}
	}
	return text
}
