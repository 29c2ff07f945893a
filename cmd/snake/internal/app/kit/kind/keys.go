package kind

import (
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// Steering says who steers with what, in a game on cells.
func (s *Session) Steering(w *words.Writer, roster *player.Roster) (text words.Text) {
	name := func(d input.Device) words.Text { return s.Controls.DeviceName(w, d) }
	if people := s.Attempt.People(); people > 1 {
		for seat := range sim.Seat(people) {
			text = w.Apart(text, w.Say("{player}: {keys}", seatLabel(w, roster, seat), name(s.Attempt.DeviceOf(seat))))
		}
		return text
	}
	keys := w.Say("{keys} or {others}", name(input.Device{}), name(input.Device{Keys: 1}))
	if s.Controls.Last.IsPad {
		keys = w.Say("D-pad or stick")
	}
	switch taught := Lesson(s.Preferences.Steering, s.Stepwise()); {
	case taught != "":
		return w.Say(taught)
	case s.Preferences.TwoKeys:
		return w.Say("{keys}: left and right turn the snake.", keys)
	case s.Attempt.Terms.Snakes > 1:
		return w.Say("{keys} to steer. You are snake 1.", keys)
	}
	return w.Say("{keys} to steer, {key} to pause.", keys, s.Controls.KeyFor(input.Pause))
}

// seatLabel is the number on a snake's badge, with its player's name if there is one.
func seatLabel(w *words.Writer, roster *player.Roster, seat sim.Seat) words.Text {
	if name := roster.Names[seat]; name != "" {
		return w.Say("{number} {name}", w.Number(int(seat)+1), words.Verbatim(name))
	}
	return w.Number(int(seat) + 1)
}

// Lesson says how the snake is steered, unless that is by the keys at its own pace.
func Lesson(style input.Style, stepwise bool) words.Phrase {
	switch {
	case stepwise && style == input.BySwitch:
		return "Press when the arrow that you want is lit."
	case stepwise:
		return "The snake moves once for each press or click."
	case style == input.BySwitch:
		return "Press to turn as the arrow shows. Hold to pause."
	case style == input.ByPointer:
		return "The snake follows the pointer."
	}
	return ""
}
