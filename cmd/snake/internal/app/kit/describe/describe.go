// Package describe names games, their rules and their twists.
package describe

import (
	"math/bits"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/daily"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/pieces"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// Game is the short name of a game.
func Game(w *words.Writer, setup recording.Setup, purpose store.Purpose) words.Text {
	terms := setup.Terms()
	switch {
	case purpose.Daily != "":
		return w.Say("Daily {date}", words.Verbatim(string(purpose.Daily)))
	case terms.Level != nil && terms.Level.Name != "":
		return LevelText(w, terms.Level, terms.Level.Name)
	}
	return w.Say(terms.Name)
}

// LevelText is a level's name or hint. What a player wrote is never translated.
func LevelText(w *words.Writer, board *sim.Level, text string) words.Text {
	if translated := w.BuiltIn(text); translated.String() != text && (daily.WorldOf(board.Name) != "" || campaign.Includes(board)) {
		return translated
	}
	return words.Verbatim(text)
}

// Rules lists what makes one game differ from another of its name.
func Rules(w *words.Writer, setup recording.Setup) words.Text {
	return w.List(setup.Describe(w), Twists(w, setup.Terms().Twists))
}

// Twists names some twists.
func Twists(w *words.Writer, twists sim.Twists) (list words.Text) {
	for twist := range twists.Each() {
		list = w.List(list, w.Say(pieces.TwistRow(twist).Listed))
	}
	return list
}

// Board is the label of a board that can be picked, which is nil for an open field.
func Board(w *words.Writer, board *level.File) words.Text {
	if board == nil {
		return w.Say("Board: open field")
	}
	return w.Say("Board: {level}", LevelText(w, board.Level, board.Level.Name))
}

// TwistChips is a switch for every twist, so many to a row. It returns the mix as the
// player leaves it, and the twist that has their attention, if any.
func TwistChips(u *screen.Canvas, body quad.Rect, mix sim.Twists, across int) (chosen, attended sim.Twists) {
	all, i := sim.AllTwists(), 0
	rows := (bits.OnesCount64(uint64(all)) + across - 1) / across
	body.H = min(body.H, float32(rows)*(ui.Row+ui.Gap)-ui.Gap)
	for twist := range all.Each() {
		look := pieces.TwistRow(twist)
		pressed, attends := u.Chip(ui.Cell(body, i, across, rows), look.Icon, u.Say(look.Name), mix.Has(twist))
		i++
		if pressed {
			mix ^= twist
		}
		if attends {
			attended = twist
		}
	}
	return mix, attended
}
