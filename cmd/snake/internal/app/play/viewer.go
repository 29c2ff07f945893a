package play

import (
	"strconv"
	"time"

	"snake/cmd/snake/internal/app/kit/describe"
	"snake/cmd/snake/internal/app/kit/feedback"
	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/game/inquiry"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

const (
	// Speeds of playback are in quarters.
	normalSpeed = 4
	// seekBudget is the most moves that one frame spends on a seek.
	seekBudget = 20_000
)

// viewer plays a replay.
type viewer struct {
	screen.Base
	ViewerNeeds
	run      recording.Recording
	playback *kind.Playback
	marks    []int // the moves that were late or garbled

	playing bool
	speed   int
	seeking bool
	target  int
	held    bool // by the mouse, perhaps on the slider
	warned  bool
}

// ViewerNeeds is what the viewer uses beside the replay.
type ViewerNeeds struct {
	Kinds       kind.Kinds
	Preferences *player.Preferences
	Sounds      *feedback.Sounds
	Toasts      *feedback.Toasts
	Save        func(recording.Recording)
}

// NewViewer shows a replay, which the player may save.
func NewViewer(run recording.Recording, needs ViewerNeeds) (screen.Screen, error) {
	terms := run.Setup().Terms()
	playback, err := needs.Kinds.Watch(run, needs.Preferences.WorldOf(terms.Level, terms.Mode), needs.Sounds)
	if err != nil {
		return nil, err
	}
	return &viewer{ViewerNeeds: needs, run: run, playback: playback, marks: inquiry.Marks(run), playing: true, speed: normalSpeed}, nil
}

func (v *viewer) Handle(c player.Command) (screen.Next, bool) {
	tenth := max(1, v.run.Moves()/10)
	v.held = v.held && c.Kind != input.PointerReleased
	switch {
	case c.Nav == ui.Left:
		v.step(-1)
	case c.Nav == ui.Right:
		v.step(1)
	case c.Nav == ui.Up:
		v.speed = min(64*normalSpeed, v.speed*2)
	case c.Nav == ui.Down:
		v.speed = max(1, v.speed/2)
	case c.Is(input.PageUp):
		v.seek(v.position() - tenth)
	case c.Is(input.PageDown):
		v.seek(v.position() + tenth)
	case c.Is(input.Home) || c.Action == input.Restart:
		v.seek(0)
	case c.Is(input.End):
		v.seek(v.run.Moves())
	case c.Action == input.Pause || c.Is(input.Space):
		v.togglePlaying()
	default:
		return screen.Stay(), false
	}
	return screen.Stay(), true
}

func (v *viewer) position() int {
	if v.seeking {
		return v.target
	}
	return v.playback.Outcome().Moves
}

func (v *viewer) seek(move int) {
	v.seeking, v.target = true, min(max(0, move), v.run.Moves())
	v.playback.Rest()
}

func (v *viewer) step(moves int) {
	v.playing = false
	if now := v.playback.Outcome(); now.Continuous {
		moves *= int(time.Second / now.MoveTime)
	}
	v.seek(v.position() + moves)
}

func (v *viewer) togglePlaying() {
	v.playing = !v.playing
	if v.playing && v.position() == v.run.Moves() {
		v.seek(0)
	}
}

func (v *viewer) Suspend() { v.playing = false }

func (v *viewer) Advance(elapsed time.Duration) (screen.Next, bool) {
	elapsed = min(elapsed, screen.LongestCatchUp)
	busy := v.playback.Advance(elapsed)
	if v.seeking {
		v.seeking = !v.playback.SeekSome(v.target, seekBudget)
	} else if v.playing && !v.held {
		v.playing = v.playback.Roll(elapsed*time.Duration(v.speed)/normalSpeed, v.speed <= scene.FastestEffects*normalSpeed)
	}
	if v.playback.Err() != nil && !v.warned {
		v.warned = true
		v.Toasts.Show(words.NewMessage("The replay diverges at move {move}.", words.Verbatim(strconv.Itoa(v.playback.Outcome().Moves))))
	}
	return screen.Stay(), v.playing || v.seeking || busy
}

func (v *viewer) shot(u *screen.Canvas) kind.Shot {
	return v.playback.Shot(u.BoardRoom(u.RowHeight(2) + ui.Gap + ui.Margin))
}

func (v *viewer) Paint(u *screen.Canvas) {
	music := v.playback.Paint(u, v.shot(u))
	if v.playing {
		v.Sounds.Music = music
	}
}

func (v *viewer) Widgets(u *screen.Canvas) screen.Next {
	v.held = u.Held
	above, below := u.Bars(v.playback.Area(u, v.shot(u)))
	var examine quad.Rect
	if inquiry.Suits(v.playback.Outcome().Terms) && v.run.Moves() > 0 {
		examine = ui.CutRight(&above, u.Either(16, 13)*ui.Gap)
	}
	plate := u.BeginPlate(above)
	above = v.playback.TopBar(u, above)
	plate.Fit(&u.UI, above)
	u.Plate(quad.R(below.X, below.Y-ui.Gap/2, below.W, ui.Margin+u.RowHeight(2)+ui.Gap))
	name := u.Say("Replay: {game}", describe.Game(&u.Writer, v.run.Setup(), store.Purpose{}))
	u.PlatedLabel(above, name, ui.Body, ui.End)
	moves := v.run.Moves()
	track := quad.R(below.X, below.Y-ui.Gap/2, below.W, ui.Margin)
	v.showMarks(u, track)
	to, dragged := u.Slider(track, float32(v.position())/float32(max(1, moves)))
	if move := int(to*float32(moves) + 0.5); dragged && move != v.position() {
		v.seek(move)
	}
	return v.transport(u, below.Shift(quad.V(0, ui.Margin))).Or(v.examineButton(u, examine))
}

func (v *viewer) examineButton(u *screen.Canvas, place quad.Rect) screen.Next {
	if place.W > 0 && u.Button(place, u.Say("Examine")) {
		return screen.Open(screen.Examination{Run: v.run, Move: v.position()})
	}
	return screen.Stay()
}

// showMarks ticks the slider's track at each fault, and at most once for each unit of its length.
func (v *viewer) showMarks(u *screen.Canvas, track quad.Rect) {
	var last float32
	for i, move := range v.marks {
		x := track.X + ui.Gap + (track.W-ui.Wide)*float32(move)/float32(v.run.Moves())
		if i == 0 || x >= last+1 {
			u.Batch.Fill(u.Pixels(quad.R(x-1, track.Y+2, 2, track.H-4)), u.Theme.Highlight())
			last = x
		}
	}
}

func (v *viewer) transport(u *screen.Canvas, bar quad.Rect) screen.Next {
	icon, second := ui.PlayIcon, bar.Shift(quad.V(0, ui.Row+ui.Gap))
	if v.playing {
		icon = ui.PauseIcon
	}
	if u.IconButton(ui.CutLeft(&bar, ui.Row+ui.Gap), icon) {
		v.togglePlaying()
	}
	if u.IconButton(ui.CutLeft(&bar, ui.Row), ui.StepBackIcon) {
		v.step(-1)
	}
	if u.IconButton(ui.CutLeft(&bar, ui.Row), ui.StepIcon) {
		v.step(1)
	}
	speed := u.Number(v.speed / normalSpeed)
	if v.speed < normalSpeed {
		speed = u.Say([...]words.Phrase{1: "¼", 2: "½"}[v.speed])
	}
	if step := u.Chooser(ui.CutLeft(&bar, 15*ui.Gap), words.Text{}, u.Say("{times}×", speed)); step != 0 {
		v.speed = ui.Climb([]int{1, 2, 4, 8, 16, 32, 64, 128, 256}, v.speed, step)
	}
	if u.Narrow() {
		bar = second
	}
	back := ui.CutRight(&bar, 11*ui.Gap)
	if u.Button(ui.CutRight(&bar, 15*ui.Gap), u.Say("Save")) {
		v.Save(v.run)
	}
	u.Label(bar, v.whereabouts(u), ui.Small, ui.Middle, u.Theme.OnSurround)
	if u.Button(back, u.Say("Back")) || u.Take(ui.Cancel) {
		return screen.Back()
	}
	return screen.Stay()
}

// whereabouts says how far the replay has come, or while a long seek lasts, how far that has.
func (v *viewer) whereabouts(u *screen.Canvas) words.Text {
	now := v.playback.Outcome()
	switch {
	case v.seeking && now.Continuous && now.Moves < v.target:
		return u.Say("Seeking: {share}%", u.Number(100*now.Moves/v.target))
	case now.Continuous:
		return u.Say("{done} of {all}", u.Clock(now.Time), u.Clock(time.Duration(v.run.Moves())*now.MoveTime+time.Millisecond))
	}
	return u.Say("Move {move} of {moves}", u.Number(v.position()), u.Number(v.run.Moves()))
}

func (v *viewer) Title(w *words.Writer) words.Text {
	return w.Say("Snake - Score: {score} - Replay", w.Number(v.playback.Outcome().Scores[0]))
}
