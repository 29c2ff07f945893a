package play

import (
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/view/pieces"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// endDialog keeps clear of the crash. The record is safe before a name is
// asked for, and Enter always means the first button.
func (g *gameScreen) endDialog(u *screen.Canvas, s *shot) screen.Next {
	heading, text := g.soloVerdict(u)
	if g.attempt.Versus() {
		heading, text = g.roundVerdict(u)
	}
	top, box := s.notice(u, heading, text, 2)
	if stars := g.attempt.Result.Stars; stars > 0 && g.attempt.File.Par > 0 {
		u.Stars(ui.CutLeft(&top, 15*ui.Gap), stars, u.Theme.Muted)
	}
	if next := g.onwardRow(u, ui.CutTop(&box, ui.Row)); next.Close != screen.CloseNothing {
		return next
	}
	return g.recordRow(u, ui.CutTop(&box, ui.Row))
}

func (g *gameScreen) onwardRow(u *screen.Canvas, row quad.Rect) screen.Next {
	label, leave := u.Say("Play again"), u.Say("Menu")
	switch {
	case g.attempt.MatchGoesOn():
		label = u.Say("Next round")
	case g.attempt.Versus():
		label = u.Say("Rematch")
	case g.attempt.Trial:
		leave = u.Say("Editor")
	}
	back, button := ui.CutRight(&row, 16*ui.Gap), u.Primary
	if stage := g.attempt.Result.NextStage; stage != nil {
		if u.Primary(ui.CutLeft(&row, row.W/2), u.Say("Next level")) {
			return playInstead(attempt.Stage(*stage))
		}
		button = u.Button
	}
	if button(row, label) {
		return playInstead(g.attempt.Next())
	}
	if u.Button(back, leave) || u.Take(ui.Cancel) {
		return screen.Back()
	}
	return screen.Stay()
}

func (g *gameScreen) recordRow(u *screen.Canvas, row quad.Rect) screen.Next {
	best, raceable := g.attempt.Raceable()
	count := 2
	if raceable {
		count++
	}
	if g.attempt.Result.Rank > 0 && u.Field(ui.CutLeft(&row, 30*ui.Gap), u.Say("Name"), &g.name, settings.MaxName) {
		name := settings.CleanName(g.name)
		g.attempt.NameRecord(name)
		g.Preferences.Change(func(s *settings.Settings) { s.Name = name })
	}
	if u.Button(ui.Column(row, 0, count), u.Say("Watch")) {
		return screen.Open(screen.Replay{Run: g.attempt.Replay()})
	}
	label := u.Say("Save")
	if g.replaySaved {
		label = u.Say("Saved")
	}
	if u.Button(ui.Column(row, 1, count), label) && !g.replaySaved {
		g.replaySaved = true
		g.attempt.SaveReplay()
	}
	if raceable && u.Button(ui.Column(row, 2, count), u.Say("Race best")) {
		return playInstead(attempt.Race(best))
	}
	return screen.Stay()
}

func (g *gameScreen) soloVerdict(u *screen.Canvas) (heading, text words.Text) {
	s, goal := g.game.Snake(0), g.game.Rules().Goal
	switch {
	case s.Crash().Cause == sim.HitPiece:
		heading, text = u.Say("Game over"), u.Say(pieces.LookOf(g.game, s.Killer()).Killed)
	case g.game.Status() != sim.Won && s.Alive():
		heading, text = u.Say("Game over"), u.Say("A rival got there first.")
	case g.game.Status() != sim.Won:
		heading, text = u.Say("Game over"), u.Say(words.Crash(s.Crash().Cause))
	case g.game.Rules().Puzzle:
		return u.Say("Solved!"), u.Count("Solved in {n} move.", "Solved in {n} moves.", g.game.Move())
	case goal > 0 && s.Eaten() >= goal || g.game.Rules().Quest != "":
		heading, text = u.Say("Level complete!"), u.Say("Done in {time}.", u.Clock(g.game.Elapsed()))
	default:
		heading, text = u.Say("You win!"), u.Say("The board is full.")
	}
	text = u.Sentences(text, u.Say("Score: {score}.", u.Number(s.Score())))
	switch rank := g.attempt.Result.Rank; {
	case rank == 1:
		text = u.Sentences(text, u.Say("A new best!"))
	case rank > 1:
		text = u.Sentences(text, u.Say("Number {rank} in the top ten.", u.Number(rank)))
	}
	if g.attempt.Purpose.Daily != "" {
		text = u.OnLines(text, g.dailyText(u))
	}
	return heading, text
}

func (g *gameScreen) roundVerdict(u *screen.Canvas) (heading, text words.Text) {
	heading = u.Say("A draw")
	if winner, ok := g.game.Winner(); ok {
		heading = u.Say("{snake} wins the round", g.seatName(u, winner))
	}
	if champion, ok := g.attempt.Champion(); ok {
		heading = u.Say("{snake} wins the match!", g.seatName(u, champion))
	}
	for seat := range sim.Seat(g.game.Rules().Snakes()) {
		if wins := u.Say("{snake}:\u00a0{wins}", g.seatName(u, seat), u.Number(g.attempt.Result.Wins[seat])); seat == 0 {
			text = wins
		} else {
			text = u.Say("{standing},  {next}", text, wins)
		}
	}
	return heading, text
}

// seatName has a space that does not break, to keep a name on one line.
func (g *gameScreen) seatName(u *screen.Canvas, seat sim.Seat) words.Text {
	if int(seat) < g.attempt.People() {
		return u.Say("Player\u00a0{number}", u.Number(int(seat)+1))
	}
	return u.Say("Rival\u00a0{number}", u.Number(int(seat)+1))
}
