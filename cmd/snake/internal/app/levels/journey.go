package levels

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/chart"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
	"snake/sim"
)

const previewHeight = 4*ui.LineHeight + ui.Wide

// journey is the campaign's map. The view follows the chosen stop.
type journey struct {
	screen.Base
	store    *store.Store
	stages   []campaign.Stage
	chapters []campaign.Chapter
	chart    *chart.Chart

	progress campaign.Progress
	stale    bool // another screen has been on top, and may have earned stars
	next     int  // the number of the level at which the snake waits
	chosen   int
	middle   float32 // the x of the map that the view is on
	wheel    float32 // notches that have not yet moved the choice
}

func newJourney(kept *store.Store) screen.Screen {
	j := &journey{store: kept, stages: campaign.Levels.Stages(), chapters: campaign.Levels.Chapters(), chart: chart.New()}
	j.catchUp()
	return j
}

func (j *journey) Suspend() { j.stale = true }

// catchUp reads the stars, and goes to the snake if it has moved on.
func (j *journey) catchUp() {
	j.progress, j.stale = progressOf(campaign.Levels, j.store), false
	if next := j.progress.Next(); next != j.next {
		j.next, j.chosen, j.middle = next, next, chart.Stop(next).X
	}
}

func (j *journey) Handle(c player.Command) (screen.Next, bool) {
	if c.Kind != input.Scrolled {
		return screen.Stay(), false
	}
	j.wheel -= c.At.X + c.At.Y
	stops := int(j.wheel)
	j.wheel -= float32(stops)
	j.slide(stops)
	return screen.Stay(), true
}

// slide chooses a stop farther along the same row.
func (j *journey) slide(stops int) {
	first := (j.chosen-1)/chart.StopsInRow*chart.StopsInRow + 1
	j.chosen = min(max(j.chosen+stops, first), first+chart.StopsInRow-1)
}

func (j *journey) Advance(elapsed time.Duration) (screen.Next, bool) {
	const glide = 90 * time.Millisecond
	goal := chart.Stop(j.chosen).X
	elapsed = min(elapsed, screen.LongestCatchUp)
	j.middle += (goal - j.middle) * float32(elapsed) / float32(elapsed+glide)
	if mgl32.Abs(goal-j.middle) < 0.5 {
		j.middle = goal
	}
	return screen.Stay(), j.middle != goal
}

// rooms divides the window, in units.
func rooms(u *screen.Canvas) (header, free, preview quad.Rect) {
	const highest = 620
	window := u.Window()
	var column quad.Rect
	if u.Narrow() {
		column = u.NarrowPanel(mgl32.Clamp(window.H-ui.Wide, highest*0.85, highest*1.2))
	} else {
		column = u.Scroll(quad.Around(window.Centre(), u.Sheet().W, mgl32.Clamp(window.H, ui.PageHeight, highest))).Inset(ui.Gap)
	}
	header = ui.CutTop(&column, u.RowHeight(2))
	preview = ui.CutBottom(&column, u.Either(previewHeight, 2*previewHeight+ui.LineHeight))
	return header, quad.R(window.X, column.Y, window.W, column.H), preview
}

func (j *journey) view(u *screen.Canvas) chart.View {
	_, free, _ := rooms(u)
	room := u.Pixels(free)
	scale := max(chart.LeastScale, min(room.H/chart.Height, 1.3*u.Unit()))
	half := min(room.W/2/scale, chart.Width/2)
	middle := quad.V(mgl32.Clamp(j.middle, half, chart.Width-half), chart.Height/2)
	return chart.View{Origin: room.Centre().Sub(middle.Mul(scale)).Round(), Scale: scale}
}

func (j *journey) Paint(u *screen.Canvas) {
	if j.stale {
		j.catchUp()
	}
	if u.Painter.Calm {
		j.middle = chart.Stop(j.chosen).X
	}
	u.Wear(u.Look(j.stages[j.chosen-1].World(), sim.Classic))
	j.chart.Wear(&u.Wardrobe, u.ThemeName)
	j.chart.Paint(u.Batch, j.view(u), j.progress)
}

func (j *journey) Widgets(u *screen.Canvas) screen.Next {
	if j.stale {
		j.catchUp()
	}
	j.steer(u.Arrow())
	header, free, preview := rooms(u)
	view := j.view(u)
	j.signs(u, view, free)
	attended, pressed := j.chosen, false
	for number := 1; number <= len(j.stages); number++ {
		hovered, clicked := j.stop(u, view, free, number)
		if hovered {
			attended = number
		}
		if clicked {
			j.chosen, pressed = number, true
		}
	}
	pressed = j.preview(u, preview, &j.stages[attended-1]) || pressed
	if j.header(u, header) {
		return screen.Back()
	}
	if pressed && j.progress.Open(attended) {
		return screen.Open(screen.Game{Plan: attempt.Stage(j.stages[attended-1])})
	}
	return screen.Stay()
}

func (j *journey) steer(arrow ui.Nav) {
	count := len(j.stages)
	switch arrow {
	case ui.Left:
		j.chosen = (j.chosen+count-2)%count + 1
	case ui.Right:
		j.chosen = j.chosen%count + 1
	case ui.Up, ui.Down:
		j.chosen = chart.Across(j.chosen)
	default:
		return
	}
	j.Focus().Set(0) // so that Enter plays what the arrows chose
}

func (j *journey) header(u *screen.Canvas, row quad.Rect) (back bool) {
	under := row.Shift(quad.V(0, ui.Row+ui.Gap))
	row.H, under.H = ui.Row, ui.Row
	back = u.Leaves(u.Button(ui.CutRight(&row, 12*ui.Gap), u.Say("Back")))
	for _, way := range [...]struct {
		icon  ui.Icon
		stops int
	}{{ui.RightIcon, chart.StopsInLand}, {ui.LeftIcon, -chart.StopsInLand}} {
		button := ui.CutRight(&row, 7*ui.Gap)
		ink, clicked := u.Tool(button, false)
		u.Icon(button.Centre(), way.icon, ink)
		if clicked {
			j.slide(way.stops)
		}
	}
	if u.Narrow() {
		row = under
	}
	_, stars := j.progress.Totals()
	heading, total := u.Say("Campaign"), u.Count("{n} star", "{n} stars", stars)
	u.PlatedLabel(ui.CutLeft(&row, u.Width(heading, ui.Heading)+ui.Wide+1), heading, ui.Heading, ui.Start)
	u.PlatedLabel(row, total, ui.Body, ui.Start)
	return back
}
