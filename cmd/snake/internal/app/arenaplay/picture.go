// Package arenaplay shows and steers the games of the arena.
package arenaplay

import (
	"time"

	"snake/cmd/snake/internal/app/kit/feedback"
	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/kit/snapshot"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/arenagame"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/view/arenascene"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/arena"
)

// Kind is the kind.Kind of arenagame.Kind.
type Kind struct{}

// picture is a game with its camera, sparks and sounds.
type picture struct {
	state  recording.State
	world  display.World
	sounds *feedback.Sounds
	scene  arenascene.Scene

	streak, lastSip int
	rank            int // at the last step
}

func (Kind) Picture(state recording.State, world display.World, sounds *feedback.Sounds) kind.Picture {
	return &picture{state: state, world: world, sounds: sounds}
}

func (p *picture) game() *arena.Game { return arenagame.GameOf(p.state) }

func (p *picture) Moved() {
	p.scene.Note(p.game())
	p.announce(p.game())
}

func (p *picture) Advance(elapsed time.Duration) bool {
	p.scene.Advance(p.game(), elapsed)
	return p.scene.Busy()
}

func (p *picture) Area(_ *screen.Canvas, shot kind.Shot) quad.Rect { return shot.Room.Snap() }

func (p *picture) Paint(u *screen.Canvas, shot kind.Shot) *sound.Song {
	const roomForMap = 360
	music := p.paint(u, arenascene.Moment{Phase: shot.Phase, Area: shot.Room.Snap(), Plain: shot.Filmed})
	if unit := u.Painter.Unit; !shot.Filmed && shot.Room.H > roomForMap*unit {
		arenascene.Map(&u.Painter, p.game(), shot.Room.Max().Sub(quad.V(1, 1).Mul((mapRadius+ui.Gap)*unit)), mapRadius*unit)
	}
	return music
}

func (p *picture) paint(u *screen.Canvas, m arenascene.Moment) *sound.Song {
	look := u.Look(p.world, arena.Mode)
	u.Wear(look)
	m.Game = p.game()
	p.scene.Paint(&u.Painter, &m)
	return look.Music
}

func (p *picture) Thumbnail(u *screen.Canvas, r quad.Rect) { snapshot.Arena(u, r, p.world) }

// TopBar shows the mass, the rank, and what the round counts down.
func (p *picture) TopBar(u *screen.Canvas, bar quad.Rect) (rest quad.Rect) {
	game := p.game()
	s := game.Followed()
	steady := func(text words.Text, style ui.Style, least float32) { // so that the plate does not flutter
		u.Label(ui.CutLeft(&bar, min(bar.W, max(least, u.Width(text, style)))), text, style, ui.Middle, u.Theme.OnSurround)
	}
	steady(u.Number(s.Mass()), ui.Heading, 11*ui.Gap)
	steady(u.Say("Rank {rank} of {snakes}", u.Number(s.Rank()), u.Number(max(s.Rank(), contenders(game)))), ui.Small, 22*ui.Gap)
	if game.Setup().Round == arena.Timed {
		steady(u.Clock(game.TimeLeft()+time.Second-1), ui.Heading, 11*ui.Gap)
	}
	return bar
}

// contenders counts the dead too, if they come back.
func contenders(game *arena.Game) int {
	if game.Setup().Round == arena.Last {
		return len(game.Ranking())
	}
	return game.Setup().Snakes()
}

func (p *picture) Ending(w *words.Writer) words.Text {
	game := p.game()
	s, place := game.Followed(), words.Text{}
	switch {
	case game.Setup().Players == 0:
		return w.Say("{name} wins.", words.Verbatim(game.Name(s.Seat())))
	case game.Status() == sim.Won:
		return words.Text{}
	case game.Setup().Round == arena.Last:
		place = w.Say("You came {place} of {snakes}.", w.Number(len(game.Ranking())+1), w.Number(game.Setup().Snakes()))
	case s.Alive():
		return w.Say("You came {place} of {snakes}.", w.Number(s.Rank()), w.Number(game.Setup().Snakes()))
	}
	return w.Sentences(obituary(w, game, s.Seat(), s.Death()), place)
}

// headOn reports whether a snake and its killer killed each other.
func headOn(game *arena.Game, seat arena.Seat, d arena.Death) bool {
	other := game.Snake(d.By).Death()
	return d.By != seat && other.By == seat && other.Move == d.Move
}

// obituary says who did what to whom.
func obituary(w *words.Writer, game *arena.Game, seat arena.Seat, d arena.Death) words.Text {
	victim, killer, players := words.Verbatim(game.Name(seat)), words.Verbatim(game.Name(d.By)), arena.Seat(game.Setup().Players)
	switch {
	case seat < players && d.Fate == arena.HitRim:
		return w.Say("You hit the edge.")
	case headOn(game, seat, d) && seat < players:
		return w.Say("You met {name} head on.", killer)
	case headOn(game, seat, d):
		return w.Say("{name} and {other} met head on.", killer, victim)
	case seat < players:
		return w.Say([...]words.Phrase{arena.RanInto: "You ran into {name}.", arena.CutOff: "{name} cut you off.", arena.Encircled: "{name} encircled you."}[d.Fate], killer)
	case d.Fate == arena.HitRim:
		return w.Say("{name} hit the edge.", victim)
	case d.By < players && d.Fate == arena.Encircled:
		return w.Say("You encircled {name}!", victim)
	case d.By < players:
		return w.Say("You cut off {name}!", victim)
	case d.Fate == arena.Encircled:
		return w.Say("{name} encircled {other}.", killer, victim)
	}
	return w.Say("{name} cut off {other}.", killer, victim)
}

// announce sounds what the followed snake does, and the deaths that it can see.
func (p *picture) announce(game *arena.Game) {
	const sipsApart, streakGap, whooshEvery, finalStretch = 5, 25, 12, 5 * time.Second
	s, move := game.Followed(), game.Move()
	for _, b := range game.Bites() {
		if b.By == s.Seat() && move-p.lastSip >= sipsApart {
			if move-p.lastSip > streakGap {
				p.streak = 0
			}
			p.sounds.Cue(sound.Cue{Effect: sound.Sip, Step: p.streak % 11})
			p.streak, p.lastSip = p.streak+1, move
		}
	}
	if s.Boosting() && move%whooshEvery == 0 {
		p.sounds.Play(sound.Whoosh)
	}
	for _, seat := range game.Fallen() {
		switch fallen := game.Snake(seat); {
		case fallen == s:
			p.sounds.Play(sound.Crash)
		case fallen.Death().By == s.Seat():
			p.sounds.Play(sound.Blast)
			p.sounds.Play(sound.Bonus)
		case s.Head().Within(s.View(), fallen.Head()):
			p.sounds.Play(sound.Thump)
		}
	}
	if best := s.Feats().BestRank; best < p.rank && (best == 1 || best <= topTen && p.rank > topTen) {
		p.sounds.Play(sound.Appear)
	}
	p.rank = s.Feats().BestRank
	if game.Setup().Round == arena.Timed && game.TimeLeft() <= finalStretch && move%arena.StepsPerSecond == 0 {
		p.sounds.Play(sound.Tick)
	}
}
