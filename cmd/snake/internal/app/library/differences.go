package library

import (
	"bytes"
	"crypto/sha256"
	"slices"

	"snake/cmd/snake/internal/app/kit/describe"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/words"
	"snake/sim/arena"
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
	case t.Setup.Terms().Puzzle:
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
	return describe.Game(w, t.Setup, t.Purpose)
}

// facetsOf adds the twists to the rules of a table.
func facetsOf(w *words.Writer, t *store.TableInfo) recording.Facets {
	facets, twists := t.Setup.Facets(w), w.Say("no twists")
	if chosen := t.Setup.Terms().Twists; chosen != 0 {
		twists = w.Say("twists: {twists}", describe.Twists(w, chosen))
	}
	facets[len(facets)-1] = twists
	return facets
}

// namesakesOf finds the tables with the name of one, and the facets in which any of them differ from it.
func namesakesOf(table *store.TableInfo, all []store.TableInfo) (tables []*store.TableInfo, differs [len(recording.Facets{})]bool) {
	var w words.Writer
	name, own := tableName(&w, table), facetsOf(&w, table)
	for i := range all {
		if tableName(&w, &all[i]) != name {
			continue
		}
		tables = append(tables, &all[i])
		for at, facet := range facetsOf(&w, &all[i]) {
			differs[at] = differs[at] || facet != own[at]
		}
	}
	return tables, differs
}

// distinction is what tells one table from all others of its name. It is worked out
// once, since that takes a look at every table, and written in each frame.
type distinction struct {
	alone   bool
	differs [len(recording.Facets{})]bool
	board   int // from 1 among the maps of that name; 0 if there is only one
	variant int // likewise among tables that differ only in rules with no name
}

func distinguish(table *store.TableInfo, all []store.TableInfo) distinction {
	namesakes, differs := namesakesOf(table, all)
	d := distinction{alone: len(namesakes) < 2, differs: differs}
	var (
		w      words.Writer
		boards [][sha256.Size]byte
		alike  []store.TableID
	)
	own := d.rules(&w, table)
	for _, other := range namesakes {
		if other.Setup.Terms().Size == table.Setup.Terms().Size {
			boards = append(boards, other.Table.Map())
		}
		if other.Table.Map() == table.Table.Map() && d.rules(&w, other) == own {
			alike = append(alike, other.Table.ID())
		}
	}
	slices.SortFunc(boards, func(a, b [sha256.Size]byte) int { return bytes.Compare(a[:], b[:]) })
	boards = slices.Compact(boards)
	if len(boards) > 1 {
		d.board = 1 + slices.Index(boards, table.Table.Map())
	}
	slices.Sort(alike)
	if len(alike) > 1 {
		d.variant = 1 + slices.Index(alike, table.Table.ID())
	}
	return d
}

func (d distinction) rules(w *words.Writer, table *store.TableInfo) words.Text {
	list := w.Say(origin(table))
	if table.Purpose.Assisted {
		list = w.List(list, w.Say("assisted"))
	}
	for at, facet := range facetsOf(w, table) {
		if d.differs[at] {
			list = w.List(list, facet)
		}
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
	section, board := sectionOf(table), table.Setup.Terms().Level
	switch {
	case table.Setup.Terms().Mode == arena.Mode && table.Purpose.Assisted:
		return w.List(w.Say("assisted"), describe.Rules(w, table.Setup))
	case table.Setup.Terms().Mode == arena.Mode:
		return describe.Rules(w, table.Setup)
	case d.alone && section == freePlay:
		return w.List(list, describe.Rules(w, table.Setup))
	case d.alone && section == dailies && board != nil && !table.Purpose.Assisted:
		return w.BuiltIn(board.Name)
	}
	return list
}
