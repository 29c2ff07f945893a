package library

import (
	"bytes"
	"crypto/sha256"
	"slices"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// section is a part of the game that tables belong to. The values are in the order of the tabs.
type section int

const (
	everySection section = iota
	freePlay
	campaignLevels
	puzzles
	dailies
)

func sectionNames() [5]words.Phrase {
	return [...]words.Phrase{"All", "Free play", "Campaign", "Puzzles", "Daily"}
}

func sectionOf(t *store.TableInfo) section {
	switch {
	case t.Purpose.Daily != "":
		return dailies
	case t.Rules.Puzzle:
		return puzzles
	case t.Purpose.Campaign != "":
		return campaignLevels
	}
	return freePlay
}

// origin is the section in the singular, which also parts a built-in puzzle from its copy.
func origin(t *store.TableInfo) words.Phrase {
	switch s := sectionOf(t); {
	case s == puzzles && t.Purpose.Campaign != "":
		return "Puzzle"
	case s == puzzles:
		return "Puzzle, free play"
	default:
		return sectionNames()[s]
	}
}

func tableName(w *words.Writer, t *store.TableInfo) words.Text {
	return screen.GameName(w, &t.Rules, t.Level, t.Purpose)
}

// facet is one rule, in words that differ whenever it does.
type facet func(w *words.Writer, r *sim.Rules) words.Text

func facets() []facet {
	either := func(w *words.Writer, is bool, yes, no words.Phrase) words.Text {
		if is {
			return w.Say(yes)
		}
		return w.Say(no)
	}
	return []facet{
		func(w *words.Writer, r *sim.Rules) words.Text { return w.Say(words.KindOfGame(r)) },
		func(w *words.Writer, r *sim.Rules) words.Text { return w.Grid(r.Grid) },
		func(w *words.Writer, r *sim.Rules) words.Text { return w.Say("speed {speed}", w.Number(int(r.Speed))) },
		func(w *words.Writer, r *sim.Rules) words.Text {
			return either(w, r.Edges == sim.Walls, "edges|walls", "wrap")
		},
		func(w *words.Writer, r *sim.Rules) words.Text { return w.Count("{n} food", "{n} foods", r.Food) },
		func(w *words.Writer, r *sim.Rules) words.Text { return w.Say("length {length}", w.Number(r.Length)) },
		func(w *words.Writer, r *sim.Rules) words.Text {
			return either(w, r.StrictTail, "strict tail", "safe tail")
		},
		func(w *words.Writer, r *sim.Rules) words.Text { return w.Count("{n} player", "{n} players", r.Players) },
		func(w *words.Writer, r *sim.Rules) words.Text {
			if r.Bots == 0 {
				return w.Say("no rivals")
			}
			return w.Count("{n} rival ({difficulty})", "{n} rivals ({difficulty})", r.Bots, w.Say(words.Difficulty(r.Difficulty)))
		},
		func(w *words.Writer, r *sim.Rules) words.Text { return w.Say(words.Quest(r.Quest)) },
		func(w *words.Writer, r *sim.Rules) words.Text {
			if r.Goal == 0 {
				return w.Say("no goal")
			}
			return w.Say("goal {goal}", w.Number(r.Goal))
		},
		func(w *words.Writer, r *sim.Rules) words.Text {
			if r.Twists == 0 {
				return w.Say("no twists")
			}
			return w.Say("twists: {twists}", screen.TwistList(w, r.Twists))
		},
	}
}

// namesakes are tables of one name, and the facets in which any of them differ.
type namesakes struct {
	tables []*store.TableInfo
	facets []facet
}

func namesakesOf(table *store.TableInfo, all []store.TableInfo) (n namesakes) {
	var w words.Writer
	name := tableName(&w, table).String()
	for i := range all {
		if tableName(&w, &all[i]).String() == name {
			n.tables = append(n.tables, &all[i])
		}
	}
	n.facets = slices.DeleteFunc(facets(), func(say facet) bool {
		own := say(&w, &table.Rules)
		return !slices.ContainsFunc(n.tables, func(other *store.TableInfo) bool { return say(&w, &other.Rules) != own })
	})
	return n
}

// distinction is what tells one table from all others of its name. It is worked out
// once, since that takes a look at every table, and written in each frame.
type distinction struct {
	alone   bool
	facets  []facet
	board   int // from 1 among the maps of that name; 0 if there is only one
	variant int // likewise among tables that differ only in rules with no name
}

func distinguish(table *store.TableInfo, all []store.TableInfo) distinction {
	n := namesakesOf(table, all)
	d := distinction{alone: len(n.tables) < 2, facets: n.facets}
	var (
		w      words.Writer
		boards [][sha256.Size]byte
		alike  []store.TableID
	)
	own := d.rules(&w, table)
	for _, other := range n.tables {
		if other.Rules.Grid == table.Rules.Grid {
			boards = append(boards, other.Table.Map())
		}
		if other.Table.Map() == table.Table.Map() && d.rules(&w, other) == own {
			alike = append(alike, other.Table.ID())
		}
	}
	slices.SortFunc(boards, func(a, b [sha256.Size]byte) int { return bytes.Compare(a[:], b[:]) })
	if boards = slices.Compact(boards); len(boards) > 1 {
		d.board = 1 + slices.Index(boards, table.Table.Map())
	}
	if slices.Sort(alike); len(alike) > 1 {
		d.variant = 1 + slices.Index(alike, table.Table.ID())
	}
	return d
}

func (d distinction) rules(w *words.Writer, table *store.TableInfo) words.Text {
	list := w.Say(origin(table))
	for _, say := range d.facets {
		list = w.List(list, say(w, &table.Rules))
	}
	return list
}

// write says where a table belongs and what sets it apart, or if its name does that, what it is.
func (d distinction) write(w *words.Writer, table *store.TableInfo) words.Text {
	list := d.rules(w, table)
	if d.board > 0 {
		list = w.List(list, w.Say("map {number}", w.Number(d.board)))
	}
	if d.variant > 0 {
		list = w.List(list, w.Say("variant {number}", w.Number(d.variant)))
	}
	switch section := sectionOf(table); {
	case d.alone && section == freePlay:
		return w.List(list, screen.RulesList(w, &table.Rules))
	case d.alone && section == dailies && table.Level != nil:
		return w.BuiltIn(table.Level.Name)
	}
	return list
}
