package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// selection is the caret of a text field and where its selection began, as byte offsets.
type selection struct {
	head, anchor int
	scroll       int // the first byte in view
}

func (s *selection) span() (from, to int) { return min(s.head, s.anchor), max(s.head, s.anchor) }

// keepWithin moves the selection back into a text that a screen has made shorter.
func (s *selection) keepWithin(text string) {
	s.head, s.anchor, s.scroll = min(s.head, len(text)), min(s.anchor, len(text)), min(s.scroll, len(text))
}

func (s *selection) moveTo(at int, extend bool) {
	s.head = at
	if !extend {
		s.anchor = at
	}
}

// step goes to the next place, or out of a selection by one of its ends.
func (s *selection) step(next, end int, extend bool) {
	if !extend && s.head != s.anchor {
		next = end
	}
	s.moveTo(next, extend)
}

// erase removes the selection, or with none, all from the caret to a place.
func (s *selection) erase(text *string, upTo int) {
	if s.head == s.anchor {
		s.head = upTo
	}
	from, to := s.span()
	*text = (*text)[:from] + (*text)[to:]
	s.moveTo(from, false)
}

// insert replaces the selection with what can be shown of some text, and fits in so many runes.
func (s *selection) insert(text *string, typed string, most int) {
	const joiners = "\u200c\u200d" // which Persian and other scripts need
	from, to := s.span()
	room := most - utf8.RuneCountInString((*text)[:from]+(*text)[to:])
	var kept []rune
	for _, r := range typed {
		if len(kept) >= room {
			break
		}
		if unicode.IsGraphic(r) && r != utf8.RuneError || strings.ContainsRune(joiners, r) {
			kept = append(kept, r)
		} else if unicode.IsSpace(r) && len(kept) > 0 && kept[len(kept)-1] != ' ' {
			kept = append(kept, ' ')
		}
	}
	if len(kept) > 0 {
		*text = (*text)[:from] + string(kept) + (*text)[to:]
		s.moveTo(from+len(string(kept)), false)
	}
}

// before is the place one letter, with its accents, or one word back.
func before(text string, at int, byWord bool) int {
	if byWord {
		return strings.LastIndexByte(strings.TrimRight(text[:at], " "), ' ') + 1
	}
	start := strings.TrimRightFunc(text[:at], unicode.IsMark)
	_, size := utf8.DecodeLastRuneInString(start)
	return len(start) - size
}

// after is the place one letter, with its accents, or one word on.
func after(text string, at int, byWord bool) int {
	if byWord {
		return len(text) - len(strings.TrimLeftFunc(strings.TrimLeft(text[at:], " "), func(r rune) bool { return r != ' ' }))
	}
	_, size := utf8.DecodeRuneInString(text[at:])
	return len(text) - len(strings.TrimLeftFunc(text[at+size:], unicode.IsMark))
}
