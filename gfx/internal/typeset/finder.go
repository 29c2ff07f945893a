package typeset

import (
	"slices"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/language"
)

// finder looks through the system's fonts, away from the frame.
type finder struct {
	installed  func() []*systemFont // reads the folders at its first call
	favourites []string
	wake       func()
	answers    chan answer

	lock sync.Mutex // guards what has been read of each font
}

// mostSearches may run at once.
const mostSearches = 8

// need is what one search is for. A font that has one letter of a script will have most others.
type need struct {
	script language.Script
	weight Weight
}

type answer struct {
	need
	char rune
	font *font.Font // nil if none has it
}

func newFinder(folders func() []string, readers string, wake func()) *finder {
	return &finder{
		installed:  sync.OnceValue(func() []*systemFont { return installedIn(folders()) }),
		favourites: favourites(readers),
		wake:       wake,
		answers:    make(chan answer, mostSearches),
	}
}

func (f *finder) search(wanted answer) {
	wanted.font = f.find(wanted.char, wanted.weight)
	f.answers <- wanted
	f.wake()
}

// find returns the most suitable font that can draw a character, or nil.
func (f *finder) find(char rune, weight Weight) *font.Font {
	f.lock.Lock()
	defer f.lock.Unlock()
	order := suitability{f.favourites, weight.openType()}
	for _, candidate := range slices.SortedStableFunc(slices.Values(f.installed()), order.compare) {
		if found := candidate.drawing(char); found != nil {
			return found
		}
	}
	return nil
}
