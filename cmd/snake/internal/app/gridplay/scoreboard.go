package gridplay

import (
	"cmp"
	"time"

	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// scoreboard shows how a game stands, from the left of a bar.
func scoreboard(u *screen.Canvas, bar *quad.Rect, game *sim.Game, wins *[sim.MaxSnakes]int) {
	rules, s := game.Rules(), game.Snake(0)
	if rules.Versus() {
		standings(u, bar, game, wins)
		return
	}
	if rules.Mode == sim.Retro && rules.Goal == 0 && rules.Quest == "" {
		kind.BarItem(u, bar, u.Say("SCORE"), ui.Body)
		width := u.Painter.Digits(u.Point(quad.V(bar.X, bar.Centre().Y)).Round(), art.Floor(max(2, 4.5*u.Unit())), s.Score(), 5)
		ui.CutLeft(bar, width/u.Unit()+ui.Gap)
		return
	}
	kind.FoodIcon(u, bar)
	switch {
	case rules.Quest != "" && rules.Quest != sim.Eat:
		questStanding(u, bar, game)
	case rules.Goal == 0:
		kind.BarItem(u, bar, u.Number(s.Score()), ui.Heading)
	case s.Score() == s.Eaten():
		kind.BarItem(u, bar, u.Say("{eaten}/{goal}", u.Number(s.Eaten()), u.Number(rules.Goal)), ui.Heading)
	default:
		kind.BarItem(u, bar, u.Say("{eaten}/{goal}", u.Number(s.Eaten()), u.Number(rules.Goal)), ui.Heading)
		kind.BarItem(u, bar, u.Say("Score {score}", u.Number(s.Score())), ui.Body)
	}
	if rules.Clock.Start > 0 {
		countdown(u, bar, game.TimeLeft(), rules.Clock.Start)
	}
}

// questStanding shows the foods, and then what else the quest asks for.
func questStanding(u *screen.Canvas, bar *quad.Rect, game *sim.Game) {
	rules, eaten, wanting := game.Rules(), game.Snake(0).Eaten(), game.Wanting()
	foods := u.Say("{eaten}/{goal}", u.Number(eaten), u.Number(cmp.Or(rules.Goal, eaten+wanting)))
	var more words.Text
	switch {
	case rules.Quest == sim.Last:
		foods, more = u.Number(eaten), u.Count("{n} move to go", "{n} moves to go", wanting)
	case rules.Quest == sim.Outlive:
		foods, more = u.Number(eaten), u.Count("{n} rival", "{n} rivals", wanting)
	case rules.Quest == sim.Outscore:
		more = u.Say("Rival: {eaten}", u.Number(game.Chaser()))
	case rules.Quest == sim.Exit && wanting == 0:
		more = u.Say("Exit open")
	}
	kind.BarItem(u, bar, foods, ui.Heading)
	if !more.Empty() {
		kind.BarItem(u, bar, more, ui.Body)
	}
}

// countdown is the clock of rush: a number, and a bar that empties.
func countdown(u *screen.Canvas, bar *quad.Rect, left, full time.Duration) {
	tenths := int((left + 99*time.Millisecond) / (100 * time.Millisecond))
	text := u.Say("{seconds} s", u.Tenths(tenths))
	u.Label(ui.CutLeft(bar, 14*ui.Gap), text, ui.Heading, ui.End, u.Theme.OnSurround)
	track := ui.CutLeft(bar, 18*ui.Gap)
	track = u.Pixels(quad.Around(track.Centre(), track.W, ui.Wide))
	u.Batch.Box(track, track.H/2, u.Theme.OnSurround.Fade(0.25))
	colour := u.Theme.OnSurround
	if left < finalStretch && !u.Theme.Dotted {
		colour = u.Theme.Gold
	}
	track.W *= min(1, float32(left)/float32(full))
	u.Batch.Box(track, track.H/2, colour)
	ui.CutLeft(bar, ui.Gap)
}

// standings shows each snake's pattern with its score, and under it its wins.
func standings(u *screen.Canvas, bar *quad.Rect, game *sim.Game, wins *[sim.MaxSnakes]int) {
	u.Label(ui.CutLeft(bar, 7*ui.Gap), u.Clock(game.TimeLeft()+time.Second-1), ui.Body, ui.Middle, u.Theme.OnSurround)
	width := min(15*ui.Gap, bar.W/float32(game.Rules().Snakes())-ui.Gap)
	for seat := range sim.Seat(game.Rules().Snakes()) {
		chip, s := ui.CutLeft(bar, width), game.Snake(seat)
		box := u.Pixels(quad.Around(chip.Centre(), chip.W+ui.Gap/2, chip.H-2))
		u.Batch.Box(box, u.Theme.Roundness*0.7*u.Unit(), u.Painter.Theme.Field)
		chip = chip.Inset(1)
		ink := u.Painter.Theme.Ink
		for i := range min(wins[seat], int(chip.W/7)) {
			u.Batch.Disc(u.Point(quad.V(chip.X+4+7*float32(i), chip.Y+chip.H-3)), 2.6*u.Unit(), ink)
		}
		chip.H -= ui.Gap
		swatch := standing(u, chip, seat, s.Score())
		if !s.Alive() {
			u.Batch.Line(quad.V(swatch.X, swatch.Y+swatch.H), quad.V(swatch.X+swatch.W, swatch.Y), 1.2*u.Unit(), ink)
		}
	}
}

// standing shows a score beside its snake, or on its colour if that is all there is room for. It returns the pixels of the snake.
func standing(u *screen.Canvas, chip quad.Rect, seat sim.Seat, score int) quad.Rect {
	const leastForBoth = 44
	t := u.Painter.Theme
	if u.Narrow() && chip.W < leastForBoth {
		u.Batch.Box(u.Pixels(chip), u.Theme.Roundness*0.6*u.Unit(), t.Snakes[seat])
		u.Label(chip, u.Number(score), ui.Small, ui.Middle, t.On(t.Snakes[seat]))
		return u.Pixels(chip)
	}
	u.Label(ui.CutRight(&chip, min(chip.W/2.6, 4*ui.Gap)), u.Number(score), ui.Body, ui.Middle, u.Painter.Theme.Ink)
	swatch := u.Pixels(quad.Around(chip.Centre().Add(quad.V(2, 0)), chip.W+3, ui.Wide))
	u.Painter.Swatch(swatch, seat)
	return swatch
}
