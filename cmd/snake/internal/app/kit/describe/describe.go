// Package describe names games, their rules and their twists.
package describe

import (
	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/daily"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/pieces"
	"snake/cmd/snake/internal/words"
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
