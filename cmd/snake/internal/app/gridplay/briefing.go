package gridplay

import (
	"snake/cmd/snake/internal/app/kit/describe"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/view/pieces"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// Briefing says as much about the game and its keys as fits on two lines of a width.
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
		return u.OnLines(u.Sentences(aim, listed), keys)
	case g.Attempt.Ghost != nil:
		aim = u.Say("Race the ghost of your best game.")
	case g.Attempt.Purpose.Daily != "":
		aim = g.dailyText(u)
	case file != nil && file.Hint != "":
		aim = describe.LevelText(&u.Writer, file.Level, file.Hint)
		explained, listed = words.Text{}, words.Text{}
		if rules.Quest != "" {
			aim = u.Sentences(u.Quest(rules.Quest, rules.Goal), aim)
		}
	case rules.Goal > 0 || rules.Quest != "":
		aim = u.Quest(rules.Quest, rules.Goal)
	case rules.Twists == 0:
		aim = u.Say(words.ModeHelp(rules.Mode))
	}
	if text := u.Sentences(u.Sentences(aim, explained), keys); u.Lines(text, width) == 1 {
		return text
	}
	for _, text := range [...]words.Text{
		u.OnLines(u.Sentences(aim, explained), keys), u.Sentences(aim, explained), u.OnLines(u.Sentences(aim, listed), keys),
	} {
		if u.Lines(text, width) <= 2 {
			return text
		}
	}
	return u.Sentences(aim, listed)
}

func (g *live) dailyText(u *screen.Canvas) words.Text {
	best, streak := g.Attempt.DailyStanding()
	return u.Sentences(u.Say("Best of the day: {score}.", u.Number(best)), u.Count("Streak: {n} day.", "Streak: {n} days.", streak))
}

// seatLabel is the number on a snake's badge, with its player's name if there is one.
func (g *live) seatLabel(w *words.Writer, seat sim.Seat) words.Text {
	if name := g.roster.Names[seat]; name != "" {
		return w.Say("{number} {name}", w.Number(int(seat)+1), words.Verbatim(name))
	}
	return w.Number(int(seat) + 1)
}

func (g *live) Keys(w *words.Writer) (text words.Text) {
	name := func(d input.Device) words.Text { return g.Controls.DeviceName(w, d) }
	if people := g.Attempt.People(); people > 1 {
		for seat := range sim.Seat(people) {
			text = w.Apart(text, w.Say("{player}: {keys}", g.seatLabel(w, seat), name(g.Attempt.DeviceOf(seat))))
		}
		return text
	}
	keys := w.Say("{keys} or {others}", name(input.Device{}), name(input.Device{Keys: 1}))
	if g.Controls.Last.IsPad {
		keys = w.Say("D-pad or stick")
	}
	switch {
	case g.Preferences.TwoKeys:
		return w.Say("{keys}: left and right turn the snake.", keys)
	case g.game.Rules().Snakes() > 1:
		return w.Say("{keys} to steer. You are snake 1.", keys)
	}
	return w.Say("{keys} to steer, {key} to pause.", keys, g.Controls.KeyFor(input.Pause))
}

// coach teaches the keys in play, to someone who has never scored.
type coach struct {
	caps    player.KeyCaps
	pause   words.Text
	pressed [sim.TurnRight + 1]bool
}

func newCoach(controls *player.Controls) coach {
	return coach{caps: controls.Caps(0), pause: controls.KeyFor(input.Pause)}
}

func (g *live) coached() bool {
	r := g.game.Rules()
	return g.Attempt.People() == 1 && !r.Versus() && !r.Puzzle && !r.Diagonals && !g.Attempt.Trial &&
		!g.Preferences.TwoKeys && !g.Controls.Last.IsPad && g.Newcomer()
}

// roundHead sets a key on each side that the snake can go to.
func (c *coach) roundHead(u *screen.Canvas, s shot) {
	const side = ui.Row - ui.Gap
	head := s.view.At(s.moment.Head(0))
	centre, reach := u.Units(quad.Around(head, 0, 0)).Min(), max(s.view.Cell/u.Unit(), ui.Wide)+ui.Row
	for turn := sim.TurnUp; turn <= sim.TurnRight; turn++ {
		game := s.moment.Game
		way := game.Rules().After(game.Snake(0).Heading(), turn)
		key := quad.Around(centre.Add(quad.V(float32(way.Delta().X), float32(way.Delta().Y)).Mul(reach)), c.width(u, c.caps[turn], side), side)
		if sim.TurnTo(way) == turn && s.view.Area.Contains(u.Point(key.Min())) && s.view.Area.Contains(u.Point(key.Max())) {
			u.KeyCap(key, c.caps[turn], false)
		}
	}
}

func (c *coach) width(u *screen.Canvas, label words.Text, least float32) float32 {
	if len(label.String()) > len("Right") {
		return u.Width(label, ui.Small) + ui.Gap
	}
	return least
}

// advise shows the next lesson at the end of a bar, if one is left.
func (c *coach) advise(u *screen.Canvas, bar quad.Rect, game *sim.Game) (shown bool) {
	const side, lastBite = ui.Row - ui.Wide + 3, 3
	var keys []sim.Turn
	text, eaten := u.Say("Pause"), game.Snake(0).Eaten()
	width := c.width(u, c.pause, side) + ui.Gap
	switch {
	case eaten >= lastBite:
		return false
	case eaten == 0:
		text, keys, width = u.Say("Steer to the food"), []sim.Turn{sim.TurnLeft, sim.TurnUp, sim.TurnDown, sim.TurnRight}, 4*(side+ui.Gap)
	}
	width += u.Width(text, ui.Body)
	if width+ui.Wide > bar.W {
		return false
	}
	row := quad.R(bar.X+bar.W-width-ui.Gap, bar.Y, width, bar.H)
	u.Plate(row)
	row = quad.Around(row.Centre(), row.W, side)
	for _, turn := range keys {
		u.KeyCap(ui.CutLeft(&row, side), c.caps[turn], c.pressed[turn])
	}
	if keys == nil {
		u.KeyCap(ui.CutLeft(&row, c.width(u, c.pause, side)), c.pause, false)
	}
	u.Label(row, text, ui.Body, ui.Start, u.Theme.OnSurround)
	return true
}
