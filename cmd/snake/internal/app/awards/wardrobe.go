package awards

import (
	"time"

	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/kit/trophy"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/match"
	"snake/cmd/snake/internal/game/rewards"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/outfit"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

const tileColumns = 5

// looks is where the outfit is chosen. What has the player's attention is tried on, even if it is locked.
type looks struct {
	store *store.Store
	prefs *player.Preferences
	racks [trophy.FoodPart + 1][]look
	part  int
	model *model
}

type wardrobe struct {
	screen.Base
	looks looks
}

// NewWardrobe is the page on which the outfit is chosen.
func NewWardrobe(kept *store.Store, prefs *player.Preferences) screen.Screen {
	w := new(wardrobe)
	w.looks = newLooks(kept, prefs)
	w.looks.model.rouse()
	return w
}

func (w *wardrobe) Handle(player.Command) (screen.Next, bool) {
	w.looks.model.rouse()
	return screen.Stay(), false
}

func (w *wardrobe) Suspend() { w.looks.model.rest() }

func (w *wardrobe) Advance(elapsed time.Duration) (screen.Next, bool) {
	return screen.Stay(), !w.looks.prefs.ReducedMotion && w.looks.model.advance(elapsed)
}

func (w *wardrobe) Widgets(u *screen.Canvas) screen.Next {
	page := u.BeginLongPage(u.Say("Wardrobe"), ui.Reflow{Rows: 16})
	note := w.looks.show(u, page.Body)
	return u.FinishPage(page, note, screen.Stay())
}

// look is one choice for a part.
type look struct {
	part  trophy.Part
	prize rewards.Prize        // zero for the usual look
	goal  *rewards.Achievement // nil if it needs no earning
}

func newLooks(kept *store.Store, prefs *player.Preferences) looks {
	l := looks{store: kept, prefs: prefs, model: new(model)}
	l.model.start()
	for part := range l.racks {
		l.racks[part] = []look{{part: trophy.Part(part)}}
	}
	for _, prize := range rewards.Starters() {
		part := trophy.PartOf(prize)
		l.racks[part] = append(l.racks[part], look{part, prize, nil})
	}
	for _, goal := range rewards.All() {
		part := trophy.PartOf(goal.Prize)
		l.racks[part] = append(l.racks[part], look{part, goal.Prize, &goal})
	}
	return l
}

func (c look) over(o display.Outfit) display.Outfit {
	switch {
	case c.prize != rewards.Prize{}:
		return c.prize.Over(o)
	case c.part == trophy.ColourPart:
		o.Colour = ""
	case c.part == trophy.MarkingPart:
		o.Marking = ""
	default:
		o.Food = ""
	}
	return o
}

func (c look) name() words.Phrase {
	o := c.over(display.Outfit{})
	return [...]words.Phrase{outfit.ColourName(o.Colour), outfit.MarkingName(o.Marking), outfit.FoodName(o.Food)}[c.part]
}

func (l *looks) locked(c look) bool { return c.goal != nil && !c.goal.Earned(l.store) }
func (l *looks) worn(c look) bool   { return c.over(l.prefs.Outfit) == l.prefs.Outfit }

func (l *looks) show(u *screen.Canvas, body quad.Rect) (note words.Text) {
	mirror := u.CutFirst(&body, min(body.W*0.4, body.H-3*ui.LineHeight), ui.Rows(6))
	u.Tabs(u.CutRow(&body, 3), &l.part, "Colour", "Marking", "Food")
	rack := l.racks[l.part]
	shown, attended := rack[0], false
	for i, c := range rack {
		r := ui.Cell(body, i, tileColumns, (len(rack)+tileColumns-1)/tileColumns)
		l.tile(u, r, c)
		if u.Attended() {
			shown, attended = c, true
		} else if !attended && l.worn(c) {
			shown = c
		}
	}
	l.caption(u, ui.CutBottom(&mirror, 3*ui.LineHeight+ui.Gap), shown)
	l.model.paint(u, mirror, shown.over(l.prefs.Outfit))
	if u.ThemeName == display.LCD {
		return u.Say("In this theme only the marking shows in play.")
	}
	return u.Say("Retro keeps its own look.")
}

func (l *looks) tile(u *screen.Canvas, r quad.Rect, c look) {
	locked := l.locked(c)
	if u.Card(r) && !locked {
		l.prefs.Change(func(s *settings.Settings) { s.Outfit = c.over(s.Outfit) })
	}
	picture := r.Inset(ui.Gap / 2)
	trophy.Sample(u, picture, c.over(l.prefs.Outfit), c.part)
	if locked {
		u.Batch.Box(u.Pixels(picture), u.Theme.Roundness*0.6*u.Unit(), u.Theme.Button.Fade(0.35))
		badge(u, picture, ui.LockIcon, u.Theme.Button, u.Theme.Muted)
		u.Explain(u.Say("Earn “{achievement}” to wear it: {done} of {target}.", u.Say(c.goal.Name), u.Number(c.goal.Progress(l.store)), u.Number(c.goal.Target)))
	} else if l.worn(c) {
		badge(u, picture, ui.TickIcon, u.Theme.Accent, u.Theme.OnAccent)
	}
}

func (l *looks) caption(u *screen.Canvas, r quad.Rect, c look) {
	u.Label(quad.R(r.X, r.Y, r.W, ui.LineHeight+ui.Gap), u.Say(c.name()), ui.Body, ui.Middle, u.Theme.Text)
	text := u.Say("Press to wear it.")
	if l.locked(c) {
		text = u.Say(c.goal.Help)
		u.Icon(quad.V(r.Centre().X-u.Width(u.Say(c.name()), ui.Body)/2-ui.Wide, r.Y+(ui.LineHeight+ui.Gap)/2), ui.LockIcon, u.Theme.Text)
	} else if l.worn(c) {
		text = u.Say("You are wearing it.")
	}
	u.Paragraph(quad.R(r.X, r.Y+ui.LineHeight+ui.Gap, r.W, 2*ui.LineHeight), text, ui.Middle, u.Theme.Muted)
}

// restAfter is how long the model goes on after the player's last touch.
const restAfter = 15 * time.Second

// model is a small game of the autopilot's, in which an outfit is shown off.
type model struct {
	screen.Demo
	awake time.Duration // for so much longer
}

func (m *model) start() {
	const length, warmUp = 9, 14
	rules := sim.Classic.Rules(sim.Medium)
	rules.Grid, rules.Edges, rules.Speed, rules.Food = sim.Size{W: 6, H: 6}, sim.Walls, 3, 2
	rules.Length, rules.MaxLength, rules.GrowIn = length, length, true
	m.Start(sim.Setup{Rules: rules, Seed: 1}, func(unseen *match.Match) {
		for game := unseen.Game(); game.Move() < warmUp && game.Status() == sim.Playing; {
			unseen.Advance(match.Tick)
		}
	})
}

func (m *model) rouse() { m.awake = restAfter }
func (m *model) rest()  { m.awake = 0 }

func (m *model) advance(elapsed time.Duration) (moving bool) {
	m.awake -= elapsed
	if m.awake <= 0 {
		return false
	}
	m.Advance(elapsed)
	if m.Game().Status() != sim.Playing {
		m.start()
	}
	return true
}

func (m *model) paint(u *screen.Canvas, r quad.Rect, o display.Outfit) {
	moment := scene.Live(m.Match, &m.Effects)
	u.Painter.TryOn(trophy.Showroom(u), o, func() { u.Painter.Demonstration(u.Pixels(r), &moment) })
}
