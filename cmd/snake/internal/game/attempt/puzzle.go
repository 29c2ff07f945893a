package attempt

import (
	"snake/sim/replay"
)

// StartOver puts a puzzle back to its start, as a step that Undo takes back.
// It reports whether there was a move to take back. The Game is then another.
func (a *Attempt) StartOver() bool {
	if a.Game().Move() == 0 {
		return false
	}
	fresh, err := replay.Record(a.Setup)
	if err != nil {
		return false
	}
	a.restarted = append(a.restarted, a.Replay())
	a.switchTo(fresh)
	return true
}

// Undo takes back a puzzle's last move, or at its start the restart that led
// there. It reports whether there was either. The Game may then be another.
func (a *Attempt) Undo() bool {
	if a.Match.Undo() {
		return true
	}
	last := len(a.restarted) - 1
	if last < 0 {
		return false
	}
	earlier, err := replay.Resume(a.restarted[last])
	if err != nil {
		return false
	}
	a.restarted = a.restarted[:last]
	a.switchTo(earlier)
	return true
}

// JustRestarted reports whether the next Undo would take a restart back.
func (a *Attempt) JustRestarted() bool { return a.Game().Move() == 0 && len(a.restarted) > 0 }

func (a *Attempt) switchTo(recorder *replay.Recorder) {
	onMove := a.Match.OnMove
	a.Match.Close()
	a.play(recorder)
	a.Match.OnMove = onMove
}

// saveAtStart saves a puzzle that has no move. Just after a restart that is the
// try before it, since the restart may have been a slip.
func (a *Attempt) saveAtStart() {
	if !a.JustRestarted() || !a.counts() {
		a.games.Store.DropGame(a.id)
		return
	}
	earlier, err := replay.Resume(a.restarted[len(a.restarted)-1])
	if err == nil {
		a.saveAs(a.Purpose, earlier)
	}
}
