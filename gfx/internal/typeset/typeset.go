// Package typeset shapes the lines that the built-in font cannot draw, with the system's fonts.
//
// It looks for a font only when a line lacks one, and in the background. A line is shaped
// once, in ems, so showing it again at any size allocates nothing.
package typeset

import (
	"github.com/go-text/typesetting/language"
)

// mostLines are remembered in each weight.
const mostLines = 4096

// Setter is for one goroutine.
type Setter struct {
	finder   *finder
	searches map[need]bool
	faces    [2]*faces
	lines    [2]map[string]*Line
	key      []byte
	shapers  [2]shaper // A shaper keeps the first weight in which it meets a variable font.
}

// New reads no font yet. Wake is called, from any goroutine, when a search has ended.
func New(locale string, wake func()) *Setter { return newSetter(systemFolders, locale, wake) }

func newSetter(folders func() []string, locale string, wake func()) *Setter {
	tag := language.NewLanguage(locale)
	return &Setter{
		finder:   newFinder(folders, locale, wake),
		searches: map[need]bool{},
		lines:    [2]map[string]*Line{{}, {}},
		shapers:  [2]shaper{{locale: tag}, {locale: tag}},
	}
}

// Poll takes in the fonts that have been found.
func (s *Setter) Poll() {
	for len(s.finder.answers) > 0 {
		a := <-s.finder.answers
		s.faces[a.weight].add(a)
		delete(s.searches, a.need)
		clear(s.lines[Medium])
		clear(s.lines[Bold])
	}
}

// Looking reports whether a search has begun whose answer has not been taken in.
func (s *Setter) Looking() bool { return len(s.searches) > 0 }

func (s *Setter) ask(char rune, weight Weight) {
	if n := (need{language.LookupScript(char), weight}); !s.searches[n] && len(s.searches) < mostSearches {
		s.searches[n] = true
		go s.finder.search(answer{need: n, char: char})
	}
}

// Set shapes a line. Lines that differ only in their digits, as a clock's do, are shaped once for all.
func (s *Setter) Set(text string, weight Weight) *Line {
	s.key = append(s.key[:0], text...)
	for i, b := range s.key {
		if b >= '0' && b <= '9' {
			s.key[i] = '0'
		}
	}
	lines := s.lines[weight]
	if line, ok := lines[string(s.key)]; ok {
		return line
	}
	if s.faces[weight] == nil {
		s.faces[weight] = newFaces(weight, s.ask)
	}
	if len(lines) == mostLines {
		clear(lines)
	}
	key := string(s.key)
	lines[key] = s.shapers[weight].shape(key, s.faces[weight])
	return lines[key]
}
