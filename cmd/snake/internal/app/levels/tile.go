// Package levels holds the screens on which a level is chosen: the campaign, the
// puzzles, and the player's own.
package levels

import (
	"cmp"
	"errors"
	"strings"

	"snake/cmd/snake/internal/app/kit/describe"
	"snake/cmd/snake/internal/app/kit/snapshot"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/storage/filelist"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// tile is a level as it is shown among others.
type tile struct {
	name  words.Text
	file  *level.File // nil if it has problems, or is not read yet
	world display.World
	flaw  words.Phrase
}

func stageTile(u *screen.Canvas, stage *campaign.Stage) tile {
	return tile{name: u.BuiltIn(stage.File.Level.Name), file: stage.File, world: stage.World()}
}

func ownTile(entry *filelist.Entry[*level.File]) tile {
	t := tile{name: words.Verbatim(level.Stem(entry.Path))}
	switch {
	case !entry.Ready:
		return t
	case errors.Is(entry.Err, level.ErrSokoban):
		t.flaw = "A Sokoban level"
		return t
	case entry.Err != nil:
		t.flaw = "Needs mending"
		return t
	}
	return tile{name: words.Verbatim(entry.Thing.Level.Name), file: entry.Thing, world: entry.Thing.World}
}

// place is where one of so many tiles stands on a page.
func place(u *screen.Canvas, body quad.Rect, index, count int) quad.Rect {
	if count > ownPerPage {
		return u.Cells(body, 9, 3).At(index)
	}
	return u.Cells(body, ownPerPage, ownPerPage/2).At(index)
}

// card draws a tile as a button. It returns its picture, and room of a height at its foot.
func (t tile) card(u *screen.Canvas, r quad.Rect, footHeight float32) (picture, foot quad.Rect, pressed bool) {
	pressed = u.Card(r)
	r = r.Inset(ui.Gap * 2 / 3)
	if r.W > 1.5*r.H {
		picture = ui.CutLeft(&r, min(r.H, r.W*0.41))
		foot = quad.R(r.X, r.Y+r.H-footHeight-2, r.W, footHeight)
		lines := float32(min(2, u.Lines(t.name, r.W)))
		room := quad.R(r.X, r.Y+(r.H-footHeight-lines*ui.LineHeight)/2, r.W, lines*ui.LineHeight)
		if !strings.Contains(t.name.String(), " ") && u.Width(t.name, ui.Small)*ui.Tightest < r.W { // better smaller than broken
			u.Label(room, t.name, ui.Small, ui.Middle, u.Theme.Text)
		} else {
			u.Paragraph(room, t.name, ui.Middle, u.Theme.Text)
		}
	} else {
		foot = quad.R(r.X, r.Y+r.H-footHeight, r.W, footHeight)
		picture = quad.R(r.X, r.Y, r.W, r.H-footHeight-ui.LineHeight-ui.Gap/2)
		u.Label(quad.R(r.X, foot.Y-ui.LineHeight, r.W, ui.LineHeight), t.name, ui.Small, ui.Middle, u.Theme.Text)
	}
	t.picture(u, picture)
	if t.file != nil {
		u.Explain(t.summary(u))
	}
	return picture, foot, pressed
}

func (t tile) picture(u *screen.Canvas, r quad.Rect) {
	if t.file == nil {
		flaw := u.Say(t.flaw)
		u.Paragraph(quad.Around(r.Centre(), r.W, float32(u.Lines(flaw, r.W))*ui.LineHeight), flaw, ui.Middle, u.Theme.Muted)
		return
	}
	snapshot.Thumbnail(u, r, t.file.Level, cmp.Or(t.file.Edges, sim.Wrap), t.world)
}

func (t tile) summary(u *screen.Canvas) words.Text {
	rules := t.file.Setup(choice.Choice{}, 0).Rules
	switch {
	case rules.Puzzle && t.file.Par > 0:
		return u.Count("A puzzle of {n} move.", "A puzzle of {n} moves.", t.file.Par)
	case rules.Puzzle:
		return u.Say("A puzzle.")
	case rules.Twists != 0:
		return u.Sentences(u.Quest(rules.Quest, rules.Goal), u.Say("Twists: {twists}.", describe.Twists(&u.Writer, rules.Twists)))
	}
	return cmp.Or(u.Quest(rules.Quest, rules.Goal), grid.Describe(&u.Writer, &rules))
}

// ownPerPage is how many of the player's levels are in view, in two rows.
const ownPerPage = 8

func listLevels(kept *store.Store) *filelist.FileList[*level.File] {
	return filelist.New(kept.Disk(), kept.Dirs().Levels, level.Paths, level.Load)
}
