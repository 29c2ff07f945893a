package awards

import (
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/words"
)

type page struct{ screen.Base }

// New is the page.
func New(*store.Store, *screen.Preferences) screen.Screen { return &page{} }

func (*page) Widgets(u *screen.Canvas) screen.Next {
	return u.FinishPage(u.BeginPage(u.Say("Awards")), words.Text{}, screen.Stay())
}
