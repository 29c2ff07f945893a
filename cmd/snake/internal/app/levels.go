package app

import (
	"fmt"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
)

const (
	tilesAcross  = 4
	tilesPerPage = 8
	// stagesAhead is how many unfinished stages are open, so that one hard
	// level does not bar the way.
	stagesAhead = 3
)

func (a *App) campaign() []campaign.Chapter {
	if a.chapters == nil {
		a.chapters = campaign.Chapters()
	}
	return a.chapters
}

// stageAfter finds the stage that comes so many after one; 0 for itself.
func (a *App) stageAfter(id store.LevelID, after int) (campaign.Stage, bool) {
	if id == "" {
		return campaign.Stage{}, false
	}
	wanted := 0
	for _, chapter := range a.campaign() {
		for _, stage := range chapter.Stages {
			if store.LevelID(stage.ID) == id {
				wanted = stage.Number + after
			}
			if stage.Number == wanted {
				return stage, true
			}
		}
	}
	return campaign.Stage{}, false
}

// tile is a level in the chooser: a stage of the campaign, or a file.
type tile struct {
	name  string
	file  *level.File // nil if the file has problems
	stage *campaign.Stage
	path  string
}

// shelf is a page of the chooser.
type shelf struct {
	name, note string
	tiles      []tile
}

// levelChooser shows thumbnails, for playing, for picking a board or for editing.
type levelChooser struct {
	menu
	heading      string
	withCampaign bool
	locks        bool // stages have to be earned
	pick         func(tile)
	extraLabel   string
	extra        func()

	shelves []shelf // nil until read, and after another screen has been on top
	shelf   int
}

func (a *App) openCampaign() {
	c := &levelChooser{menu: menu{App: a}, heading: "Campaign", withCampaign: true, locks: true}
	c.pick = func(t tile) {
		if t.stage != nil {
			a.start(stageBout(*t.stage))
		} else {
			a.playLevelFile(t.path)
		}
	}
	a.push(c)
	for i, chapter := range a.campaign() {
		for j, stage := range chapter.Stages {
			if a.store.Stars(store.LevelID(stage.ID)) == 0 {
				c.shelf = i
				c.focus.Set(1 + j)
				return
			}
		}
	}
}

func (a *App) openEditorMenu() {
	c := &levelChooser{menu: menu{App: a}, heading: "Editor", extraLabel: "New level", extra: a.editNew}
	c.pick = func(t tile) { a.editFile(t.path) }
	a.push(c)
}

// boardButton lets a player pick a level, or nil for an open field. With the
// level comes the name by which campaign.Resolve finds it again.
func (a *App) boardButton(r quad.Rect, current *level.File, picked func(file *level.File, name string)) {
	label := "Board: open field"
	if current != nil {
		label = "Board: " + current.Level.Name
	}
	pressed := a.ui.Button(r, label)
	if a.ui.Explain("Play on an open field or on any level."); !pressed {
		return
	}
	c := &levelChooser{menu: menu{App: a}, heading: "Pick a board", withCampaign: true, extraLabel: "Open field"}
	c.extra = func() { a.pop(); picked(nil, "") }
	c.pick = func(t tile) {
		switch {
		case t.file == nil:
			a.playLevelFile(t.path) // which says what is wrong with it
		case t.stage != nil:
			a.pop()
			picked(t.file, string(t.stage.ID))
		default:
			a.pop()
			picked(t.file, t.path)
		}
	}
	a.push(c)
}

func (c *levelChooser) suspend() { c.shelves = nil }

func (c *levelChooser) stock() {
	if c.withCampaign {
		for i, chapter := range c.campaign() {
			s := shelf{name: fmt.Sprintf("Chapter %d: %s", i+1, chapter.Name), note: chapter.Idea}
			for _, stage := range chapter.Stages {
				s.tiles = append(s.tiles, tile{name: stage.File.Level.Name, file: stage.File, stage: &stage})
			}
			c.shelves = append(c.shelves, s)
		}
	}
	entries, err := level.List(c.store.Dirs().Levels)
	if err != nil {
		c.say("Your levels cannot be listed: " + err.Error())
	}
	for first := 0; first == 0 || first < len(entries); first += tilesPerPage {
		s := shelf{name: "Your levels", note: "Drop a level file on the window to play it."}
		if len(entries) > tilesPerPage {
			s.name = fmt.Sprintf("Your levels, page %d", first/tilesPerPage+1)
		}
		for _, entry := range entries[first:min(len(entries), first+tilesPerPage)] {
			s.tiles = append(s.tiles, tile{name: entry.Name, file: entry.File, path: entry.Path})
		}
		c.shelves = append(c.shelves, s)
	}
	c.shelf = min(c.shelf, len(c.shelves)-1)
}

func (c *levelChooser) widgets() {
	if c.shelves == nil {
		c.stock()
	}
	u, shelves := &c.ui, c.shelves
	page := u.BeginPage(c.heading)
	s := shelves[c.shelf]
	var done, stars int
	if c.locks {
		done, stars = c.progress()
		u.Label(page.Header, counted(stars, "star")+" ", ui.Body, ui.End, c.theme.Muted)
	}
	if row := ui.CutTop(&page.Body, ui.Row); len(shelves) > 1 {
		c.shelf = (c.shelf + u.Chooser(row, "", s.name) + len(shelves)) % len(shelves)
	} else {
		u.Label(row, s.name, ui.Body, ui.Middle, c.theme.Text)
	}
	if len(s.tiles) == 0 {
		u.Paragraph(page.Body.Inset(ui.Row), "Levels that you draw in the editor appear here, and so do files that you put in "+c.store.Dirs().Levels, ui.Middle, c.theme.Muted)
	}
	rows := [...]quad.Rect{ui.CutTop(&page.Body, (page.Body.H-ui.Gap)/2), page.Body}
	for i, t := range s.tiles {
		c.tile(ui.Column(rows[i/tilesAcross], i%tilesAcross, tilesAcross), t, c.locks && t.stage != nil && t.stage.Number > done+stagesAhead)
	}
	if c.extra != nil && u.Primary(ui.CutRight(&page.Header, 20*ui.Gap), c.extraLabel) {
		c.extra()
	}
	c.endPage(page, s.note)
}

func (c *levelChooser) progress() (done, stars int) {
	for _, chapter := range c.campaign() {
		for _, stage := range chapter.Stages {
			won := c.store.Stars(store.LevelID(stage.ID))
			done, stars = done+min(1, won), stars+won
		}
	}
	return done, stars
}

func (c *levelChooser) tile(r quad.Rect, t tile, locked bool) {
	u := &c.ui
	if u.Card(r) && !locked {
		c.pick(t)
	}
	r = r.Inset(ui.Gap * 2 / 3)
	foot := ui.CutBottom(&r, ui.Wide+2)
	r.H += ui.Gap
	u.Label(ui.CutBottom(&r, ui.LineHeight), t.name, ui.Small, ui.Middle, c.theme.Text)
	r.Y, r.H = r.Y+1, r.H+2
	if t.file == nil {
		u.Label(r, "Needs mending", ui.Small, ui.Middle, c.theme.Muted)
		return
	}
	rules := t.file.Setup(choice.Choice{}, 0).Rules
	c.painter.Thumbnail(u.Pixels(r), t.file.Level, rules.Edges)
	switch {
	case locked:
		c.batch.Fill(u.Pixels(r.Inset(-2)), c.theme.Button.Fade(0.6))
		u.Icon(foot.Centre(), ui.LockIcon, c.theme.Muted)
		u.Explain("Finish earlier levels to open this one.")
		return
	case t.stage != nil:
		u.Stars(foot, c.store.Stars(store.LevelID(t.stage.ID)), c.theme.Muted)
	}
	if rules.Goal > 0 {
		u.Explain(fmt.Sprintf("Eat %d. %s", rules.Goal, rulesText(&rules)))
	} else {
		u.Explain(rulesText(&rules))
	}
}
