package menus

import (
	"slices"

	"snake/cmd/snake/internal/app/kit/feedback"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/kit/snapshot"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/language"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

type settingsPage struct {
	screen.Base
	prefs   *player.Preferences
	sounds  *feedback.Sounds
	preview *sim.Game
	name    string
}

// NewSettings changes the theme, the sound and the comforts.
func NewSettings(prefs *player.Preferences, sounds *feedback.Sounds) screen.Screen {
	return &settingsPage{prefs: prefs, sounds: sounds, preview: themeVignette(), name: prefs.Name}
}

func themeName(t display.Theme) words.Phrase {
	switch t {
	case display.Night:
		return "Night"
	case display.LCD:
		return "LCD"
	case display.Contrast:
		return "Contrast"
	}
	return "Garden"
}

func (s *settingsPage) Widgets(u *screen.Canvas) (next screen.Next) {
	page := u.BeginPage(u.Say("Settings"))
	body := &page.Body
	snapshot.Vignette(u, ui.CutTop(body, body.H-7*(ui.Row+ui.Gap)), u.Theme.Roundness, s.preview, s.prefs.WorldOf(nil, sim.Classic))
	s.choosers(u, body)
	if u.Button(s.toggles(u, body), u.Say("keyboard|Keys")) {
		next = screen.Open(screen.Keys)
	}
	u.Explain(u.Say("Change which keys steer, pause and restart."))
	row := ui.CutTop(body, ui.Row)
	if u.Field(ui.Column(row, 0, 2), u.Say("Name"), &s.name, settings.MaxName) {
		s.prefs.Change(func(set *settings.Settings) { set.Name = settings.CleanName(s.name) })
	}
	u.Explain(u.Say("The name on your next records."))
	// The globe is for someone who cannot read the page.
	if pressed, _ := u.Chip(ui.Column(row, 1, 2), ui.GlobeIcon, u.Say("Language: {name}", languageName(u, s.prefs.Language)), false); pressed {
		next = screen.Open(screen.Child{Screen: newLanguages(s.prefs)})
	}
	return u.FinishPage(page, u.Say("Changes are kept at once."), next)
}

func (s *settingsPage) choosers(u *screen.Canvas, body *quad.Rect) {
	now := s.prefs.Settings
	if step := u.Chooser(ui.CutTop(body, ui.Row), u.Say("Theme"), u.Say(themeName(now.Theme))); step != 0 {
		s.prefs.Change(func(set *settings.Settings) { set.Theme = ui.Cycle(display.Themes(), now.Theme, step) })
	}
	row := ui.CutTop(body, ui.Row)
	if step := u.Chooser(ui.Column(row, 0, 2), u.Say("Volume"), u.Say("{volume} of {most}", u.Number(int(now.Volume)), u.Number(settings.MaxVolume))); step != 0 {
		s.prefs.Change(func(set *settings.Settings) {
			set.Volume = min(max(0, now.Volume+settings.Volume(step)), settings.MaxVolume)
		})
		s.sounds.Play(sound.Eat)
	}
	if step := u.Chooser(ui.Column(row, 1, 2), u.Say("Music"), u.Say("{volume} of {most}", u.Number(int(now.Music)), u.Number(settings.MaxVolume))); step != 0 {
		s.prefs.Change(func(set *settings.Settings) {
			set.Music = min(max(0, now.Music+settings.Volume(step)), settings.MaxVolume)
		})
	}
	u.Explain(u.Say("Each world has a tune, which plays while the game does."))
	if step := u.Chooser(ui.CutTop(body, ui.Row), u.Say("Interface size"), u.Say("{size}%", u.Number(now.InterfaceScale))); step != 0 {
		s.prefs.Change(func(set *settings.Settings) {
			set.InterfaceScale = ui.Climb([]int{75, 90, 100, 110, 125}, now.InterfaceScale, step)
		})
	}
	u.Explain(u.Say("Text and buttons grow as far as the window allows."))
}

// toggles returns the half row that they leave.
func (s *settingsPage) toggles(u *screen.Canvas, body *quad.Rect) (spare quad.Rect) {
	var row quad.Rect
	for i, t := range [...]struct {
		label, help words.Phrase
		field       func(*settings.Settings) *bool
	}{
		{"Mute", "No sound at all.", func(set *settings.Settings) *bool { return &set.Muted }},
		{"Fullscreen", "Fill the whole screen.", func(set *settings.Settings) *bool { return &set.Fullscreen }},
		{"Reduced motion", "No shaking, sparks or moving scenery.", func(set *settings.Settings) *bool { return &set.ReducedMotion }},
		{"Two-key steering", "Left and right turn the snake, as the snake sees them.", func(set *settings.Settings) *bool { return &set.TwoKeys }},
		{"Speedrun", "A timer with splits, a count of attempts, and instant restart.", func(set *settings.Settings) *bool { return &set.Speedrun }},
	} {
		if i%2 == 0 {
			row = ui.CutTop(body, ui.Row)
		}
		if u.Toggle(ui.Column(row, i%2, 2), u.Say(t.label), *t.field(&s.prefs.Settings)) {
			s.prefs.Toggle(t.field)
		}
		u.Explain(u.Say(t.help))
	}
	return ui.Column(row, 1, 2)
}

type languagePage struct {
	screen.Base
	prefs *player.Preferences
}

func newLanguages(prefs *player.Preferences) screen.Screen {
	p := &languagePage{prefs: prefs}
	p.Focus().Set(1 + slices.IndexFunc(language.All(), func(l language.Language) bool { return l.Code == prefs.Language }))
	return p
}

// languageName is in the language itself, if a font can draw that.
func languageName(u *screen.Canvas, code language.Code) words.Text {
	if code == "" {
		return u.Say("As the system")
	}
	name := words.Verbatim(code.Language().Name)
	if can, known := u.CanDraw(name); known && !can {
		return u.Say("{language} (no font)", words.Verbatim(code.Language().English))
	}
	return name
}

func (p *languagePage) Widgets(u *screen.Canvas) screen.Next {
	const columns = 3
	page, all := u.BeginPage(u.Say("Language")), language.All()
	rows := 1 + (len(all)+columns-1)/columns
	p.option(u, ui.Cell(page.Body, 0, 1, rows), "")
	for i, l := range all {
		p.option(u, ui.Cell(page.Body, columns+i, columns, rows), l.Code)
	}
	return u.FinishPage(page, u.Say("The translations are model-written and unreviewed."), screen.Stay())
}

func (p *languagePage) option(u *screen.Canvas, r quad.Rect, code language.Code) {
	if u.Toggle(r, languageName(u, code), code == p.prefs.Language) {
		p.prefs.Change(func(s *settings.Settings) { s.Language = code })
	}
}
