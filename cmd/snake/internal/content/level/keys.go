package level

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/usertext"
	"snake/sim"
)

// Limits of the keys.
const (
	MaxName   = 60  // characters in a name or an author
	MaxHint   = 120 // characters
	MaxGoal   = sim.MaxSide * sim.MaxSide
	MaxPar    = 100_000_000
	MaxLength = 1000
)

// A version of the format is written only if a level needs it. A file without the key is of version 1.
const piecesVersion, gravityVersion, newestVersion = 2, 3, 3

// worldKey came after version 1, so an older file may use its name, or one like it, for something else. Such a line is kept,
// and is no problem.
const worldKey = "world"

// key ties the name of a key to a field of one File.
type key struct {
	name string
	get  func() string // empty when not given
	set  func(value string) error
}

// keys are in the order in which a new file lists them.
func (f *File) keys(version int) []key {
	keys := []key{
		textKey("name", &f.Level.Name, MaxName),
		textKey("author", &f.Author, MaxName),
		textKey("hint", &f.Hint, MaxHint),
		numberKey("goal", &f.Goal, 0, MaxGoal),
		numberKey("speed", &f.Speed, sim.MinSpeed, sim.MaxSpeed),
		parsedKey("edges", &f.Edges, sim.ParseEdges),
		parsedKey("twists", &f.Twists, sim.ParseTwists),
		numberKey("food", &f.Food, 1, sim.MaxFood),
		numberKey("par", &f.Par, 0, MaxPar),
		numberKey("seed", &f.Seed, 0, math.MaxUint64),
		parsedKey(worldKey, &f.World, display.ParseWorld),
	}
	if version >= piecesVersion {
		keys = append(keys, f.newerKeys()...)
	}
	if version >= gravityVersion {
		keys = append(keys, f.gravityKeys()...)
	}
	return append(keys, key{"version", func() string { return strconv.Itoa(version) }, checkVersion})
}

// newerKeys are the keys that version 2 added. A file of version 1 may use their names for anything.
func (f *File) newerKeys() []key {
	return []key{
		parsedKey("win", &f.Win, sim.ParseQuest),
		parsedKey("puzzle", &f.Puzzle, parseSwitch),
		numberKey("length", &f.Length, 1, MaxLength),
		numberKey("rivals", &f.Rivals, 0, sim.MaxSnakes-1),
		parsedKey("strength", &f.Strength, sim.ParseDifficulty),
	}
}

// gravityKeys are likewise those of version 3.
func (f *File) gravityKeys() []key {
	return []key{parsedKey("gravity", &f.Gravity, parseSwitch), parsedKey("body", &f.Body, sim.ParseBodies)}
}

// version is the lowest version that can hold the file. An unknown mark in version 1 does not raise it.
func (f *File) version() int {
	switch {
	case bool(f.Gravity) || f.Body != "":
		return gravityVersion
	case f.hasNewerKeys() || !f.strict && slices.ContainsFunc(f.Map().Marks, Mark.newer):
		return piecesVersion
	}
	return 1
}

func (f *File) hasNewerKeys() bool {
	return slices.ContainsFunc(append(f.newerKeys(), f.gravityKeys()...), func(k key) bool { return k.get() != "" })
}

// Switch is a key that is yes or no.
type Switch bool

func (s Switch) String() string {
	if s {
		return "yes"
	}
	return "no"
}

func parseSwitch(text string) (Switch, error) {
	word, err := usertext.OneOf("yes", "no")(text)
	return word == "yes", err
}

func parsedKey[Value comparable](name string, field *Value, parse func(string) (Value, error)) key {
	var notGiven Value
	get := func() string {
		if *field == notGiven {
			return ""
		}
		return fmt.Sprint(*field)
	}
	set := func(text string) error {
		value, err := parse(strings.Trim(text, `"'`))
		if err == nil {
			*field = value
		}
		return err
	}
	return key{name, get, set}
}

func numberKey[Number ~int | ~uint64](name string, field *Number, least, most uint64) key {
	return parsedKey(name, field, func(text string) (Number, error) {
		n, err := strconv.ParseUint(text, 10, 64)
		if err != nil || n < least || n > most {
			return 0, fmt.Errorf("%.40q is not a whole number from %d to %d", text, least, most)
		}
		return Number(n), nil
	})
}

func textKey(name string, field *string, limit int) key {
	get := func() string { return OneLine(*field, limit) }
	set := func(text string) error {
		if utf8.RuneCountInString(text) > limit {
			return fmt.Errorf("is longer than %d characters", limit)
		}
		*field = OneLine(text, limit)
		return nil
	}
	return key{name, get, set}
}

// parseVersion is 0 for one that is not known.
func parseVersion(text string) int {
	if len(text) == 1 && text >= "1" && text <= strconv.Itoa(newestVersion) {
		return int(text[0] - '0')
	}
	return 0
}

func checkVersion(text string) error {
	if parseVersion(text) == 0 {
		return fmt.Errorf("%.40q is not known to this build, which reads up to version %d", text, newestVersion)
	}
	return nil
}

// OneLine makes text fit to be the value of a key, at most limit characters long.
func OneLine(text string, limit int) string {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.IsSpace(r) {
			return ' '
		}
		return r
	}, text)
	return strings.TrimSpace(fmt.Sprintf("%.*s", limit, strings.TrimSpace(text)))
}

func isKeyName(name string) bool {
	return name != "" && !strings.ContainsFunc(name, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(" _-.", r)
	})
}
