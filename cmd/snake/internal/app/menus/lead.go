package menus

import (
	"cmp"

	"snake/cmd/snake/internal/app/kit/describe"
	"snake/cmd/snake/internal/app/kit/snapshot"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// lead is the one next thing, and beside it the ways to another game.
func (t *title) lead(u *screen.Canvas, row quad.Rect) (next screen.Next) {
	side, saved := u.CutLast(&row, row.W*0.3, ui.Row), t.games.Store.SavedGames()
	var (
		spare            quad.Rect // for two buttons, if a game is saved
		plays, continues bool
	)
	if len(saved) > 0 {
		spare = u.CutLast(&row, row.W*0.38, ui.Row)
		t.offer(saved[0])
	}
	if len(saved) > 0 && isUnderWay(saved[0]) {
		continues = continueButton(u, row, saved[0])
		plays = u.Button(half(u, spare, 0), t.playLabel(u))
		u.Explain(cmp.Or(t.mix(u), u.Say(words.ModeHelp(t.prefs.Mode))))
	} else {
		plays = t.playButton(u, row)
	}
	if len(saved) == 0 && t.games.Store.NoRecords() && t.prefs.Steering == input.ByKeys && t.prefs.InterfaceScale <= 100 && t.mix(u).Empty() {
		u.Explain(u.Say("Accessibility is in Settings. For one switch, hold Space for 3 seconds."))
	}
	if len(saved) > 0 {
		if !isUnderWay(saved[0]) {
			continues = u.Button(half(u, spare, 0), u.Say("Continue"))
			u.Explain(standing(u, saved[0]))
		}
		if u.Button(half(u, spare, 1), u.Count("{n} saved", "{n} saved", len(saved))) {
			next = screen.Open(screen.SavedGames)
		}
		u.Explain(u.Say("Every game that waits to be continued."))
	}
	t.modeChooser(u, half(u, side, 0))
	u.Explain(u.Say(words.ModeHelp(t.prefs.Mode)))
	options := u.Button(half(u, side, 1), u.Say("Mode and rules"))
	u.Explain(u.Say("Four ways to play, each with its size, speed, edges and world."))
	switch {
	case continues:
		return screen.Open(screen.SavedGame{Game: saved[0]})
	case plays:
		return screen.Open(screen.Game{Plan: t.prefs.Chosen(t.games)})
	case options:
		return screen.Open(screen.Options)
	}
	return next
}

// half is one of two buttons beside the lead, or in a narrow window under it.
func half(u *screen.Canvas, r quad.Rect, index int) quad.Rect {
	if u.Narrow() {
		return ui.Column(r, index, 2)
	}
	return ui.Cell(r, index, 1, 2)
}

// spareHeight is the row that saved games add to a narrow menu.
func (t *title) spareHeight(u *screen.Canvas) float32 {
	if len(t.games.Store.SavedGames()) == 0 {
		return 0
	}
	return u.Either(0, ui.Row+ui.Gap)
}

// isUnderWay reports whether a saved game has come far enough to take the place of Play.
func isUnderWay(game store.SavedGame) bool {
	const foods, retroPoints = 3, 5
	terms, least := game.Replay.Setup().Terms(), foods
	if terms.Mode == sim.Retro {
		least *= retroPoints
	}
	return game.Score >= least || terms.Puzzle || terms.Versus
}

// offer puts the focus on the lead when another game has been saved.
func (t *title) offer(newest store.SavedGame) {
	if newest.ID != t.offered {
		t.offered = newest.ID
		t.Focus().Set(0)
	}
}

func (t *title) playLabel(u *screen.Canvas) words.Text {
	return u.Say("Play {mode}", u.Say(words.Mode(t.prefs.Mode)))
}

// mix names the board and the twists that Play will start, if there are any.
func (t *title) mix(u *screen.Canvas) words.Text {
	twists := describe.Twists(&u.Writer, t.prefs.ChoiceFor(t.prefs.Mode).Twists)
	if !twists.Empty() {
		twists = u.Say("Twists: {twists}.", twists)
	}
	if board := t.prefs.Board; board != nil && t.prefs.Mode != sim.Rush {
		return u.Apart(describe.Board(&u.Writer, board), twists)
	}
	return twists
}

func (t *title) playButton(u *screen.Canvas, r quad.Rect) (pressed bool) {
	const side, roomForPicture = 22, 280
	mode, twists := t.prefs.Mode, t.prefs.ChoiceFor(t.prefs.Mode).Twists
	ink, pressed := u.Lead(r)
	u.Explain(cmp.Or(t.mix(u), u.Say(words.ModeHelp(mode))))
	r = r.Inset(ui.Gap)
	if r.W > roomForPicture {
		snapshot.Vignette(u, ui.CutLeft(&r, r.H*1.7), u.Theme.Roundness*0.7, t.modes.of(mode), t.prefs.WorldOf(nil, mode))
	}
	if count := twists.Count(); count > 0 {
		foot := ui.CutBottom(&r, side)
		pitch := min(side+3, (foot.W-side)/float32(max(1, count-1)))
		place := quad.R(foot.Centre().X-(pitch*float32(count-1)+side)/2, foot.Y, side, side)
		for twist := range twists.Each() {
			describe.TwistPicture(u, place, twist)
			place.X += pitch
		}
	}
	u.Label(r, t.playLabel(u), ui.Heading, ui.Middle, ink)
	return pressed
}

func (t *title) modeChooser(u *screen.Canvas, r quad.Rect) {
	mode := t.prefs.Mode
	if step := u.Chooser(r, words.Text{}, u.Say(words.Mode(mode))); step != 0 {
		t.prefs.Change(func(s *settings.Settings) { s.Mode = ui.Cycle(sim.Modes(), mode, step) })
	}
}

func continueButton(u *screen.Canvas, r quad.Rect, game store.SavedGame) (pressed bool) {
	ink, pressed := u.Lead(r)
	u.Explain(describe.Rules(&u.Writer, game.Replay.Setup()))
	r = quad.Around(r.Centre(), r.W-ui.Wide, ui.Row+ui.LineHeight)
	u.Label(ui.CutTop(&r, ui.Row-ui.Gap/2), u.Say("Continue"), ui.Heading, ui.Middle, ink)
	u.Label(r, standing(u, game), ui.Small, ui.Middle, ink)
	return pressed
}

func standing(u *screen.Canvas, game store.SavedGame) words.Text {
	name := describe.Game(&u.Writer, game.Replay.Setup(), game.Purpose)
	if game.Replay.Setup().Terms().Puzzle {
		return u.Count("{game}, {n} move", "{game}, {n} moves", game.Replay.Moves(), name)
	}
	return u.Say("{game}, score {score}", name, u.Number(game.Score))
}
