package lobby

import (
	"math/bits"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

const rulesHeight = 4*(ui.Row+ui.Gap) - ui.Gap

// rules is the half of a lobby that says what will be played.
type rules struct {
	prefs  *screen.Preferences
	games  *attempt.Games
	board  *level.File
	twists sim.Twists
	flags  *launch.Launch // that fix the game, or nil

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

func (r *rules) plan(people int) attempt.Plan {
	if r.flags != nil {
		plan := r.games.Free(r.flags.Choice, r.flags.Level)
		plan.Setup.Rules, plan.Purpose.FirstTo = r.flags.Seated(plan.Setup.Rules, people), r.prefs.Versus.FirstTo
		return plan
	}
	plan := r.games.Free(r.choice(people), r.board)
	plan.Setup.Rules, plan.Purpose.FirstTo = plan.Setup.Rules.WithSnakes(people, r.bots(people)), r.prefs.Versus.FirstTo
	return plan
}

func (r *rules) widgets(u *screen.Canvas, body quad.Rect, people int) screen.Next {
	left := ui.CutLeft(&body, body.W*0.4)
	twists := ui.CutBottom(&left, ui.Cell(body, 0, 1, 4).H)
	next := r.boardCard(u, left, people)
	v, bots, row := r.prefs.Versus, r.bots(people), func(i int) quad.Rect { return ui.Cell(body, i, 1, 4) }
	if step := u.Chooser(row(0), u.Say("Rivals"), u.Number(bots)); step != 0 {
		least, most := max(0, 2-people), sim.MaxSnakes-people
		v.Bots = least + (bots-least+step+most-least+1)%(most-least+1)
	}
	u.Explain(u.Say("Snakes that the computer steers."))
	v.Difficulty = ui.Cycle(choice.Difficulties(), v.Difficulty, u.Chooser(row(1), u.Say("Their strength"), u.Say(words.Difficulty(v.Difficulty))))
	u.Explain(u.Say("Easy rivals make mistakes; hard ones cut you off."))
	v.Mode = ui.Cycle([]sim.Mode{sim.Classic, sim.Drift}, v.Mode, u.Chooser(row(2), u.Say("Mode"), u.Say(words.Mode(v.Mode))))
	u.Explain(u.Say(words.ModeHelp(v.Mode)))
	step := u.Chooser(row(3), u.Say("First to"), u.Count("{n} round", "{n} rounds", v.FirstTo))
	u.Explain(u.Say("The last snake alive wins a round, or the best score after two minutes."))
	v.FirstTo = 1 + (v.FirstTo-1+step+settings.MaxFirstTo)%settings.MaxFirstTo
	if v.Mode != sim.Drift && u.Button(twists, u.Count("{n} twist", "{n} twists", bits.OnesCount64(uint64(r.twists)))) {
		next = screen.Open(screen.Child{Screen: &twistPicker{mix: &r.twists}})
	}
	if v != r.prefs.Versus {
		r.prefs.Change(func(s *settings.Settings) { s.Versus = v })
	}
	return next
}

func (r *rules) boardCard(u *screen.Canvas, card quad.Rect, people int) screen.Next {
	pressed := u.Card(card)
	u.Explain(u.Say("Play on an open field or on any level."))
	card = card.Inset(ui.Gap * 2 / 3)
	u.Label(ui.CutBottom(&card, ui.LineHeight), screen.BoardName(&u.Writer, r.board), ui.Small, ui.Middle, u.Theme.Text)
	if game := r.start(people); game != nil {
		u.Snapshot(card, game, r.prefs.WorldOf(game.Setup().Level, game.Rules().Mode))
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
		r.preview, _ = sim.New(r.plan(people).Setup) // Start says what is wrong with it
	}
	return r.preview
}

// shape is all that the start of a match depends on.
type shape struct {
	board        *level.File
	choice       choice.Choice
	people, bots int
}

func (r *rules) shape(people int) shape {
	return shape{r.board, r.choice(people), people, r.bots(people)}
}
