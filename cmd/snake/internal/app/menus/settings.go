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
	page := u.BeginLongPage(u.Say("Settings"), ui.Reflow{Rows: 12})
	body := &page.Body
	picture := ui.CutTop(body, body.H-2*(ui.Row+ui.Gap)-4*(u.RowHeight(2)+ui.Gap))
	snapshot.Vignette(u, picture, u.Theme.Roundness, s.preview, s.prefs.WorldOf(nil, sim.Classic))
	if u.Button(ui.CutTop(body, ui.Row), u.Say("Accessibility")) {
		next = screen.Open(screen.Access)
	}
	u.Explain(u.Say("Large text, the pointer, one switch and step by step."))
	s.choosers(u, body)
	row := u.CutRow(body, 2)
	toggle(u, row.At(0), s.prefs, "Mute", "No sound at all.", func(set *settings.Settings) *bool { return &set.Muted })
	toggle(u, row.At(1), s.prefs, "Fullscreen", "Fill the whole screen.", func(set *settings.Settings) *bool { return &set.Fullscreen })
	row = u.CutRow(body, 2)
	toggle(u, row.At(0), s.prefs, "Speedrun", "A timer with splits, a count of attempts, and instant restart.", func(set *settings.Settings) *bool { return &set.Speedrun })
	if u.Button(row.At(1), u.Say("keyboard|Keys")) {
		next = screen.Open(screen.Keys)
	}
	u.Explain(u.Say("Change which keys steer, pause and restart."))
	row = u.CutRow(body, 2)
	if u.Field(row.At(0), u.Say("Name"), &s.name, settings.MaxName) {
		s.prefs.Change(func(set *settings.Settings) { set.Name = settings.CleanName(s.name) })
	}
	u.Explain(u.Say("The name on your next records."))
	// The globe is for someone who cannot read the page.
	if pressed, _ := u.Chip(row.At(1), ui.GlobeIcon, u.Say("Language: {name}", languageName(u, s.prefs.Language)), false); pressed {
		next = screen.Open(screen.Child{Screen: newLanguages(s.prefs)})
	}
	return u.FinishPage(page, u.Say("Changes are kept at once."), next)
}

func (s *settingsPage) choosers(u *screen.Canvas, body *quad.Rect) {
	now := s.prefs.Settings
	if step := u.Chooser(ui.CutTop(body, ui.Row), u.Say("Theme"), u.Say(themeName(now.Theme))); step != 0 {
		s.prefs.Change(func(set *settings.Settings) { set.Theme = ui.Cycle(display.Themes(), now.Theme, step) })
	}
	row := u.CutRow(body, 2)
	if step := u.Chooser(row.At(0), u.Say("Volume"), u.Say("{volume} of {most}", u.Number(int(now.Volume)), u.Number(settings.MaxVolume))); step != 0 {
		s.prefs.Change(func(set *settings.Settings) {
			set.Volume = min(max(0, now.Volume+settings.Volume(step)), settings.MaxVolume)
		})
		s.sounds.Play(sound.Eat)
	}
	if step := u.Chooser(row.At(1), u.Say("Music"), u.Say("{volume} of {most}", u.Number(int(now.Music)), u.Number(settings.MaxVolume))); step != 0 {
		s.prefs.Change(func(set *settings.Settings) {
			set.Music = min(max(0, now.Music+settings.Volume(step)), settings.MaxVolume)
		})
	}
	u.Explain(u.Say("Each world has a tune, which plays while the game does."))
}

func toggle(u *screen.Canvas, r quad.Rect, prefs *player.Preferences, label, help words.Phrase, field func(*settings.Settings) *bool) {
	if u.Toggle(r, u.Say(label), *field(&prefs.Settings)) {
		prefs.Toggle(field)
	}
	u.Explain(u.Say(help))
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
	all := language.All()
	page := u.BeginLongPage(u.Say("Language"), ui.Reflow{Rows: 1 + len(all)})
	p.option(u, ui.CutTop(&page.Body, u.Either(page.Body.H/5-ui.Gap, ui.Row)), "")
	cells := u.Cells(page.Body, len(all), columns)
	for i, l := range all {
		p.option(u, cells.At(i), l.Code)
	}
	return u.FinishPage(page, u.Say("The translations are model-written and unreviewed."), screen.Stay())
}

func (p *languagePage) option(u *screen.Canvas, r quad.Rect, code language.Code) {
	if u.Toggle(r, languageName(u, code), code == p.prefs.Language) {
		p.prefs.Change(func(s *settings.Settings) { s.Language = code })
	}
}
