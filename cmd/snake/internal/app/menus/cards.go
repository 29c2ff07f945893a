package menus

import (
	"snake/cmd/snake/internal/app/kit/snapshot"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/game/rewards"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// cards are the title's cards: each kind of play, with its picture and how far the player has come.
type cards struct {
	games *attempt.Games

	levels, puzzles      []campaign.ID
	level, puzzle, match *sim.Game
}

func newCards(games *attempt.Games) cards {
	return cards{
		games: games, levels: campaign.Levels.IDs(), puzzles: campaign.PuzzleIDs(),
		level:  sketch(sim.Classic.Rules(sim.Easy), "#...##\n#...*.\n>.....\n..##..\n", 6, "..u.r"),
		puzzle: sketch(sim.Classic.Rules(sim.Easy), "##...E\n>..#..\n.#.$..\n.a..#*\n", 4, "rrd"),
		match:  sketch(sim.Classic.Rules(sim.Easy).WithSnakes(2, 0), ">.....\n......\n*.....\n.....<\n", 5, "...d"),
	}
}

// card leads to one kind of play.
type card struct {
	place      screen.Menu
	name, help words.Phrase
	picture    *sim.Game // nil for the arena
	world      display.World
	standing   words.Text
	share      float32 // of the way to the end
}

func (c *cards) widgets(u *screen.Canvas, row quad.Rect) (next screen.Next) {
	levels, puzzles := c.won(c.levels), c.won(c.puzzles)
	chapter := display.Worlds()[min(levels, len(c.levels)-1)/campaign.Levels.PerChapter()]
	counted := func(c card, done, all int) card {
		c.standing, c.share = u.Say("{done} of {all}", u.Number(done), u.Number(all)), float32(done)/float32(all)
		return c
	}
	all := [...]card{
		counted(card{place: screen.Campaign, name: "Campaign", help: "Sixty-four levels in eight worlds.", picture: c.level, world: chapter}, levels, len(c.levels)),
		c.arena(u),
		counted(card{place: screen.Puzzles, name: "Puzzles", help: "No clock, and every move can be undone.", picture: c.puzzle, world: display.Dunes}, puzzles, len(c.puzzles)),
		c.versus(u),
	}
	for i := range all {
		pressed := all[i].show(u, u.Cells(row, len(all), len(all)).At(i))
		if pressed {
			next = screen.Open(all[i].place)
		}
	}
	return next
}

func (c *cards) won(stages []campaign.ID) (won int) {
	for _, id := range stages {
		won += min(1, c.games.Store.Stars(store.LevelID(id)))
	}
	return won
}

func (c *cards) arena(u *screen.Canvas) card {
	const great = 5000
	best := rewards.ArenaOf(c.games.Store).PeakMass
	shown := card{place: screen.Arena, name: "Arena", help: "Hundreds of snakes, steered with the mouse.", world: display.Stars, standing: u.Say("arena|New")}
	if best > 0 {
		shown.standing, shown.share = u.Say("Best {score}", u.Number(best)), float32(best)/great
	}
	return shown
}

func (c *cards) versus(u *screen.Canvas) card {
	const dozen = 12
	won := rewards.RoundsWon(c.games.Store)
	return card{
		share: float32(won) / dozen,
		place: screen.Versus, name: "Versus", help: "Up to four people, and rivals to race.", picture: c.match, world: display.Reef, standing: u.Count("{n} win", "{n} wins", won),
	}
}

func (c *card) show(u *screen.Canvas, r quad.Rect) (pressed bool) {
	const inset = ui.Gap * 2 / 3
	pressed = u.Card(r)
	u.Explain(u.Say(c.help))
	r = r.Inset(inset)
	foot := ui.CutBottom(&r, 2*ui.LineHeight+ui.Gap)
	r.H += ui.Gap / 2
	if c.picture == nil {
		snapshot.Arena(u, r, c.world)
	} else {
		snapshot.Vignette(u, r, u.Theme.Roundness*0.7, c.picture, c.world)
	}
	u.Label(quad.R(foot.X, foot.Y, foot.W, ui.LineHeight), u.Say(c.name), ui.Body, ui.Middle, u.Theme.Text)
	u.Label(quad.R(foot.X, foot.Y+ui.LineHeight, foot.W, ui.LineHeight), c.standing, ui.Small, ui.Middle, u.Theme.Muted)
	u.Progress(quad.R(foot.X+inset, foot.Y+2*ui.LineHeight-1, foot.W-2*inset, ui.Gap+1), c.share)
	return pressed
}
