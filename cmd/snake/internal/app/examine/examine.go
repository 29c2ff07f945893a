// Package examine is the page that asks why a snake moved as it did, at one turn of a replay.
package examine

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"time"

	"snake/cmd/snake/internal/app/kit/feedback"
	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/background"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/game/inquiry"
	"snake/cmd/snake/internal/game/rival"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// Needs is what the page uses beside the replay.
type Needs struct {
	Kinds       kind.Kinds
	Preferences *player.Preferences
	Desktop     feedback.Desktop
	Toasts      *feedback.Toasts
	Rivals      rival.List // of the command line
}

type page struct {
	screen.Base
	Needs
	run    recording.Recording
	marks  []int
	roster player.Roster

	move    int
	seat    sim.Seat
	turn    inquiry.Turn
	picture kind.Picture
	expert  inquiry.Answer
	asked   *background.Job[inquiry.Answer] // nil until the player asks
}

// New opens a replay after so many moves, or before its last if that is the end.
// It begins with the bot that the command line names, or else with any bot.
func New(place screen.Examination, needs Needs) (screen.Screen, error) {
	terms := place.Run.Setup().Terms()
	p := &page{Needs: needs, run: place.Run, marks: inquiry.Marks(place.Run), roster: player.RosterOf(nil, terms.People)}
	p.roster.NameRivals(terms.Names)
	p.seat = sim.Seat(max(0, slices.IndexFunc(terms.Names[:], func(name string) bool { return name != "" })))
	for _, bot := range slices.Backward(needs.Rivals) {
		if seat := slices.Index(terms.Names[:], bot.String()); seat >= 0 {
			p.seat = sim.Seat(seat)
		}
	}
	return p, p.goTo(place.Move)
}

func (p *page) goTo(move int) error {
	p.move = max(0, min(move, p.run.Moves()-1))
	turn, err := inquiry.At(p.run, p.move)
	if err != nil {
		return err
	}
	terms := p.run.Setup().Terms()
	p.turn, p.picture = turn, p.Kinds.Still(turn.State(), p.Preferences.WorldOf(terms.Level, terms.Mode))
	p.choose(0)
	return nil
}

// choose steps to another living snake, or with 0 stays if it can.
func (p *page) choose(step int) {
	now := p.turn.State().Outcome()
	for range now.Snakes {
		p.seat = sim.Seat((int(p.seat) + step + now.Snakes) % now.Snakes)
		if !now.Fates[p.seat].Out {
			break
		}
		step = cmp.Or(step, 1)
	}
	p.asked.Cancel()
	p.asked, p.expert = nil, p.turn.Expert(p.seat)
}

func (p *page) Advance(time.Duration) (screen.Next, bool) {
	return screen.Stay(), p.asked.Running()
}

func (p *page) Leave() { p.asked.Cancel() }

func (p *page) Widgets(u *screen.Canvas) screen.Next {
	sheet := u.BeginLongPage(u.Say("Examine"), ui.Reflow{Rows: 18, Actions: 2})
	if p.expert.Doomed && u.Button(sheet.Action(22*ui.Gap), u.Say("Last chance")) {
		p.toLastChance()
	}
	if len(p.marks) > 0 && u.Button(sheet.Action(28*ui.Gap), u.Say("Next late or garbled")) {
		p.toNextMark()
	}
	board := u.CutFirst(&sheet.Body, sheet.Body.W*0.5, ui.Rows(8))
	step := u.Chooser(ui.CutBottom(&board, ui.Row), u.Say("Turn"), u.Number(p.turn.Number()))
	if step != 0 {
		p.show(p.move + step)
	}
	u.Painter.Lineup = p.roster.Lineup
	p.board(u, board)
	who := ui.CutTop(&sheet.Body, ui.Row)
	u.Painter.Swatch(u.Pixels(quad.Around(ui.CutLeft(&who, ui.Row).Centre(), ui.Row-ui.Gap, ui.Wide)), p.seat)
	step = u.Chooser(who, words.Text{}, p.roster.Name(&u.Writer, p.seat))
	if step != 0 {
		p.choose(step)
	}
	buttons := u.Cells(ui.CutBottom(&sheet.Body, ui.Rows(4)-ui.Wide), 4, 1)
	p.answers(u, sheet.Body)
	return u.FinishPage(sheet, p.note(u), p.buttons(u, buttons))
}

func (p *page) board(u *screen.Canvas, r quad.Rect) {
	caption := ui.CutBottom(&r, ui.LineHeight)
	p.picture.Thumbnail(u, r)
	if indicator, ok := p.picture.(kind.Indicator); ok {
		played := p.turn.Played(p.seat)
		u.Label(caption, indicator.Indicate(u, r, p.seat, played.Move), ui.Small, ui.Middle, u.Theme.Text)
	}
}

// toLastChance goes back until the expert sees a way to live. It cannot look further ahead than so many turns.
func (p *page) toLastChance() {
	const furthest = 50
	for back := 0; back < furthest && p.expert.Doomed && p.move > 0; back++ {
		p.show(p.move - 1)
	}
}

func (p *page) show(move int) {
	err := p.goTo(move)
	if err != nil {
		p.Toasts.Show(words.NewMessage("The replay diverges at move {move}.", words.Verbatim(strconv.Itoa(move))))
	}
}

// toNextMark goes round from the last to the first, and chooses the snake that had the fault.
func (p *page) toNextMark() {
	later, _ := slices.BinarySearch(p.marks, p.move+1)
	p.show(p.marks[later%len(p.marks)])
	for range p.run.Setup().Terms().Snakes {
		played := p.turn.Played(p.seat)
		if played.Fault != "" {
			return
		}
		p.choose(1)
	}
}

func (p *page) note(u *screen.Canvas) words.Text {
	_, found := p.turn.BotOf(p.seat, p.Rivals)
	switch {
	case p.expert.Doomed:
		return u.Say("From here, every move can be beaten.")
	case !found:
		return u.Say("To ask a bot, open the replay with --rival.")
	}
	return words.Text{}
}

func (p *page) buttons(u *screen.Canvas, cells ui.Cells) screen.Next {
	if u.Button(cells.At(1), u.Say("Copy request")) {
		p.Desktop.Copy(string(p.turn.Sent(p.seat)))
		p.Toasts.Answer(words.NewMessage("The request is on the clipboard."))
	}
	bot, found := p.turn.BotOf(p.seat, p.Rivals)
	if found && u.Button(cells.At(0), u.Say("Ask the bot")) && !p.asked.Running() {
		turn, seat := p.turn, p.seat
		p.asked = background.Begin(func(ctx context.Context) (inquiry.Answer, error) { return turn.Ask(ctx, bot, seat), nil })
	}
	for i, label := range [...]words.Phrase{"Watch it play on", "Play on yourself"} {
		plan, offered := p.turn.Onward(p.seat, p.Rivals, i == 1)
		if offered && u.Button(cells.At(2+i), u.Say(label)) {
			return screen.Open(screen.Game{Plan: plan})
		}
	}
	return screen.Stay()
}
