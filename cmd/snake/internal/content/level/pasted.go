package level

import (
	"errors"
	"strings"

	"snake/cmd/snake/internal/words"
)

// ParsePasted is Parse for Pasted text, which may well be no level at all.
// The error then says what it is instead, if that is known, as with ErrSokoban.
func ParsePasted(name, text string) (*File, error) {
	file, problems := Parse(name+Extension, Pasted(text))
	switch {
	case file == nil:
		return nil, &Error{Path: name, Problems: problems}
	case file.Foreign || len(file.Level.Starts) == 0:
		return nil, errors.New("it is not a level")
	}
	return file, nil
}

// PasteRefusal tells a player of ParsePasted's error: by the other game's name, or else in the usual words.
func PasteRefusal(err error, usual words.Phrase) words.Message {
	if errors.Is(err, ErrSokoban) {
		return words.NewMessage("That is a Sokoban level, which Snake cannot play.")
	}
	return words.NewMessage(usual)
}

// Pasted is the text of a level as it came through a chat, without the fence of
// backticks that keeps a chat from garbling it.
func Pasted(text string) []byte {
	if _, inside, fenced := strings.Cut(text, "```"); fenced {
		first, rest, _ := strings.Cut(inside, "\n")
		if !strings.ContainsAny(first, "=;") { // it is empty, or names a language
			inside = rest
		}
		text, _, _ = strings.Cut(inside, "```")
	}
	return []byte(text)
}

// CopyName is what a copy of a level is called.
func CopyName(name string) string { return OneLine(name, MaxName-len(" copy")) + " copy" }
