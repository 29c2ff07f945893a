package menus

import (
	"slices"

	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

type accessPage struct {
	screen.Base
	prefs *player.Preferences
}

// NewAccess holds all that lets more people play.
func NewAccess(prefs *player.Preferences) screen.Screen { return &accessPage{prefs: prefs} }

func (p *accessPage) Widgets(u *screen.Canvas) screen.Next {
	page := u.BeginLongPage(u.Say("Accessibility"), ui.Reflow{Rows: 13})
	body := &page.Body
	p.size(u, ui.CutTop(body, ui.Row))
	p.steering(u, body)
	row := u.CutRow(body, 2)
	toggle(u, row.At(0), p.prefs, "Step by step", "A game that you play alone moves once for each press.", func(s *settings.Settings) *bool { return &s.Step })
	toggle(u, row.At(1), p.prefs, "Slow near a crash", "The game slows down when the next move would crash.", func(s *settings.Settings) *bool { return &s.SlowAssist })
	row = u.CutRow(body, 2)
	toggle(u, row.At(0), p.prefs, "Two-key steering", "Left and right turn the snake, as the snake sees them.", func(s *settings.Settings) *bool { return &s.TwoKeys })
	toggle(u, row.At(1), p.prefs, "On-screen keyboard", "It appears when a pointer or a gamepad presses a text field.", func(s *settings.Settings) *bool { return &s.ScreenKeyboard })
	row = u.CutRow(body, 2)
	p.contrast(u, row.At(0))
	toggle(u, row.At(1), p.prefs, "Reduced motion", "No shaking, sparks or moving scenery.", func(s *settings.Settings) *bool { return &s.ReducedMotion })
	return u.FinishPage(page, u.Say("Assisted games earn stars, and have top tens of their own."), screen.Stay())
}

func (p *accessPage) size(u *screen.Canvas, r quad.Rect) {
	now := p.prefs.InterfaceScale
	step := u.Chooser(r, u.Say("Text size"), u.Say("{size}%", u.Number(now)))
	u.Explain(u.Say("Text and buttons grow as far as the window allows."))
	if step != 0 {
		next := ui.Climb([]int{settings.MinInterfaceScale, 90, 100, 110, 125, 150, 175, settings.MaxInterfaceScale}, now, step)
		p.prefs.Change(func(s *settings.Settings) { s.InterfaceScale = next })
	}
}

func (p *accessPage) steering(u *screen.Canvas, body *quad.Rect) {
	styles := input.Styles()
	chosen := slices.Index(styles, p.prefs.Steering)
	u.Tabs(u.CutRow(body, len(styles)), &chosen, "Keys or pad", "Pointer", "One switch")
	if style := styles[chosen]; style != p.prefs.Steering {
		p.prefs.Change(func(s *settings.Settings) { s.Steering = style })
	}
	help := [...]words.Phrase{
		"A click or a held button on the board also turns the snake towards it.",
		"The snake follows the pointer. In a puzzle, rest it on an arrow.",
		"Space, Enter, a click or A chooses, and a long press goes back. Hold it for three seconds on the title to turn this on or off.",
	}[chosen]
	u.Caption(ui.CutTop(body, max(2*ui.LineHeight, u.Height(u.Say(help), body.W))), u.Say(help), ui.Middle, u.Theme.Text)

	now := p.prefs.ScanMillis
	step := u.Chooser(ui.CutTop(body, ui.Row), u.Say("Scan time"), u.Say("{seconds} s", u.Tenths(now/100)))
	u.Explain(u.Say("How long the one switch offers each choice."))
	if step != 0 {
		next := ui.Climb([]int{settings.MinScanMillis, 500, 700, 1000, 1500, 2000, 3000, settings.MaxScanMillis}, now, step)
		tooSudden := step > 0 != (next > now) // Going round from the slowest to the fastest would leave its player behind.
		if !tooSudden {
			p.prefs.Change(func(s *settings.Settings) { s.ScanMillis = next })
		}
	}
}

func (p *accessPage) contrast(u *screen.Canvas, r quad.Rect) {
	on, other := p.prefs.Theme == display.Contrast, display.Contrast
	if on {
		other = display.Garden
	}
	if u.Toggle(r, u.Say("High contrast"), on) {
		p.prefs.Change(func(s *settings.Settings) { s.Theme = other })
	}
	u.Explain(u.Say("White and yellow on black, with no scenery."))
}
