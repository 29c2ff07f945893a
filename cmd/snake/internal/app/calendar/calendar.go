package calendar

import (
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/words"
)

type page struct{ screen.Base }

// New is the page.
func New(*attempt.Games, screen.Desktop, *screen.Toasts) screen.Screen { return &page{} }

func (*page) Widgets(u *screen.Canvas) screen.Next {
	return u.FinishPage(u.BeginPage(u.Say("Daily")), words.Text{}, screen.Stay())
}
