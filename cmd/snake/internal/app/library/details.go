package library

import (
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// details is the layout of a page about one game: a picture over two lines of
// facts, a column of buttons beside them, and at the foot its name.
type details struct {
	picture, facts, buttons, naming quad.Rect
}

const buttonWidth = 27 * ui.Gap

func layOutDetails(body quad.Rect, named bool) (d details) {
	if named {
		d.naming = ui.CutBottom(&body, ui.Row)
	}
	d.buttons = ui.CutRight(&body, buttonWidth)
	ui.CutRight(&body, 0)
	d.facts = ui.CutBottom(&body, 2*ui.LineHeight)
	d.picture = body
	return d
}

// watch is the first button.
func (d *details) watch(u *screen.Canvas) bool {
	return u.Primary(ui.CutTop(&d.buttons, ui.Row), u.Say("Watch"))
}

func (d *details) button(u *screen.Canvas, label, help words.Phrase) bool {
	pressed := u.Button(ui.CutTop(&d.buttons, ui.Row), u.Say(label))
	u.Explain(u.Say(help))
	return pressed
}

func (d *details) race(u *screen.Canvas) bool {
	return d.button(u, "Race", "Play the same game, with this run as a ghost.")
}

// tell writes the two lines under the picture.
func (d *details) tell(u *screen.Canvas, name, date, result words.Text) {
	first := cutLine(&d.facts)
	u.Label(ui.CutRight(&first, u.Width(date, ui.Small)), date, ui.Small, ui.End, u.Theme.Muted)
	u.Label(first, name, ui.Body, ui.Start, u.Theme.Text)
	u.Label(d.facts, result, ui.Small, ui.Start, u.Theme.Text)
}

// rename reports whether the button beside the name was pressed.
func (d *details) rename(u *screen.Canvas, name *string, most int) bool {
	button := ui.CutRight(&d.naming, buttonWidth)
	ui.CutRight(&d.naming, 0)
	u.Field(d.naming, u.Say("Name"), name, most)
	return u.Button(button, u.Say("Rename"))
}

// entered reports whether a command ends the typing in a field, and keeps it.
func entered(c screen.Command, focus *ui.Focus) bool { return focus.Editing() && c.Nav == ui.Confirm }

// result says how a game went.
func result(u *screen.Canvas, final still) words.Text {
	switch game := final.game; {
	case game == nil || final.err != nil:
		return words.Text{}
	case game.Rules().Puzzle && game.Status() == sim.Won:
		return u.Count("Solved in {n} move", "Solved in {n} moves", game.Move())
	case game.Rules().Puzzle:
		return u.Count("Unsolved after {n} move", "Unsolved after {n} moves", game.Move())
	case game.Status() == sim.Won:
		return u.Say("Won in {time}, with a score of {score}", u.Clock(game.Elapsed()), u.Number(final.score()))
	default:
		return u.Say("A score of {score} in {time}", u.Number(final.score()), u.Clock(game.Elapsed()))
	}
}

// describe names a game and its rules.
func describe(u *screen.Canvas, setup *sim.Setup, purpose store.Purpose) words.Text {
	return u.Say("{game}: {rules}", screen.SetupName(&u.Writer, setup, purpose), screen.RulesList(&u.Writer, &setup.Rules))
}
