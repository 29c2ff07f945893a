package library

import (
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/words"
)

type replays struct{ screen.Base }

// NewReplays is the page.
func NewReplays(Needs) screen.Screen { return &replays{} }

func (*replays) Widgets(u *screen.Canvas) screen.Next {
	return u.FinishPage(u.BeginPage(u.Say("Replays")), words.Text{}, screen.Stay())
}
