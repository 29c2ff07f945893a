package app

import (
	"errors"
	"fmt"
	"os"

	"snake/cmd/snake/internal/app/awards"
	"snake/cmd/snake/internal/app/calendar"
	"snake/cmd/snake/internal/app/editor"
	"snake/cmd/snake/internal/app/examine"
	"snake/cmd/snake/internal/app/gridplay"
	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/levels"
	"snake/cmd/snake/internal/app/library"
	"snake/cmd/snake/internal/app/lobby"
	"snake/cmd/snake/internal/app/menus"
	"snake/cmd/snake/internal/app/play"
	"snake/cmd/snake/internal/app/result"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/words"
)

// open builds the screen of a place, with the few things that it uses, or else
// the page that says why it cannot be opened.
func (a *App) open(place screen.Place) screen.Screen {
	switch place := place.(type) {
	case screen.Menu:
		return a.openMenu(place)
	case screen.Game:
		return a.openGame(place.Plan)
	case screen.SavedGame:
		return a.openSavedGame(place)
	case screen.Result:
		return result.New(place, result.Needs{Kinds: a.kinds, Preferences: a.prefs, Sounds: &a.sounds, Toasts: &a.toasts, Desktop: a.desktop})
	case screen.Network:
		return lobby.NewNetwork(place.Flags, a.lobbyNeeds())
	case screen.SharedRound:
		return gridplay.NewShared(place.Party, a.playNeeds())
	case screen.Replay:
		return a.openReplay(place.Run)
	case screen.Examination:
		return a.openExamination(place)
	case screen.LevelFile:
		return a.openLevel(level.Load(place.Path))
	case screen.DroppedFile:
		return a.openFile(place.Path)
	case screen.Pack:
		return levels.NewPack(place.Of, a.games, a.desktop, &a.toasts)
	case screen.Failure:
		return menus.NewFailure(place.Heading, place.Cause)
	case screen.Editor:
		return editorOrFailure(editor.New(place.Path, a.editorNeeds()))
	case screen.EditedCopy:
		return editor.NewCopy(place.Of, a.editorNeeds())
	case screen.RecoveredDraft:
		return editorOrFailure(editor.Recover(place.Draft, a.editorNeeds()))
	case screen.BoardPicker:
		return levels.NewBoardPicker(a.store, place.Picked)
	case screen.Child:
		return place.Screen
	}
	panic(fmt.Sprintf("%T has no screen", place))
}

func (a *App) openMenu(menu screen.Menu) screen.Screen {
	switch menu {
	case screen.Options:
		return menus.NewOptions(a.prefs, a.games)
	case screen.Twists:
		return menus.NewTwists(a.prefs, &a.controls, &a.toasts, a.games)
	case screen.Campaign:
		return levels.NewSeries(campaign.Levels, a.store)
	case screen.Arena:
		return menus.NewArena(a.prefs, a.games)
	case screen.Puzzles:
		return levels.NewSeries(campaign.Puzzles, a.store)
	case screen.Versus:
		return lobby.New(a.lobbyNeeds())
	case screen.Records:
		return library.NewRecords(a.libraryNeeds())
	case screen.Replays:
		return library.NewReplays(a.libraryNeeds())
	case screen.Daily:
		return calendar.New(a.games, a.desktop, &a.toasts)
	case screen.Awards:
		return awards.New(a.store, a.prefs)
	case screen.Wardrobe:
		return awards.NewWardrobe(a.store, a.prefs)
	case screen.SavedGames:
		return library.NewSavedGames(a.libraryNeeds())
	case screen.OwnLevels:
		return levels.NewOwn(a.games, a.desktop, &a.toasts)
	case screen.Settings:
		return menus.NewSettings(a.prefs, &a.sounds)
	case screen.Access:
		return menus.NewAccess(a.prefs)
	case screen.Keys:
		return menus.NewKeys(a.prefs, &a.controls)
	}
	panic(fmt.Sprintf("menu %d has no screen", menu))
}

func (a *App) versusBoard() *level.File {
	if a.prefs.Versus.Level == "" {
		return nil
	}
	if stage, ok := campaign.Levels.Find(a.prefs.Versus.Level); ok {
		return stage.File
	}
	board, err := campaign.Resolve(a.prefs.Versus.Level, a.store.Dirs().Levels)
	if err != nil || board.Gravity {
		a.toasts.Show(words.NewMessage("The last board of versus is gone, so this is an open field."))
		return nil
	}
	return board
}

func (a *App) lobbyNeeds() lobby.Needs {
	return lobby.Needs{
		Preferences: a.prefs, Controls: &a.controls, Sounds: &a.sounds, Toasts: &a.toasts, Games: a.games,
		Board: a.versusBoard, Network: a.network, Wake: a.wake,
	}
}

func (a *App) libraryNeeds() library.Needs {
	return library.Needs{Kinds: a.kinds, Store: a.store, Preferences: a.prefs, Desktop: a.desktop, Toasts: &a.toasts}
}

func (a *App) playNeeds() kind.Needs {
	return kind.Needs{Preferences: a.prefs, Controls: &a.controls, Sounds: &a.sounds, Now: a.games.Now, Newcomer: a.store.NoRecords}
}

func (a *App) openGame(plan attempt.Plan) screen.Screen {
	game, err := a.games.Start(plan)
	if err != nil {
		return menus.NewFailure("That game cannot be played", err)
	}
	return play.New(game, false, a.kinds, a.playNeeds())
}

func (a *App) openSavedGame(place screen.SavedGame) screen.Screen {
	check := attempt.NewCheck(place.Game)
	if !check.Running() && !place.GiveUp {
		return a.continueGame(check) // at once, so that the next key reaches it
	}
	return menus.NewChecking(check, func() screen.Next {
		if place.GiveUp {
			a.games.GiveUp(check)
			return screen.Back()
		}
		return screen.Replace(screen.Child{Screen: a.continueGame(check)})
	})
}

func (a *App) continueGame(check *attempt.Check) screen.Screen {
	game, err := a.games.Continue(check)
	if err != nil {
		return menus.NewFailure("That game cannot be continued", err)
	}
	return play.New(game, true, a.kinds, a.playNeeds())
}

func (a *App) editorNeeds() editor.Needs {
	return editor.Needs{Store: a.store, Games: a.games, Controls: &a.controls, Toasts: &a.toasts, Desktop: a.desktop}
}

func editorOrFailure(opened screen.Screen, err error) screen.Screen {
	if err != nil {
		return menus.NewFailure("That level will not open", err)
	}
	return opened
}

func (a *App) openReplay(run recording.Recording) screen.Screen {
	save := func(run recording.Recording) { a.store.SaveReplay(run, a.games.Now()) }
	viewer, err := play.NewViewer(run, play.ViewerNeeds{Kinds: a.kinds, Preferences: a.prefs, Sounds: &a.sounds, Toasts: &a.toasts, Save: save})
	if err != nil {
		return menus.NewFailure("That replay will not play", err)
	}
	return viewer
}

func (a *App) openExamination(place screen.Examination) screen.Screen {
	page, err := examine.New(place, examine.Needs{Kinds: a.kinds, Preferences: a.prefs, Desktop: a.desktop, Toasts: &a.toasts, Rivals: a.rivals})
	if err != nil {
		return menus.NewFailure("That replay will not play", err)
	}
	return page
}

func (a *App) openLevel(file *level.File, err error) screen.Screen {
	if err != nil {
		return menus.NewFailure("That level has problems", err)
	}
	return a.openGame(a.games.Free(choice.Choice{}, file))
}

func (a *App) openFile(path string) screen.Screen {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() { // a pipe would hold the window up
		return menus.NewFailure("That file will not open", fmt.Errorf("%s is not a file", path))
	}
	pack, err := level.LoadPack(path)
	switch {
	case err == nil:
		return a.open(screen.Pack{Of: pack})
	case !errors.Is(err, level.ErrNotPack):
		return menus.NewFailure("That file will not open", err)
	}
	run, file, err := launch.Open(path, a.store.Decode)
	if _, flawed := errors.AsType[*level.Error](err); err != nil && !flawed {
		return menus.NewFailure("That file will not open", err)
	}
	if run != nil {
		return a.openReplay(run)
	}
	return a.openLevel(file, err)
}

// firstPlace is where the flags lead, or nil for the title menu.
func (a *App) firstPlace(flags *launch.Launch) screen.Place {
	switch {
	case flags.Replay != nil:
		return screen.Replay{Run: flags.Replay}
	case flags.Pack != nil:
		return screen.Pack{Of: flags.Pack}
	case flags.Edit != "":
		return screen.Editor{Path: flags.Edit}
	case flags.Network != nil:
		return screen.Network{Flags: flags}
	case flags.Direct:
		return screen.Game{Plan: a.games.Launched(flags, &a.prefs.Settings)}
	}
	return nil
}
