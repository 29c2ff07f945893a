package app

import (
	"fmt"
	"path/filepath"

	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/storage/store"
	"snake/sim"
	"snake/sim/replay"
)

// result is what came of a game.
type result struct {
	record store.RecordID
	rank   int // 0 outside the top ten
	stars  int
	name   string
	wins   [sim.MaxSnakes]int // in versus, with this round's
	kept   bool               // the player has saved the replay
}

// save lets the game be continued.
func (p *play) save() {
	p.sinceSave = 0
	if p.counts() && p.game().Move() > 0 {
		p.match.EmptySlots()
		p.saveAs(p.purpose, p.match.Recorder)
	}
}

func (p *play) saveAs(o store.Purpose, recorder *replay.Recorder) {
	p.store.SaveGame(store.SavedGame{
		ID: p.id, Date: p.world.Now(), Purpose: o,
		Score: recorder.Game().Snake(0).Score(), Replay: recorder.Replay(),
	})
}

func (p *play) leave() {
	if p.phase != ended {
		p.save()
		p.writeRecording()
	}
}

// writeRecording serves --record. Each game that has begun replaces the last.
func (p *play) writeRecording() {
	if p.launch.Record != "" && (p.game().Move() > 0 || !p.recorded) {
		p.recorded = true
		p.store.Export(p.launch.Record, p.match.Replay().Encode(), "")
	}
}

// conclude keeps all that a game has earned, whether it ended or was given up.
func (p *play) conclude() {
	game, run := p.game(), p.match.Replay()
	p.result = result{name: p.settings.Name, wins: p.purpose.Wins}
	if game.Move() == 0 {
		return
	}
	p.writeRecording()
	p.store.SetLastGame(run)
	if p.match.Full() {
		p.say("This game outgrew the longest replay, so only its start was kept.")
	}
	if winner, ok := game.Winner(); ok {
		p.result.wins[winner]++
	}
	if p.file != nil && !p.versus() {
		p.result.stars = p.file.Stars(game)
	}
	if !p.counts() || p.versus() {
		return
	}
	p.result.record, p.result.rank = p.store.AddRecord(p.purpose, p.settings.Name, p.world.Now(), run, game)
	if id := p.purpose.Campaign; id != "" {
		p.store.SetStars(id, p.result.stars)
	}
	// Racing an old day's ghost must not mend a broken streak.
	if day := p.purpose.Daily; day != "" && (p.ghost == nil || day == store.DayOf(p.world.Now())) {
		p.store.NoteDaily(day, game.Snake(0).Score())
	}
}

func (p *play) finish() {
	hadBest := p.best() > 0
	p.conclude()
	p.enter(ended)
	p.saveNextRound()
	winner, won := p.game().Winner()
	switch {
	case p.game().Status() == sim.Won || won && int(winner) < p.people():
		p.play(sound.Win)
		p.match.Effects.Cheer()
	case p.result.rank == 1 && hadBest:
		p.match.Effects.Cheer()
	}
}

// saveNextRound lets a match be continued between its rounds. With no round to
// come there is nothing to continue.
func (p *play) saveNextRound() {
	if next := nextRound(p.bout, p.result.wins); p.matchGoesOn() && p.counts() {
		if recorder, err := replay.Record(next.setup); err == nil {
			p.saveAs(next.purpose, recorder)
			return
		}
	}
	p.store.DropGame(p.id)
}

// champion is who has won the match, once this round is counted.
func (p *play) champion() (sim.Seat, bool) {
	for seat, wins := range p.result.wins {
		if wins >= max(1, p.purpose.FirstTo) {
			return sim.Seat(seat), true
		}
	}
	return 0, false
}

func (p *play) matchGoesOn() bool {
	_, decided := p.champion()
	return p.versus() && !decided
}

// playOn starts the next round of a match, or else another game.
func (p *play) playOn() {
	if !p.matchGoesOn() {
		p.replace(p.again(p.bout))
	} else if next := p.replace(nextRound(p.bout, p.result.wins)); next != nil {
		next.id = p.id
		next.enter(counting)
	}
}

// saveReplay puts a game among the player's replays, and says where.
func (a *App) saveReplay(run *replay.Replay) {
	name := fmt.Sprintf("%s-%s%s", run.Setup.Rules.Mode, a.world.Now().Format("2006-01-02-150405"), replay.Extension)
	path := filepath.Join(a.store.Dirs().Replays, name)
	a.store.Export(path, run.Encode(), "Saved as "+path)
}
