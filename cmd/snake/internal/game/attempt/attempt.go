package attempt

import (
	"time"

	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// saveEvery bounds the play that a crash or a power cut can cost.
const saveEvery = 3 * time.Second

// Attempt is one game of any kind, from its start to what it earns. Its screen makes the moves.
type Attempt struct {
	Plan
	recording.Recorder
	Terms  recording.Terms
	Result Result

	games     *Games
	id        store.GameID
	table     store.Table
	sinceSave time.Duration
	toldFull  bool
	ended     bool

	restarted []recording.Recorder  // a puzzle as it stood before each StartOver
	undone    []recording.Recording // as it stood before each Undo since the last move; nil where that took a restart back
	hinted    []store.Position
}

// Played follows some time of play. It saves the game every few seconds, and
// reports whether it has ended, in which case all that it earned is kept.
func (a *Attempt) Played(elapsed time.Duration) (ended bool) {
	a.sinceSave += elapsed
	if a.Outcome().Ended() && !a.ended {
		a.end()
		a.saveNextRound()
	} else if a.sinceSave >= saveEvery {
		a.Save()
	}
	if a.Full() && !a.toldFull && !a.ended {
		a.toldFull = true
		a.games.Notify(words.NewMessage("This game has outgrown the longest replay. If you leave it, it will go on from here."))
	}
	return a.ended
}

// Assist moves the game, for good, to the top ten of those that were played with help.
func (a *Attempt) Assist() {
	if !a.Purpose.Assisted && !a.Terms.Versus && !a.Terms.Puzzle {
		a.Purpose.Assisted = true
		a.table = store.TableOf(a.Setup, a.Purpose)
	}
}

// Save lets the game be continued, and brings the file of --record up to date.
func (a *Attempt) Save() {
	a.sinceSave = 0
	switch begun := a.Outcome().Moves > 0; {
	case !begun && a.Terms.Puzzle:
		a.saveAtStart()
	case begun && !a.ended:
		a.games.record(a.Recording(), false)
		a.saveAs(a.Purpose, a.Recorder)
	}
}

func (a *Attempt) saveAs(purpose store.Purpose, game recording.Recorder) {
	if !a.counts() {
		return
	}
	outcome, run := game.Outcome(), game.Recording
	if saver, ok := game.(recording.Saver); ok {
		run = saver.Saved
	}
	a.games.Store.SaveGame(store.SavedGame{
		ID: a.id, Date: a.games.Now(), Purpose: purpose, Devices: deviceNames(a.Devices), Hinted: a.hinted,
		Score: outcome.Scores[0], Replay: run(), Scoreless: scoreless(outcome, purpose),
	})
}

// scoreless reports whether a game holds nothing that a player would miss: no person has
// a point, no round is won, and it is no puzzle with a move made, nor a level well under way.
func scoreless(o recording.Outcome, purpose store.Purpose) bool {
	const levelUnderWay = 30 * time.Second
	underWay := o.Level != nil && o.Time >= levelUnderWay || o.Puzzle && o.Moves > 0
	return o.Score == 0 && !underWay && purpose.Wins == [sim.MaxSnakes]int{}
}

// Leave puts a game that has not ended by, to be continued.
func (a *Attempt) Leave() {
	if !a.ended {
		a.Save()
		a.games.record(a.Recording(), true)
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

// again plans another try, or another match. A race and a daily keep even their version of the rules.
func (a *Attempt) again() Plan {
	p, seed := a.Plan, a.Terms.Seed
	p.AtOnce, p.Purpose.Wins, p.match = a.Terms.Continuous, [sim.MaxSnakes]int{}, 0
	if !p.sameSeed {
		seed = a.games.NewSeed()
	}
	if p.Ghost == nil && p.Purpose.Daily == "" {
		p.Setup = p.Setup.With(seed, 0)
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
