package app

import (
	"fmt"

	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
	"snake/sim"
)

// endDialog keeps clear of the crash. The record is safe before a name is
// asked for, and Enter always means the first button.
func (p *play) endDialog(s *sight) {
	heading, text := p.soloVerdict()
	if p.versus() {
		heading, text = p.roundVerdict()
	}
	top, box := p.notice(s, heading, text, 2)
	if p.result.stars > 0 && p.file.Par > 0 {
		p.ui.Stars(ui.CutLeft(&top, 15*ui.Gap), p.result.stars, p.theme.Muted)
	}
	if p.onwardRow(ui.CutTop(&box, ui.Row)) {
		p.keepsakeRow(ui.CutTop(&box, ui.Row))
	}
}

// onwardRow reports whether the player is still on this screen.
func (p *play) onwardRow(row quad.Rect) bool {
	u, label, leave := &p.ui, "Play again", "Menu"
	switch {
	case p.matchGoesOn():
		label = "Next round"
	case p.versus():
		label = "Rematch"
	case p.trial:
		leave = "Editor"
	}
	back, button := ui.CutRight(&row, 16*ui.Gap), u.Primary
	if next, ok := p.stageAfter(p.purpose.Campaign, 1); ok && p.result.stars > 0 {
		if u.Primary(ui.CutLeft(&row, row.W/2), "Next level") {
			p.replace(stageBout(next))
		}
		button = u.Button
	}
	if button(row, label) {
		p.playOn()
	}
	if u.Button(back, leave) || u.Take(ui.Cancel) {
		p.pop()
	}
	return p.top() == screen(p)
}

func (p *play) keepsakeRow(row quad.Rect) {
	u := &p.ui
	best, raceable := p.raceable()
	count := 2
	if raceable {
		count++
	}
	if p.result.rank > 0 {
		if u.Field(ui.CutLeft(&row, 30*ui.Gap), "Name", &p.result.name, settings.MaxName) {
			name := settings.CleanName(p.result.name)
			p.store.RenameRecord(p.result.record, name)
			p.change(func(s *settings.Settings) { s.Name = name })
		}
	}
	if u.Button(ui.Column(row, 0, count), "Watch") {
		p.watchReplay(p.match.Replay())
	}
	label := "Save"
	if p.result.kept {
		label = "Saved"
	}
	if u.Button(ui.Column(row, 1, count), label) && !p.result.kept {
		p.result.kept = true
		p.saveReplay(p.match.Replay())
	}
	if raceable && u.Button(ui.Column(row, 2, count), "Race best") {
		p.replace(p.raceBout(best))
	}
}

func (p *play) soloVerdict() (heading, text string) {
	game := p.game()
	s := game.Snake(0)
	heading, text = "Game over", causeText(s.Crash().Cause)
	switch {
	case game.Status() != sim.Won:
	case game.Rules().Goal > 0 && s.Eaten() >= game.Rules().Goal:
		heading, text = "Level complete!", fmt.Sprintf("Done in %s.", p.ui.Clock(game.Elapsed()))
	default:
		heading, text = "You win!", "The board is full."
	}
	text += fmt.Sprintf(" Score: %d.", s.Score())
	switch rank := p.result.rank; {
	case rank == 1:
		text += " A new best!"
	case rank > 1:
		text += fmt.Sprintf(" Number %d in the top ten.", rank)
	}
	if p.purpose.Daily != "" {
		text += "\n" + p.dailyText()
	}
	return heading, text
}

func (p *play) roundVerdict() (heading, text string) {
	heading = "A draw"
	if winner, ok := p.game().Winner(); ok {
		heading = p.seatName(winner) + " wins the round"
	}
	if champion, ok := p.champion(); ok {
		heading = p.seatName(champion) + " wins the match!"
	}
	for seat := range p.game().Seats() {
		if seat > 0 {
			text += ",  "
		}
		text += fmt.Sprintf("%s:\u00a0%d", p.seatName(seat), p.result.wins[seat])
	}
	return heading, text
}

// seatName has a space that does not break, to keep a name on one line.
func (p *play) seatName(seat sim.Seat) string {
	if int(seat) < p.people() {
		return fmt.Sprintf("Player\u00a0%d", seat+1)
	}
	return fmt.Sprintf("Rival\u00a0%d", seat+1)
}
