package attempt

import (
	"time"

	"snake/cmd/snake/internal/game/match"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/words"
	"snake/sim"
	"snake/sim/replay"
)

// saveEvery bounds the play that a crash or a power cut can cost.
const saveEvery = 3 * time.Second

// Attempt is one game, from its start to what it earns.
type Attempt struct {
	Plan
	Match  *match.Match
	Result Result

	games     *Games
	recorder  *replay.Recorder
	id        store.GameID
	table     store.Table
	sinceSave time.Duration
	toldFull  bool
	ended     bool

	restarted []*replay.Replay // a puzzle as it stood before each StartOver
	hinted    []store.Position
}

// Game is the game, to be read only.
func (a *Attempt) Game() *sim.Game { return a.recorder.Game() }

// Replay is the game so far.
func (a *Attempt) Replay() *replay.Replay { return a.recorder.Replay() }

// Played follows some time of play. It saves the game every few seconds, and
// reports whether it has ended, in which case all that it earned is kept.
func (a *Attempt) Played(elapsed time.Duration) (ended bool) {
	if a.sinceSave += elapsed; a.Game().Status() != sim.Playing && !a.ended {
		a.end()
		a.saveNextRound()
	} else if a.sinceSave >= saveEvery {
		a.Save()
	}
	if a.recorder.Full() && !a.toldFull && !a.ended {
		a.toldFull = true
		a.games.Notify(words.NewMessage("This game has outgrown the longest replay. If you leave it, it will go on from here."))
	}
	return a.ended
}

// Save lets the game be continued, and brings the file of --record up to date.
func (a *Attempt) Save() {
	a.sinceSave = 0
	if a.Game().Move() == 0 && a.Setup.Rules.Puzzle {
		a.saveAtStart()
	}
	if a.Game().Move() == 0 || a.ended {
		return
	}
	a.Match.EmptySlots()
	if a.games.record(a.Replay(), false); a.counts() {
		a.saveAs(a.Purpose, a.recorder)
	}
}

func (a *Attempt) saveAs(purpose store.Purpose, recorder *replay.Recorder) {
	a.games.Store.SaveGame(store.SavedGame{
		ID: a.id, Date: a.games.Now(), Purpose: purpose, Devices: deviceNames(a.Devices), Hinted: a.hinted,
		Score: recorder.Game().Snake(0).Score(), Replay: recorder.Replay(), Scoreless: scoreless(recorder.Game(), purpose),
	})
}

// scoreless reports whether a game holds nothing that a player would miss: no person has
// a point, no round is won, and it is not a puzzle or a level well under way.
func scoreless(game *sim.Game, purpose store.Purpose) bool {
	const puzzleUnderWay, levelUnderWay = 10, 30 * time.Second
	for seat := range sim.Seat(game.Rules().Players) {
		if game.Snake(seat).Score() > 0 {
			return false
		}
	}
	underWay := game.Setup().Level != nil && game.Elapsed() >= levelUnderWay || game.Rules().Puzzle && game.Move() >= puzzleUnderWay
	return !underWay && purpose.Wins == [sim.MaxSnakes]int{}
}

// Leave puts a game that has not ended by, to be continued.
func (a *Attempt) Leave() {
	if a.Match.Close(); !a.ended {
		a.Save()
		a.games.record(a.Replay(), true)
	}
}

// Restart gives the game up, with its score kept, and plans a fresh one. A person's
// unsolved puzzle takes StartOver instead.
func (a *Attempt) Restart() Plan {
	if !a.ended {
		a.end()
	}
	a.games.Store.DropGame(a.id)
	return a.again()
}

// again plans another try, or another match.
func (a *Attempt) again() Plan {
	p := a.Plan
	p.AtOnce = false
	p.Setup.Round, p.Purpose.Wins, p.match = 0, [sim.MaxSnakes]int{}, 0
	if p.Ghost == nil && p.Purpose.Daily == "" {
		p.Setup.Rules.Version = sim.CurrentVersion // A continued game may have had older rules.
	}
	if !p.sameSeed {
		p.Setup.Seed = a.games.NewSeed()
	}
	return p
}

// Next plans the next round of a match, or else another game.
func (a *Attempt) Next() Plan {
	if a.MatchGoesOn() {
		return a.nextRound()
	}
	return a.again()
}
