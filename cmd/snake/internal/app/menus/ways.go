package menus

import (
	"math/bits"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/game/rewards"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/utc"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// ways are the title's cards: each kind of play, with its picture and how far the player has come.
type ways struct {
	games *attempt.Games

	levels, puzzles                     []campaign.ID
	level, puzzle, twists, daily, match *sim.Game
}

func newWays(games *attempt.Games) ways {
	return ways{
		games: games, levels: campaign.Levels.IDs(), puzzles: campaign.Puzzles.IDs(),
		level:  sketch(sim.Classic.Rules(sim.Easy), "#...##\n#...*.\n>.....\n..##..\n", 6, "..u.r"),
		puzzle: sketch(sim.Classic.Rules(sim.Easy), "##...E\n>..#..\n.#.$..\n.a..#*\n", 4, "rrd"),
		twists: sketch(sim.Classic.Rules(sim.Easy), "...*.1\n>.....\n....!.\n1.....\n", 5, "..dr"),
		daily:  sketch(sim.Classic.Rules(sim.Easy), "......\n......\n.....*\n>.....\n", 5, "...."),
		match:  sketch(sim.Classic.Rules(sim.Easy).WithSnakes(2, 0), ">.....\n......\n*.....\n.....<\n", 5, "...d"),
	}
}

// way is one card.
type way struct {
	place      screen.Menu
	name, help words.Phrase
	picture    *sim.Game
	world      display.World
	standing   words.Text
	share      float32 // of the way to the end
}

func (w *ways) cards(u *screen.Canvas, row quad.Rect) (next screen.Next) {
	levels, puzzles, tried, twists := w.won(w.levels), w.won(w.puzzles), rewards.TwistsTried(w.games.Store), bits.OnesCount64(uint64(sim.AllTwists()))
	chapter := display.Worlds()[min(levels, len(w.levels)-1)/campaign.Levels.PerChapter()]
	counted := func(card way, done, all int) way {
		card.standing, card.share = u.Say("{done} of {all}", u.Number(done), u.Number(all)), float32(done)/float32(all)
		return card
	}
	all := [...]way{
		counted(way{place: screen.Campaign, name: "Campaign", help: "Sixty-four levels in eight worlds.", picture: w.level, world: chapter}, levels, len(w.levels)),
		counted(way{place: screen.Puzzles, name: "Puzzles", help: "No clock, and every move can be undone.", picture: w.puzzle, world: display.Dunes}, puzzles, len(w.puzzles)),
		counted(way{place: screen.Twists, name: "Twists", help: "Changes to the rules, in any mix. Eat 5 foods with each.", picture: w.twists, world: display.Stars}, tried, twists),
		w.today(u), w.versus(u),
	}
	for i := range all {
		picture, pressed := all[i].card(u, ui.Column(row, i, len(all)))
		if all[i].place == screen.Daily {
			leaf(u, picture, w.games.Now().UTC().Day())
		}
		if pressed {
			next = screen.Open(all[i].place)
		}
	}
	return next
}

func (w *ways) won(stages []campaign.ID) (won int) {
	for _, id := range stages {
		won += min(1, w.games.Store.Stars(store.LevelID(id)))
	}
	return won
}

func (w *ways) today(u *screen.Canvas) way {
	const week = 7
	card := way{place: screen.Daily, name: "Daily", help: "Today's challenge, the same for everyone.", picture: w.daily, world: display.Frost, standing: u.Say("New today")}
	if streak := w.games.Store.Streak(utc.DayOf(w.games.Now())); streak > 0 {
		card.standing, card.share = u.Count("{n} day", "{n} days", streak), float32(streak)/week
	}
	return card
}

func (w *ways) versus(u *screen.Canvas) way {
	const dozen = 12
	won := rewards.RoundsWon(w.games.Store)
	return way{
		share: float32(won) / dozen,
		place: screen.Versus, name: "Versus", help: "Up to four people, and rivals to race.", picture: w.match, world: display.Reef, standing: u.Count("{n} win", "{n} wins", won),
	}
}

func (w *way) card(u *screen.Canvas, r quad.Rect) (picture quad.Rect, pressed bool) {
	const inset = ui.Gap * 2 / 3
	pressed = u.Card(r)
	u.Explain(u.Say(w.help))
	r = r.Inset(inset)
	foot := ui.CutBottom(&r, 2*ui.LineHeight+ui.Wide)
	r.H += ui.Gap / 2
	u.Vignette(r, u.Theme.Roundness*0.7, w.picture, w.world)
	u.Label(quad.R(foot.X, foot.Y, foot.W, ui.LineHeight), u.Say(w.name), ui.Body, ui.Middle, u.Theme.Text)
	u.Label(quad.R(foot.X, foot.Y+ui.LineHeight, foot.W, ui.LineHeight), w.standing, ui.Small, ui.Middle, u.Theme.Muted)
	u.Progress(quad.R(foot.X+inset, foot.Y+2*ui.LineHeight+1, foot.W-2*inset, ui.Wide-3), w.share)
	return r, pressed
}

// leaf is a page of a calendar.
func leaf(u *screen.Canvas, picture quad.Rect, day int) {
	side := min(picture.H*0.62, picture.W*0.5)
	r := quad.Around(picture.Centre().Sub(quad.V(side/5, picture.H/7)), side, side)
	radius := u.Theme.Roundness * u.Unit() / 2
	u.Batch.Box(u.Pixels(r.Inset(-1.5)), radius, u.Theme.Line)
	u.Batch.Box(u.Pixels(r), radius, u.Theme.Accent)
	r.Y, r.H = r.Y+side/4, side*3/4
	u.Batch.Box(u.Pixels(r), radius/2, u.Theme.Panel)
	u.Label(r, u.Number(day), ui.Heading, ui.Middle, u.Theme.Text)
}
