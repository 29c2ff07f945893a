package menus

import (
	"cmp"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

const (
	tilesAcross  = 4
	tilesPerPage = 8
	// stagesAhead is how many unfinished stages are open, so that one hard
	// level does not bar the way.
	stagesAhead = 3
)

// tile is a level in the chooser: a stage of the campaign, or a file.
type tile struct {
	name  string
	file  *level.File // nil if the file has problems
	stage *campaign.Stage
	path  string
	world display.World
}

// levelChooser shows thumbnails, for playing, for picking a board or for editing.
type levelChooser struct {
	screen.Base
	store  *store.Store
	toasts *screen.Toasts

	heading    words.Phrase
	chapters   []campaign.Chapter // before the player's own levels
	locks      bool               // stages have to be earned
	pick       func(tile) screen.Next
	extraLabel words.Phrase
	extra      func() screen.Next

	pages [][]tile // nil until read, and after another screen has been on top
	page  int
}

// NewCampaign plays the campaign, or the player's own levels.
func NewCampaign(kept *store.Store, toasts *screen.Toasts) screen.Screen {
	c := &levelChooser{store: kept, toasts: toasts, heading: "Campaign", chapters: campaign.Chapters(), locks: true}
	c.pick = func(t tile) screen.Next {
		if t.stage != nil {
			return screen.Open(screen.Game{Plan: attempt.Stage(*t.stage)})
		}
		return screen.Open(screen.LevelFile{Path: t.path})
	}
	for i, chapter := range c.chapters {
		for j, stage := range chapter.Stages {
			if kept.Stars(store.LevelID(stage.ID)) == 0 {
				c.page = i
				c.Focus().Set(1 + j)
				return c
			}
		}
	}
	return c
}

// NewOwnLevels leads to the editor.
func NewOwnLevels(kept *store.Store, toasts *screen.Toasts) screen.Screen {
	return &levelChooser{
		store: kept, toasts: toasts, heading: "Editor", extraLabel: "New level",
		extra: func() screen.Next { return screen.Open(screen.Editor{}) },
		pick:  func(t tile) screen.Next { return screen.Open(screen.Editor{Path: t.path}) },
	}
}

// NewBoardPicker is the screen of a screen.BoardPicker.
func NewBoardPicker(kept *store.Store, toasts *screen.Toasts, picked func(*level.File, string)) screen.Screen {
	c := &levelChooser{store: kept, toasts: toasts, heading: "Pick a board", chapters: campaign.Chapters(), extraLabel: "Open field"}
	c.extra = func() screen.Next {
		picked(nil, "")
		return screen.Back()
	}
	c.pick = func(t tile) screen.Next {
		switch {
		case t.file == nil:
			return screen.Open(screen.LevelFile{Path: t.path}) // which says what is wrong with it
		case t.stage != nil:
			picked(t.file, string(t.stage.ID))
		default:
			picked(t.file, t.path)
		}
		return screen.Back()
	}
	return c
}

// boardButton shows a board, which is nil for an open field, and leads to the picker.
func boardButton(u *screen.Canvas, r quad.Rect, current *level.File, picked func(*level.File, string)) screen.Next {
	label := u.Say("Board: open field")
	if current != nil {
		label = u.Say("Board: {level}", words.Verbatim(current.Level.Name))
	}
	pressed := u.Button(r, label)
	if u.Explain(u.Say("Play on an open field or on any level.")); !pressed {
		return screen.Stay()
	}
	return screen.Open(screen.BoardPicker{Picked: picked})
}

// Paint shows each chapter in its own world.
func (c *levelChooser) Paint(u *screen.Canvas) {
	if c.page < len(c.chapters) {
		u.Wear(u.Look(c.chapters[c.page].Stages[0].World(), sim.Classic))
	}
	c.Base.Paint(u)
}

func (c *levelChooser) Suspend() { c.pages = nil }

func (c *levelChooser) load() {
	for _, chapter := range c.chapters {
		var tiles []tile
		for _, stage := range chapter.Stages {
			tiles = append(tiles, tile{name: stage.File.Level.Name, file: stage.File, stage: &stage, world: stage.World()})
		}
		c.pages = append(c.pages, tiles)
	}
	entries, err := level.List(c.store.Dirs().Levels)
	if err != nil {
		c.toasts.Show(words.NewMessage("Your levels cannot be listed: {reason}", words.Cause(err)))
	}
	for first := 0; first == 0 || first < len(entries); first += tilesPerPage {
		var tiles []tile
		for _, entry := range entries[first:min(len(entries), first+tilesPerPage)] {
			t := tile{name: entry.Name, file: entry.File, path: entry.Path}
			if t.file != nil {
				t.world = t.file.World
			}
			tiles = append(tiles, t)
		}
		c.pages = append(c.pages, tiles)
	}
	c.page = min(c.page, len(c.pages)-1)
}

func (c *levelChooser) describePage(u *screen.Canvas) (name, note words.Text) {
	if c.page < len(c.chapters) {
		chapter := &c.chapters[c.page]
		return u.Say("Chapter {number}: {name}", u.Number(c.page+1), u.Say(chapter.Name)), u.Say(chapter.Idea)
	}
	if name = u.Say("Your levels"); len(c.pages) > len(c.chapters)+1 {
		name = u.Say("Your levels, page {page}", u.Number(c.page-len(c.chapters)+1))
	}
	return name, u.Say("Drop a level file on the window to play it.")
}

func (c *levelChooser) Widgets(u *screen.Canvas) (next screen.Next) {
	if c.pages == nil {
		c.load()
	}
	page, tiles := u.BeginPage(u.Say(c.heading)), c.pages[c.page]
	name, note := c.describePage(u)
	var done, stars int
	if c.locks {
		done, stars = c.progress()
		u.Label(page.Header, u.Count("{n} star ", "{n} stars ", stars), ui.Body, ui.End, u.Theme.Muted)
	}
	if row := ui.CutTop(&page.Body, ui.Row); len(c.pages) > 1 {
		c.page = (c.page + u.Chooser(row, words.Text{}, name) + len(c.pages)) % len(c.pages)
	} else {
		u.Label(row, name, ui.Body, ui.Middle, u.Theme.Text)
	}
	if len(tiles) == 0 {
		text := u.Say("Levels that you draw in the editor appear here, and so do files that you put in {folder}", words.Verbatim(c.store.Dirs().Levels))
		u.Paragraph(page.Body.Inset(ui.Row), text, ui.Middle, u.Theme.Muted)
	}
	rows := [...]quad.Rect{ui.CutTop(&page.Body, (page.Body.H-ui.Gap)/2), page.Body}
	for i, t := range tiles {
		r, locked := ui.Column(rows[i/tilesAcross], i%tilesAcross, tilesAcross), c.locks && t.stage != nil && t.stage.Number > done+stagesAhead
		if u.Card(r) && !locked {
			next = c.pick(t)
		}
		c.tile(u, r, t, locked)
	}
	if c.extra != nil && u.Primary(ui.CutRight(&page.Header, 20*ui.Gap), u.Say(c.extraLabel)) {
		next = c.extra()
	}
	return u.FinishPage(page, note, next)
}

func (c *levelChooser) progress() (done, stars int) {
	for _, chapter := range c.chapters {
		for _, stage := range chapter.Stages {
			won := c.store.Stars(store.LevelID(stage.ID))
			done, stars = done+min(1, won), stars+won
		}
	}
	return done, stars
}

func (c *levelChooser) tile(u *screen.Canvas, r quad.Rect, t tile, locked bool) {
	r = r.Inset(ui.Gap * 2 / 3)
	foot := ui.CutBottom(&r, ui.Wide+2)
	r.H += ui.Gap
	u.Label(ui.CutBottom(&r, ui.LineHeight), words.Verbatim(t.name), ui.Small, ui.Middle, u.Theme.Text)
	r.Y, r.H = r.Y+1, r.H+2
	if t.file == nil {
		u.Label(r, u.Say("Needs mending"), ui.Small, ui.Middle, u.Theme.Muted)
		return
	}
	rules := t.file.Setup(choice.Choice{}, 0).Rules
	u.Painter.Wear(u.Look(cmp.Or(t.world, display.GardenWorld), sim.Classic))
	u.Painter.Thumbnail(u.Pixels(r), t.file.Level, rules.Edges)
	switch {
	case locked:
		u.Batch.Fill(u.Pixels(r.Inset(-2)), u.Theme.Button.Fade(0.6))
		u.Icon(foot.Centre(), ui.LockIcon, u.Theme.Muted)
		u.Explain(u.Say("Finish earlier levels to open this one."))
		return
	case t.stage != nil:
		u.Stars(foot, c.store.Stars(store.LevelID(t.stage.ID)), u.Theme.Muted)
	}
	if rules.Goal > 0 {
		u.Explain(u.Sentences(u.Say("Eat {goal}.", u.Number(rules.Goal)), screen.RulesList(&u.Writer, &rules)))
	} else {
		u.Explain(screen.RulesList(&u.Writer, &rules))
	}
}
