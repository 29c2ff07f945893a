package levels

import (
	"slices"
	"strconv"

	"snake/cmd/snake/internal/app/kit/feedback"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/storage/filelist"
	"snake/cmd/snake/internal/storage/safefile"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

// packPage shows the levels of a pack, which are played in order.
type packPage struct {
	screen.Base
	pack    *level.Pack
	levels  []own
	games   *attempt.Games
	desktop feedback.Desktop
	toasts  *feedback.Toasts
	remove  func() // nil unless the pack is among the player's levels
	page    int
}

// NewPack shows a pack that was opened as a file.
func NewPack(pack *level.Pack, games *attempt.Games, desktop feedback.Desktop, toasts *feedback.Toasts) screen.Screen {
	return newPack(pack, games, desktop, toasts)
}

func newPack(pack *level.Pack, games *attempt.Games, desktop feedback.Desktop, toasts *feedback.Toasts) *packPage {
	p := &packPage{pack: pack, games: games, desktop: desktop, toasts: toasts, levels: make([]own, len(pack.Levels))}
	for i, packed := range pack.Levels {
		if packed.File != nil {
			p.levels[i] = ownOf(packed.File)
		}
	}
	p.page = p.due() / ownPerPage
	return p
}

// due is the place of the first level that can be played and is not won, or else 0.
func (p *packPage) due() int {
	return max(0, slices.IndexFunc(p.levels, func(l own) bool { return l.file != nil && p.games.Store.Stars(l.ids[0]) == 0 }))
}

func (p *packPage) play(from int) screen.Next {
	files := p.pack.Playable(from)
	if len(files) == 0 {
		return screen.Stay()
	}
	return screen.Open(screen.Game{Plan: p.games.InOrder(files)})
}

func (p *packPage) Widgets(u *screen.Canvas) (next screen.Next) {
	page := u.BeginLongPage(words.Verbatim(p.pack.Title), ui.Reflow{Rows: 17})
	row := u.CutRow(&page.Body, 3)
	if u.Primary(row.At(0), u.Say("Play")) {
		next = p.play(p.due())
	}
	if u.Button(row.At(1), u.Say("Copy as text")) {
		p.desktop.Copy(p.pack.Text)
		p.toasts.ShowUntilNext(words.NewMessage("The pack is on the clipboard."))
	}
	if p.remove != nil && u.Button(row.At(2), u.Say("Delete")) {
		p.remove()
		return screen.Back()
	}
	pager, first := ui.CutBottom(&page.Body, ui.Row), p.page*ownPerPage
	for i := first; i < min(len(p.levels), first+ownPerPage); i++ {
		next = next.Or(p.card(u, place(u, page.Body, i-first, ownPerPage), i))
	}
	u.Pager(pager, &p.page, len(p.levels), ownPerPage)
	return u.FinishPage(page, u.Count("A pack of {n} level.", "A pack of {n} levels.", len(p.levels)), next)
}

// card names a bad level by its line, and leads to its problems.
func (p *packPage) card(u *screen.Canvas, r quad.Rect, index int) screen.Next {
	shown, packed := p.levels[index], &p.pack.Levels[index]
	if packed.File == nil {
		shown.name, shown.flaw = u.Say("Line {number}", words.Verbatim(strconv.Itoa(packed.Problems[0].Line))), "Needs mending"
	}
	_, foot, pressed := shown.card(u, r, standingHeight)
	shown.standing(u, foot, p.games.Store)
	switch {
	case !pressed:
		return screen.Stay()
	case packed.File == nil:
		return screen.Open(screen.Failure{Heading: "That level has problems", Cause: &level.Error{Path: p.pack.Title, Problems: packed.Problems}})
	}
	return p.play(index)
}

// packing puts some of the player's levels in order, as a new pack.
type packing struct {
	screen.Base
	own    *ownPage
	files  *filelist.FileList[own]
	chosen []filelist.Entry[own]
	title  string
	page   int
}

func newPacking(page *ownPage) screen.Screen {
	return &packing{own: page, files: listLevels(page.store, false)}
}

func (p *packing) Widgets(u *screen.Canvas) (next screen.Next) {
	page := u.BeginLongPage(u.Say("Make a pack"), ui.Reflow{Rows: 16})
	row := ui.CutTop(&page.Body, u.RowHeight(2))
	save := u.CutLast(&row, 27*ui.Gap, ui.Row)
	u.Field(row, u.Say("Name"), &p.title, level.MaxName)
	if u.Primary(save, u.Say("Save")) {
		next = p.save()
	}
	pager, entries := ui.CutBottom(&page.Body, ui.Row), p.files.View(p.page*ownPerPage, ownPerPage)
	for i := range entries {
		p.card(u, place(u, page.Body, i, ownPerPage), &entries[i])
	}
	u.Pager(pager, &p.page, len(p.files.Paths), ownPerPage)
	return u.FinishPage(page, u.Say("Press the levels in the order in which they are to be played."), next)
}

func (p *packing) card(u *screen.Canvas, r quad.Rect, entry *filelist.Entry[own]) {
	_, foot, pressed := ownTile(entry).card(u, r, standingHeight)
	at := slices.IndexFunc(p.chosen, func(e filelist.Entry[own]) bool { return e.Path == entry.Path })
	if at >= 0 {
		badge := quad.Around(foot.Centre(), ui.Row+ui.Gap, foot.H)
		u.Batch.Box(u.Pixels(badge), foot.H*u.Unit(), u.Theme.Accent)
		u.Label(badge, u.Number(at+1), ui.Small, ui.Middle, u.Theme.OnAccent)
	}
	switch {
	case pressed && at >= 0:
		p.chosen = slices.Delete(p.chosen, at, at+1)
	case pressed && entry.Thing.file != nil && entry.Thing.pack == nil && len(p.chosen) < level.MaxPack:
		p.chosen = append(p.chosen, *entry)
	}
}

func (p *packing) save() screen.Next {
	title := level.OneLine(p.title, level.MaxName)
	if title == "" || len(p.chosen) < 2 {
		p.own.toasts.ShowUntilNext(words.NewMessage("Type a name, and choose at least two levels."))
		return screen.Stay()
	}
	var files []*level.File
	for _, entry := range p.chosen {
		files = append(files, entry.Thing.file)
	}
	p.own.files.Add(safefile.Name(title, level.PackExtension), level.EncodePack(title, files), "Saved as {path}")
	return screen.Back()
}
