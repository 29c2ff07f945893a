package levels

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/storage/filelist"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/usertext"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

func ownTile(entry *filelist.Entry[own]) tile {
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
	return entry.Thing.tile
}

// own is a file of the player's: a level, or a pack. It is worked out as it is read, so that no frame has to.
type own struct {
	tile
	ids []store.LevelID // of its levels that can be played
}

func ownOf(file *level.File) own {
	return own{tileOf(file, file.World), []store.LevelID{attempt.OwnID(file)}}
}

// loadOwn shows a pack by its first level.
func loadOwn(path string) (own, error) {
	pack, err := level.LoadPack(path)
	if errors.Is(err, level.ErrNotPack) {
		file, err := level.Load(path)
		if err != nil {
			return own{}, err
		}
		return ownOf(file), nil
	}
	if err != nil {
		return own{}, err
	}
	o := own{tile: tile{flaw: "Needs mending"}}
	for _, file := range slices.Backward(pack.Playable(0)) {
		o.tile, o.ids = tileOf(file, file.World), append(o.ids, attempt.OwnID(file))
	}
	o.name, o.pack = words.Verbatim(pack.Title), pack
	return o, nil
}

// standing shows a level's stars, a tick if it is won and has no par, or how much of a pack is won.
func (o own) standing(u *screen.Canvas, r quad.Rect, kept *store.Store) {
	won := 0
	for _, id := range o.ids {
		won += min(1, kept.Stars(id))
	}
	switch {
	case o.file == nil:
	case o.pack != nil:
		u.Label(r, u.Say("{done} of {all}", u.Number(won), u.Number(len(o.ids))), ui.Small, ui.Middle, u.Theme.Muted)
	case o.file.Par > 0:
		u.Stars(r, kept.Stars(o.ids[0]), u.Theme.Muted)
	case won > 0:
		u.Icon(r.Centre(), ui.TickIcon, u.Theme.Text)
	}
}

const standingHeight = ui.Wide + 3

// ownPerPage is how many of the player's levels are in view, in two rows.
const ownPerPage = 8

// listLevels lists the player's levels, and with packs those too.
func listLevels(kept *store.Store, packs bool) *filelist.FileList[own] {
	listed := func(path string) bool {
		return level.HasExtension(path) || packs && strings.EqualFold(filepath.Ext(path), level.PackExtension)
	}
	return filelist.New(kept.Disk(), kept.Dirs().Levels, func(dir string) ([]string, error) { return usertext.Files(dir, listed) }, loadOwn)
}
