package app

import (
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
	"snake/sim"
)

type settingsScreen struct {
	menu
	preview *sim.Game
	name    string
}

func (a *App) openSettings() {
	a.push(&settingsScreen{menu: menu{App: a}, preview: themeVignette(), name: a.settings.Name})
}

func themeName(t display.Theme) string {
	if t == display.LCD {
		return "LCD"
	}
	return capitalised(t)
}

func (s *settingsScreen) widgets() {
	u := &s.ui
	page := u.BeginPage("Settings")
	body := &page.Body
	s.painter.Vignette(u.Pixels(ui.CutTop(body, body.H-6*(ui.Row+ui.Gap))), s.theme.Roundness*u.Unit(), s.preview)
	s.choosers(body)
	s.toggles(body)
	row := ui.CutTop(body, ui.Row)
	if u.Field(ui.Column(row, 0, 2), "Name", &s.name, settings.MaxName) {
		s.change(func(set *settings.Settings) { set.Name = settings.CleanName(s.name) })
	}
	u.Explain("The name on your next records.")
	if u.Button(ui.Column(row, 1, 2), "Keys") {
		s.push(&keysScreen{menu: menu{App: s.App}})
	}
	u.Explain("Change which keys steer, pause and restart.")
	s.endPage(page, "Changes are kept at once.")
}

func (s *settingsScreen) choosers(body *quad.Rect) {
	u, now := &s.ui, s.settings
	if step := u.Chooser(ui.CutTop(body, ui.Row), "Theme", themeName(now.Theme)); step != 0 {
		s.change(func(set *settings.Settings) { set.Theme = cycle(display.Themes(), now.Theme, step) })
	}
	if step := u.Chooser(ui.CutTop(body, ui.Row), "Volume", u.Join(u.Number(int(now.Volume)), " of ", u.Number(int(sound.MaxVolume)))); step != 0 {
		s.change(func(set *settings.Settings) {
			set.Volume = min(max(0, now.Volume+settings.Volume(step)), settings.MaxVolume)
		})
		s.play(sound.Eat)
	}
	if step := u.Chooser(ui.CutTop(body, ui.Row), "Interface size", u.Join(u.Number(now.InterfaceScale), "%")); step != 0 {
		s.change(func(set *settings.Settings) {
			set.InterfaceScale = climb([]int{75, 90, 100, 110, 125}, now.InterfaceScale, step)
		})
	}
	u.Explain("Text and buttons grow as far as the window allows.")
}

func (s *settingsScreen) toggles(body *quad.Rect) {
	var row quad.Rect
	for i, t := range [...]struct {
		label, help string
		field       func(*settings.Settings) *bool
	}{
		{"Mute", "No sound at all.", func(set *settings.Settings) *bool { return &set.Muted }},
		{"Fullscreen", "Fill the whole screen.", func(set *settings.Settings) *bool { return &set.Fullscreen }},
		{"Reduced motion", "No shaking, sparks or moving scenery.", func(set *settings.Settings) *bool { return &set.ReducedMotion }},
		{"Two-key steering", "Left and right turn the snake, as the snake sees them.", func(set *settings.Settings) *bool { return &set.TwoKeys }},
	} {
		if i%2 == 0 {
			row = ui.CutTop(body, ui.Row)
		}
		if s.ui.Toggle(ui.Column(row, i%2, 2), t.label, *t.field(&s.settings)) {
			s.toggle(t.field)
		}
		s.ui.Explain(t.help)
	}
}
