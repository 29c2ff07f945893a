package screen

import (
	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/daily"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/pieces"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// GameName is the short name of a kind of game, on a board that is nil if it is open.
func GameName(w *words.Writer, r *sim.Rules, board *sim.Level, purpose store.Purpose) words.Text {
	switch {
	case purpose.Daily != "":
		return w.Say("Daily {date}", words.Verbatim(string(purpose.Daily)))
	case board != nil && board.Name != "":
		return LevelText(w, board, board.Name)
	}
	return w.Say(words.KindOfGame(r))
}

// LevelText is a level's name or hint. What a player wrote is never translated.
func LevelText(w *words.Writer, board *sim.Level, text string) words.Text {
	if translated := w.BuiltIn(text); translated.String() != text && (daily.WorldOf(board.Name) != "" || campaign.Includes(board)) {
		return translated
	}
	return words.Verbatim(text)
}

// SetupName is GameName for a game that has been set up.
func SetupName(w *words.Writer, setup *sim.Setup, purpose store.Purpose) words.Text {
	return GameName(w, &setup.Rules, setup.Level, purpose)
}

// RulesList lists what makes one set of rules differ from another.
func RulesList(w *words.Writer, r *sim.Rules) words.Text {
	edges := w.Say("wrap")
	if r.Edges == sim.Walls {
		edges = w.Say("edges|walls")
	}
	list := w.List(w.Grid(r.Grid), w.Say("speed {speed}", w.Number(int(r.Speed))), edges)
	if r.Puzzle {
		list = w.List(w.Grid(r.Grid), edges)
	}
	usual := r.Mode.Rules(r.Difficulty)
	if r.Food != usual.Food {
		list = w.List(list, w.Count("{n} food", "{n} foods", r.Food))
	}
	if r.Length != usual.Length {
		list = w.List(list, w.Say("length {length}", w.Number(r.Length)))
	}
	if r.StrictTail {
		list = w.List(list, w.Say("strict tail"))
	}
	return w.List(list, TwistList(w, r.Twists))
}

// TwistList names some twists.
func TwistList(w *words.Writer, twists sim.Twists) (list words.Text) {
	for twist := range twists.Each() {
		list = w.List(list, w.Say(pieces.TwistRow(twist).Listed))
	}
	return list
}
