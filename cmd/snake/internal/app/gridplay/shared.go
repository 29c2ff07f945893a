package gridplay

import (
	"time"

	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/lan"
	"snake/cmd/snake/internal/game/match"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// shared is a round over the network. Nothing pauses it.
type shared struct {
	screen.Base
	kind.Needs
	party *player.Party
	round *lan.Round
	world display.World

	effects   scene.Effects
	announcer announcer
	news      news
	steering  steering
	count     int // the beats to wait
	sinceEnd  time.Duration
	leaving   bool
	skipping  bool
}

// NewShared shows the round that a party is playing.
func NewShared(party *player.Party, needs kind.Needs) screen.Screen {
	setup := party.Current.Game().Setup()
	s := &shared{Needs: needs, party: party, round: party.Current, announcer: announcer{sounds: needs.Sounds}}
	s.world = needs.Preferences.WorldOf(setup.Level, setup.Rules.Mode)
	s.steering = steering{prefs: needs.Preferences, press: s.round.Press}
	// Sparks and sounds cannot be taken back, so they wait for the host.
	s.round.OnMove = func() {
		s.news.note(s.round.Game())
		if !s.skipping || s.round.Game().Status() != sim.Playing {
			s.announcer.move(s.round.Game())
			s.effects.Note(s.round.Game())
		}
	}
	return s
}

func (s *shared) Leave() { s.round.OnMove = nil }

func (s *shared) Handle(c player.Command) (screen.Next, bool) {
	switch {
	case c.Kind == input.FileDropped:
	case !c.IsPress() || s.leaving:
		return screen.Stay(), false
	case c.Nav == ui.Cancel || c.IsButton(input.PadStart):
		s.askToLeave()
	case (c.Nav == ui.Confirm || c.Kind == input.SwitchTapped) && s.canSkip():
		s.skip()
	case c.Kind == input.SwitchTapped && s.Steers():
		s.steering.tap(s.round.Shown(), s.round.Seat)
	case c.Turn == sim.NoTurn:
		return screen.Stay(), false
	case !c.Repeat:
		s.round.Press(turnOf(c.Turn, s.Preferences))
	}
	return screen.Stay(), true
}

func (s *shared) Steers() bool { return s.round.Playing && !s.leaving }

func (s *shared) skip() {
	s.party.Host.Skip()
	s.skipping = true
}

// canSkip leaves it to the host, since all see the same round.
func (s *shared) canSkip() bool {
	return s.party.Host != nil && s.party.Playing() && match.OnlyRivalsLeft(s.round.Game())
}

func (s *shared) askToLeave() {
	s.leaving = true
	s.Focus().Set(0)
}

func (s *shared) Advance(elapsed time.Duration) (screen.Next, bool) {
	s.news.advance(elapsed)
	begun := s.party.Advance(elapsed)
	switch {
	case begun:
		return screen.Replace(screen.SharedRound{Party: s.party}), true
	case s.party.CalledOff():
		return screen.Back(), true
	case s.party.Ended != nil:
		s.sinceEnd += elapsed
		if s.sinceEnd >= kind.Settling {
			return screen.Replace(screen.Result{Of: s.party.Ended, Party: s.party}), true
		}
	case s.party.Trouble() != "":
		return screen.Back(), true
	}
	s.effects.Advance(min(elapsed, screen.LongestCatchUp))
	s.countDown()
	if s.Steers() && s.count == 0 {
		s.steering.follow(s.round.Shown(), s.round.Seat)
	}
	return screen.Stay(), true
}

func (s *shared) countDown() {
	const beats = 3
	count := int((s.round.Wait()*beats + lan.CountIn - 1) / lan.CountIn)
	if count != s.count && count > 0 {
		s.Sounds.Play(sound.Count)
	} else if count != s.count {
		s.Sounds.Play(sound.Go)
	}
	s.count = count
}

func (s *shared) shot(u *screen.Canvas) shot {
	m := scene.Still(s.round.Shown())
	m.Phase, m.Effects, m.Own, m.Marked = s.round.Phase(), &s.effects, s.round.Seat, s.count > 0
	m.Pinned[m.Own] = s.round.Playing
	follows := s.round.Playing && m.Game.Snake(m.Own).Alive()
	return shot{view: u.ViewOf(u.BoardRoom(kind.FooterHeight), &m, follows), moment: m}
}

func (s *shared) Area(u *screen.Canvas) quad.Rect               { return s.shot(u).view.Area }
func (s *shared) Hides(u *screen.Canvas, box quad.Rect) float32 { return s.shot(u).hides(u, box) }

func (s *shared) Paint(u *screen.Canvas) {
	u.Painter.Lineup = s.party.Roster.Lineup
	s.Sounds.Music = s.shot(u).paint(u, s.world)
}

func (s *shared) Widgets(u *screen.Canvas) screen.Next {
	bar, below := u.Bars(s.Area(u))
	button := ui.CutRight(&bar, ui.Row)
	ink, clicked := u.Tool(button, false)
	u.Icon(button.Centre(), ui.LeftIcon, ink)
	if clicked {
		s.askToLeave()
	}
	plate, you := u.BeginPlate(bar), u.Say("Watching")
	scoreboard(u, &bar, s.round.Game(), &s.round.Wins)
	plate.Fit(&u.UI, bar)
	if s.round.Playing {
		you = u.Say("You are snake {number}", u.Number(int(s.round.Seat)+1))
	}
	u.PlatedLabel(bar, you, ui.Body, ui.End)
	if s.canSkip() && !s.leaving && u.Clicked(s.Area(u)) {
		s.skip()
	}
	if s.Steers() {
		s.steering.aim(u, s.shot(u))
	}
	switch {
	case s.leaving:
		return s.leaveDialog(u)
	case s.count > 0:
		box := kind.Dialog(u, s, max(u.Width(you, ui.Body), 100), float32(ui.Display)+2*ui.LineHeight+ui.Wide)
		u.Label(ui.CutTop(&box, float32(ui.Display)), u.Number(s.count), ui.Display, ui.Middle, u.Theme.Text)
		u.Label(ui.CutTop(&box, ui.LineHeight), you, ui.Body, ui.Middle, u.Theme.Text)
		if s.round.Playing {
			u.Painter.Swatch(u.Pixels(quad.Around(box.Centre(), 90, ui.Margin)), s.round.Seat)
		}
	case s.party.OffersSeat():
		s.offerSeat(u)
	case s.canSkip():
		s.news.show(u, below, s.round.Game(), &s.party.Roster, u.Say("Enter skips to the result"))
	default:
		s.news.show(u, below, s.round.Game(), &s.party.Roster, words.Text{})
	}
	return screen.Stay()
}

// offerSeat stands at the foot of the window, where it hides little of the game.
func (s *shared) offerSeat(u *screen.Canvas) {
	window, label := u.Window().Inset(ui.Gap), u.Say("Take the free seat")
	foot := ui.CutBottom(&window, ui.Row)
	if u.Primary(quad.Around(foot.Centre(), u.Width(label, ui.Body)+2*ui.Margin, foot.H), label) {
		s.party.TakeSeat()
	}
}

func (s *shared) leaveDialog(u *screen.Canvas) screen.Next {
	text := u.Say("If you leave, a bot steers your snake.")
	if s.party.Host != nil {
		text = u.Say("If you leave, the game ends for everyone.")
	}
	box := kind.Notice(u, s, u.Say("The game goes on"), text, u.RowHeight(3))
	row := u.CutRow(&box, 3)
	switch {
	case u.Primary(row.At(0), u.Say("Stay")) || u.Take(ui.Cancel):
		s.leaving = false
	case u.Button(row.At(1), u.Say("Lobby")):
		return screen.Back()
	case u.Button(row.At(2), u.Say("Leave")):
		return screen.Home()
	}
	return screen.Stay()
}

func (s *shared) Title(w *words.Writer) words.Text {
	return w.Say("Snake - Score: {score}", w.Number(s.round.Game().Snake(s.round.Seat).Score()))
}
