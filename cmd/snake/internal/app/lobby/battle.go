package lobby

import (
	"slices"

	"snake/cmd/snake/internal/app/kit/snapshot"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/battlegame"
	"snake/cmd/snake/internal/view/battlescene"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/battle"
)

// battleRules is what a lobby adds for a battle, which is only played at one machine.
type battleRules struct {
	offered, chosen bool
	ruleset         battle.Ruleset
	preview         *battle.Game
}

func (b *battleRules) chooser(u *screen.Canvas, r quad.Rect) {
	step := u.Chooser(r, words.Text{}, u.Say(battlegame.RulesetName(b.ruleset)))
	b.ruleset = ui.Cycle([]battle.Ruleset{battle.Standard, battle.Wrapped, battle.Constrictor, battle.Royale}, b.ruleset, step)
	u.Explain(u.Say(battlegame.RulesetHelp(b.ruleset)))
}

func (r *rules) battleSetup(people int) *battlegame.Setup {
	rivals := battlegame.Seats(battlegame.Driver(r.prefs.Versus.Difficulty), r.bots(people))
	return battlegame.NewSetup(battle.Usual(r.battle.ruleset), slices.Concat(battlegame.Seats(battlegame.Person, people), rivals)...)
}

func (r *rules) battleCard(u *screen.Canvas, card quad.Rect, people int) {
	b, snakes := &r.battle, people+r.bots(people)
	if b.preview == nil || len(b.preview.Snakes) != snakes || b.preview.Rules.Ruleset != b.ruleset {
		b.preview, _ = battle.New(battle.Usual(b.ruleset), snakes, 1) // The usual board seats any number.
	}
	u.Painter.Wear(u.Look(r.prefs.WorldOf(nil, battle.Mode), sim.Classic))
	snapshot.Battle(u, card, battlescene.Still(b.preview))
}
