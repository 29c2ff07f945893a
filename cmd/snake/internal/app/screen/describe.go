package screen

import (
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/pieces"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// GameName is the short name of a kind of game.
func GameName(w *words.Writer, r *sim.Rules, levelName string, purpose store.Purpose) words.Text {
	switch {
	case purpose.Daily != "":
		return w.Say("Daily {date}", words.Verbatim(string(purpose.Daily)))
	case levelName != "":
		return words.Verbatim(levelName)
	}
	return w.Say(words.KindOfGame(r))
}

// SetupName is GameName for a game that has been set up.
func SetupName(w *words.Writer, setup *sim.Setup, purpose store.Purpose) words.Text {
	if setup.Level == nil {
		return GameName(w, &setup.Rules, "", purpose)
	}
	return GameName(w, &setup.Rules, setup.Level.Name, purpose)
}

// RulesList lists what makes one set of rules differ from another.
func RulesList(w *words.Writer, r *sim.Rules) words.Text {
	edges := w.Say("wrap")
	if r.Edges == sim.Walls {
		edges = w.Say("walls")
	}
	list := w.List(w.Grid(r.Grid), w.Say("speed {speed}", w.Number(int(r.Speed))), edges)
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
