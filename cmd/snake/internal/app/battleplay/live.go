package battleplay

import (
	"context"
	"slices"
	"time"

	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/background"
	"snake/cmd/snake/internal/content/battlegame"
	"snake/cmd/snake/internal/game/match"
	"snake/cmd/snake/internal/game/referee"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/view/camera"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/battle"
)

// live is a battle that is being played. The rivals are asked as soon as a turn is made, and the next waits for
// both its time and their answers. No frame does.
type live struct {
	*kind.Session
	*picture
	referee *referee.Referee
	asking  *background.Job[[]battlegame.Answer]
	notices chan words.Message
	since   time.Duration // the last turn was made

	slots   [sim.MaxPlayers]slot
	stepDue bool // step by step, a press has asked for a turn
	compass kind.Compass
	pointer pointer
	rate    int // of a game that is only watched
	skips   bool
}

func (Kind) Live(s *kind.Session) kind.Live {
	g := &live{Session: s, picture: newPicture(s.Attempt.Recorder, s.World, s.Sounds), notices: make(chan words.Message, sim.MaxSnakes), rate: 1}
	g.referee = s.Attempt.Referee(referee.FirstFaults(func(m words.Message) { g.notices <- m }))
	g.roster = s.Preferences.Roster(s.Attempt.Terms.People)
	g.roster.NameRivals(s.Attempt.Terms.Names)
	g.since = s.Attempt.Outcome().MoveTime
	return g
}

func (g *live) Advance(elapsed time.Duration) (moving bool) {
	moveTime := g.Attempt.Outcome().MoveTime
	g.since += elapsed * time.Duration(g.pace())
	for len(g.notices) > 0 {
		g.Attempt.Notify(<-g.notices)
	}
	if g.battle.Game().Over() {
		return g.since < moveTime
	}
	g.ask()
	waits := g.Stepwise() && !g.onlyRivalsLeft()
	due := waits && g.stepDue || !waits && g.since >= moveTime
	if due && g.Phase == kind.Running && !g.asking.Running() {
		g.since = min(max(0, g.since-moveTime), moveTime/4) // A wait for a bot is not made up for.
		g.turn()
	}
	return g.since < moveTime || g.stepDue
}

func (g *live) ask() {
	if g.asking == nil && !g.battle.Game().Over() {
		state := g.battle.Snapshot()
		g.asking = background.Begin(func(context.Context) ([]battlegame.Answer, error) { return g.referee.Ask(state), nil })
	}
}

func (g *live) turn() {
	answers, _ := g.asking.Answer() // Asking has no error.
	g.follow()
	for seat := range sim.Seat(g.Attempt.People()) {
		answers[seat].Move = g.slots[seat].take(g.battle.Game(), seat)
	}
	g.battle.Play(answers)
	g.asking, g.stepDue = nil, false
	g.ask()
	if g.pace() <= match.SpectatorRate {
		g.Moved()
	}
	g.OnMove()
}

func (g *live) onlyRivalsLeft() bool {
	people := g.battle.Game().Snakes[:g.Attempt.People()]
	return len(people) > 0 && !slices.ContainsFunc(people, func(s battle.Snake) bool { return s.Out == battle.Alive })
}

func (g *live) pace() int {
	const skipping = 64
	switch {
	case g.skips:
		return skipping
	case g.onlyRivalsLeft() && g.Phase == kind.Running:
		return match.SpectatorRate
	}
	return g.rate
}

func (g *live) Close()                              { g.Attempt.Dismiss(g.referee) }
func (*live) Flush()                                {}
func (*live) Cheer()                                {}
func (*live) Advise(*screen.Canvas, quad.Rect) bool { return false }

func (g *live) room(u *screen.Canvas) quad.Rect {
	if g.Attempt.People() == 0 {
		return u.BoardRoom(kind.FooterHeight)
	}
	return u.BoardRoom(g.Footer)
}

func (g *live) board(u *screen.Canvas) camera.View {
	view, _ := g.layout(u, g.room(u))
	return view
}

func (g *live) Area(u *screen.Canvas) quad.Rect { return g.picture.Area(u, kind.Shot{Room: g.room(u)}) }

func (g *live) Hides(u *screen.Canvas, box quad.Rect) float32 {
	view := g.board(u)
	if box.Inset(-view.Cell).Contains(view.Square(g.battle.Game().Snakes[0].Body[0]).Centre()) {
		return 1
	}
	return 0
}

func (g *live) Paint(u *screen.Canvas) *sound.Song {
	m, game := g.moment(float32(g.since)/float32(g.Attempt.Outcome().MoveTime)), g.battle.Game()
	for seat := range sim.Seat(g.Attempt.People()) {
		m.Facing[seat] = g.slots[seat].next(game, seat)
	}
	u.Painter.Lineup = g.roster.Lineup
	music := g.paint(u, g.room(u), m)
	if g.Phase != kind.Running && g.Phase != kind.Ended {
		g.markPeople(u)
	}
	return music
}

// markPeople rings each person's head, and shows the way that it will go.
func (g *live) markPeople(u *screen.Canvas) {
	view, game := g.board(u), g.battle.Game()
	for seat := range sim.Seat(g.Attempt.People()) {
		if s := game.Snakes[seat]; s.Out == battle.Alive {
			pointOut(u, view, s.Body[0], g.slots[seat].next(game, seat))
		}
	}
}

func (g *live) TopBar(u *screen.Canvas, bar quad.Rect) (rest quad.Rect) {
	bar = g.picture.TopBar(u, bar)
	if g.onlyRivalsLeft() && g.Phase == kind.Running {
		kind.BarItem(u, &bar, u.Say("Enter skips to the result"), ui.Small)
	}
	return bar
}

func (g *live) Briefing(u *screen.Canvas, _ float32) words.Text {
	ruleset := g.battle.Game().Rules.Ruleset
	return u.OnLines(u.Say("{ruleset}: {help}", u.Say(battlegame.RulesetName(ruleset)), u.Say(battlegame.RulesetHelp(ruleset))), g.Keys(&u.Writer))
}

// Widgets lets a spectator set the pace.
func (g *live) Widgets(u *screen.Canvas, below quad.Rect) screen.Next {
	if g.Phase != kind.Running || g.Attempt.People() > 0 {
		return screen.Stay()
	}
	bar := quad.Around(below.Centre(), min(below.W, 300), below.H)
	u.Backing(bar)
	back := ui.CutRight(&bar, 14*ui.Gap)
	step := u.Chooser(bar, u.Say("Speed"), u.Say("{times}×", u.Number(g.rate)))
	if step != 0 {
		g.rate = ui.Climb([]int{1, 2, 4, 16}, g.rate, step)
	}
	if u.Button(back, u.Say("Back")) {
		return screen.Back()
	}
	return screen.Stay()
}
