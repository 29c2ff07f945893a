package levels

import (
	"slices"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/storage/filelist"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

// picker offers built-in levels a chapter to a page, and then perhaps the player's own.
type picker struct {
	screen.Base
	heading words.Phrase
	pages   [][]campaign.Stage
	files   *filelist.FileList[own] // nil without them
	page    int

	pickStage func(*campaign.Stage) screen.Next
	picked    func(*level.File, string) // one of the player's own, or nil for an open field
}

func newPicker(heading words.Phrase, all ...campaign.Series) *picker {
	p := &picker{heading: heading}
	for _, series := range all {
		p.pages = slices.AppendSeq(p.pages, slices.Chunk(series.Stages(), series.PerChapter()))
	}
	return p
}

// NewBoardPicker is the screen of a screen.BoardPicker.
func NewBoardPicker(kept *store.Store, picked func(*level.File, string)) screen.Screen {
	p := newPicker("Pick a board", campaign.Levels)
	p.files, p.picked = listLevels(kept, false), picked
	p.pickStage = func(stage *campaign.Stage) screen.Next {
		picked(stage.File, string(stage.ID))
		return screen.Back()
	}
	return p
}

// newCopyPicker leads to the editor.
func newCopyPicker() screen.Screen {
	p := newPicker("Pick a level to copy", campaign.Levels, campaign.Puzzles, campaign.Gravity)
	p.pickStage = func(stage *campaign.Stage) screen.Next {
		file := *stage.File
		file.World = stage.World()
		return screen.Replace(screen.EditedCopy{Of: &file})
	}
	return p
}

func (p *picker) Widgets(u *screen.Canvas) (next screen.Next) {
	narrow := ui.Reflow{Rows: 15}
	if p.picked != nil {
		narrow.Actions++
	}
	page, pages, ownAt := u.BeginLongPage(u.Say(p.heading), narrow), len(p.pages), p.page-len(p.pages)
	if p.files != nil {
		pages += (len(p.files.Paths) + ownPerPage - 1) / ownPerPage
	}
	row := ui.CutTop(&page.Body, ui.Row)
	if ownAt >= 0 {
		p.page += u.Chooser(row, words.Text{}, u.Say("My levels, page {page}", u.Number(ownAt+1)))
		next = p.ownTiles(u, page.Body, ownAt)
	} else {
		stages := p.pages[p.page]
		p.page += u.Chooser(row, words.Text{}, u.Say(stages[0].Series.Chapters()[stages[0].Chapter()].Name))
		for i := range stages {
			if _, _, pressed := stageTile(u, &stages[i]).card(u, place(u, page.Body, i, len(stages)), 0); pressed {
				next = p.pickStage(&stages[i])
			}
		}
	}
	p.page = (p.page + pages) % pages
	if p.picked != nil && u.Primary(page.Action(20*ui.Gap), u.Say("Open field")) {
		p.picked(nil, "")
		next = screen.Back()
	}
	return u.FinishPage(page, words.Text{}, next)
}

func (p *picker) ownTiles(u *screen.Canvas, body quad.Rect, page int) (next screen.Next) {
	entries := p.files.View(page*ownPerPage, ownPerPage)
	for i := range entries {
		switch _, _, pressed := ownTile(&entries[i]).card(u, place(u, body, i, ownPerPage), 0); {
		case !pressed || !entries[i].Ready:
		case entries[i].Err != nil:
			next = screen.Open(screen.LevelFile{Path: entries[i].Path}) // which says what is wrong with it
		case entries[i].Thing.side != nil || entries[i].Thing.pack != nil:
			next = screen.Open(screen.DroppedFile{Path: entries[i].Path}) // It is no board, but it can be played.
		default:
			p.picked(entries[i].Thing.file, entries[i].Path)
			next = screen.Back()
		}
	}
	return next
}
