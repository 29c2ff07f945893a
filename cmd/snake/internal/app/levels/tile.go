// Package levels holds the screens on which a level is chosen: the campaign, the
// puzzles, and the player's own.
package levels

import (
	"cmp"
	"strings"

	"snake/cmd/snake/internal/app/kit/describe"
	"snake/cmd/snake/internal/app/kit/snapshot"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/gravity"
)

// tile is a level as it is shown among others.
type tile struct {
	name  words.Text
	file  *level.File    // nil if it has problems, or is not read yet
	side  *gravity.Level // of a gravity puzzle
	pack  *level.Pack    // in place of a file
	world display.World
	flaw  words.Phrase
}

func stageTile(u *screen.Canvas, stage *campaign.Stage) tile {
	return tileOf(stage.File, stage.World()).builtIn(u)
}

func tileOf(file *level.File, world display.World) tile {
	t := tile{name: words.Verbatim(file.Level.Name), file: file, world: world}
	if file.Gravity {
		t.side = file.Side()
	}
	return t
}

// builtIn translates the name.
func (t tile) builtIn(u *screen.Canvas) tile {
	t.name = u.BuiltIn(t.file.Level.Name)
	return t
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
	if t.side != nil {
		snapshot.Side(u, r, t.side, t.world)
		return
	}
	snapshot.Thumbnail(u, r, t.file.Level, cmp.Or(t.file.Edges, sim.Wrap), t.world)
}

func (t tile) summary(u *screen.Canvas) words.Text {
	if t.pack != nil {
		return u.Count("A pack of {n} level.", "A pack of {n} levels.", len(t.pack.Levels))
	}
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
