package lobby

import (
	"snake/cmd/snake/internal/app/kit/describe"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/kit/snapshot"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/game/lan"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/game/match"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/view/pieces"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/battle"
)

// rules is the half of a lobby that says what will be played.
type rules struct {
	prefs  *player.Preferences
	games  *attempt.Games
	board  *level.File
	twists sim.Twists
	flags  *launch.Launch // that fix the game, or nil
	battle battleRules

	previewed shape
	preview   *sim.Game // nil if those snakes do not fit
}

func newRules(needs Needs) rules {
	return rules{prefs: needs.Preferences, games: needs.Games, board: needs.Board()}
}

// bots is how many rivals play: never so few that a player is alone.
func (r *rules) bots(people int) int {
	return min(max(r.prefs.Versus.Bots, 2-people), sim.MaxSnakes-people)
}

func (r *rules) choice(people int) choice.Choice {
	v, snakes := r.prefs.Versus, people+r.bots(people)
	c := choice.Choice{Mode: v.Mode, Difficulty: v.Difficulty}
	if v.Mode != sim.Drift { // which has none
		c.Twists = r.twists
	}
	if v.Mode == sim.Classic {
		// More snakes get more room and more food.
		c.Grid, c.Food = sim.Size{W: 24 + 3*snakes, H: 16 + 2*snakes}, snakes
	}
	return c
}

func (r *rules) plan(people int) (plan attempt.Plan) {
	if r.battle.chosen {
		return r.games.Battle(r.battleSetup(people), nil, r.prefs.Versus.FirstTo)
	}
	if r.flags != nil {
		plan = r.games.Free(r.flags.Choice, r.flags.Level)
		setup := grid.SetupOf(plan.Setup)
		setup.Rules = r.flags.Seated(setup.Rules, people)
	} else {
		plan = r.games.Free(r.choice(people), r.board)
		setup := grid.SetupOf(plan.Setup)
		setup.Rules = setup.Rules.WithSnakes(people, r.bots(people))
		setup.Rules.SuddenDeath = r.prefs.Versus.SuddenDeath
	}
	plan.Purpose.FirstTo = r.prefs.Versus.FirstTo
	return plan
}

func (r *rules) widgets(u *screen.Canvas, body quad.Rect, people int) screen.Next {
	left := u.CutFirst(&body, body.W*0.28, body.H-ui.Rows(6)-ui.Gap)
	rows := int(u.Either(4, 6))
	height := ui.Cell(body, 0, 1, rows).H
	twists := ui.CutBottom(&left, height)
	var next screen.Next
	if r.battle.chosen {
		r.battleCard(u, left, people)
	} else {
		next = r.boardCard(u, left, people)
	}
	v, bots := r.prefs.Versus, r.bots(people)
	rivals := u.Cells(ui.CutTop(&body, u.Either(height, ui.Rows(2))), 2, 2)
	if step := u.Chooser(rivals.At(0), u.Say("Rivals"), u.Number(bots)); step != 0 {
		least, most := max(0, 2-people), sim.MaxSnakes-people
		v.Bots = least + (bots-least+step+most-least+1)%(most-least+1)
	}
	u.Explain(u.Say("Snakes that the computer steers."))
	next = next.Or(cast{r.prefs, people, bots}.card(u, rivals.At(1)))
	v.Difficulty = ui.Cycle(choice.Difficulties(), v.Difficulty, u.Chooser(ui.CutTop(&body, height), u.Say("Their strength"), u.Say(words.Difficulty(v.Difficulty))))
	u.Explain(u.Say(strengthLine(v.Difficulty)))
	r.modes(u, ui.CutTop(&body, u.Either(height, ui.Rows(2))), &v)
	step := u.Chooser(body, u.Say("First to"), u.Count("{n} round", "{n} rounds", v.FirstTo))
	if !r.battle.chosen {
		u.Explain(u.Say("The last snake alive wins a round, or the best score after two minutes."))
	}
	v.FirstTo = 1 + (v.FirstTo-1+step+settings.MaxFirstTo)%settings.MaxFirstTo
	if v.Mode != sim.Drift && !r.battle.chosen && u.Button(twists, u.Count("{n} twist", "{n} twists", r.twists.Count())) {
		next = screen.Open(screen.Child{Screen: &twistPicker{mix: &r.twists}})
	}
	if v != r.prefs.Versus {
		r.prefs.Change(func(s *settings.Settings) { s.Versus = v })
	}
	return next
}

// modes keeps a battle out of the settings, where an older release would not know it.
func (r *rules) modes(u *screen.Canvas, row quad.Rect, v *settings.Versus) {
	modes, mode, name := []sim.Mode{sim.Classic, sim.Drift, battle.Mode}, v.Mode, words.Mode(v.Mode)
	if !r.battle.offered {
		modes = modes[:2]
	}
	if r.battle.chosen {
		mode, name = battle.Mode, "Battle"
	}
	mode = ui.Cycle(modes, mode, u.Chooser(u.CutFirst(&row, row.W*0.55, ui.Row), u.Say("Mode"), u.Say(name)))
	r.battle.chosen = mode == battle.Mode
	if r.battle.chosen {
		u.Explain(u.Say("The rules of Battlesnake, with health."))
		r.battle.chooser(u, row)
		return
	}
	v.Mode = mode
	u.Explain(u.Say(words.ModeHelp(v.Mode)))
	if u.Toggle(row, u.Say("Sudden death"), v.SuddenDeath) {
		v.SuddenDeath = !v.SuddenDeath
	}
	u.Explain(u.Say("After a minute, the edges close in."))
}

func (r *rules) boardCard(u *screen.Canvas, card quad.Rect, people int) screen.Next {
	pressed := u.Card(card)
	u.Explain(u.Say("Play on an open field or on any level."))
	card = card.Inset(ui.Gap * 2 / 3)
	u.Label(ui.CutBottom(&card, ui.LineHeight), describe.Board(&u.Writer, r.board), ui.Small, ui.Middle, u.Theme.Text)
	if game := r.start(people); game != nil {
		snapshot.Paint(u, card, game, r.prefs.WorldOf(game.Setup().Level, game.Rules().Mode))
	} else {
		u.Paragraph(card.Inset(ui.Gap), u.Say("These snakes do not fit on this board."), ui.Middle, u.Theme.Text)
	}
	if !pressed {
		return screen.Stay()
	}
	return screen.Open(screen.BoardPicker{Picked: func(file *level.File, name string) {
		r.board = file
		r.prefs.Change(func(s *settings.Settings) { s.Versus.Level = name })
	}})
}

// start is the match as it would begin.
func (r *rules) start(people int) *sim.Game {
	if now := r.shape(people); now != r.previewed {
		r.previewed = now
		r.preview, _ = sim.New(*grid.SetupOf(r.plan(people).Setup)) // Start says what is wrong with it
	}
	return r.preview
}

// shape is all that the start of a match depends on.
type shape struct {
	board        *level.File
	choice       choice.Choice
	people, bots int
	suddenDeath  bool
}

func (r *rules) shape(people int) shape {
	return shape{r.board, r.choice(people), people, r.bots(people), r.prefs.Versus.SuddenDeath}
}

// twistPicker chooses the twists of a match.
type twistPicker struct {
	screen.Base
	mix *sim.Twists
}

func (p *twistPicker) Widgets(u *screen.Canvas) screen.Next {
	page := u.BeginLongPage(u.Say("Twists"), ui.Reflow{Rows: describe.NarrowChipRows() + 2, Actions: 1})
	help := ui.CutBottom(&page.Body, u.Either(3, 4)*ui.LineHeight)
	var attended sim.Twists
	*p.mix, attended = describe.TwistChips(u, page.Body, *p.mix, 4)
	if attended != 0 {
		u.Paragraph(help, u.Say(pieces.TwistRow(attended).Help), ui.Middle, u.Theme.Text)
	}
	if u.Button(page.Action(16*ui.Gap), u.Say("Clear")) {
		*p.mix = 0
	}
	return u.FinishPage(page, words.Text{}, screen.Stay())
}

// offer keeps what a host proposes in step with its rules, and with who has come.
type offer struct {
	party  *player.Party
	rules  rules
	rivals []match.Rival
	least  int // people

	made     terms
	people   int // that it seats
	playable bool
}

// terms is all that an offer depends on.
type terms struct {
	shape
	firstTo int
}

func newOffer(party *player.Party, flags *launch.Launch, needs Needs) *offer {
	o := &offer{party: party, rules: newRules(needs), rivals: flags.Rivals.Live(party.Notify), least: 1 + max(1, flags.Network.Guests)}
	if flags.Level != nil || flags.Choice != (choice.Choice{}) || flags.AllRivals() > 0 || flags.Network.Guests > 0 {
		o.rules.flags = flags
	}
	o.renew()
	return o
}

// open reports whether the host may change the rules.
func (o *offer) open() bool { return o.rules.flags == nil && !o.party.InMatch() }

// renew seats as many of the people as fit. It reports whether a game can be played.
func (o *offer) renew() bool {
	most := min(sim.MaxPlayers, max(o.least, len(o.party.Room().Members)))
	now := terms{o.rules.shape(most), o.rules.prefs.Versus.FirstTo}
	if now == o.made || o.party.InMatch() {
		return o.playable
	}
	o.made, o.playable = now, false
	for people := most; people >= o.least && !o.playable; people-- {
		o.people = people
		o.playable = o.party.Host.Propose(lan.Offer{Setup: *grid.SetupOf(o.rules.plan(people).Setup), FirstTo: now.firstTo, Rivals: o.rivals}) == nil
	}
	return o.playable
}

// widgets takes the host's word back while the rules are being changed.
func (o *offer) widgets(u *screen.Canvas, body quad.Rect) screen.Next {
	before := o.rules.prefs.Versus
	next := o.rules.widgets(u, body, o.people)
	if next.Open != nil || before != o.rules.prefs.Versus {
		o.party.SetReady(false)
	}
	return next
}
