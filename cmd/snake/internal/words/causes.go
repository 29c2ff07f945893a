package words

import "strings"

// Cause is an error, in the English of the command line. It is translated where it fills a placeholder, or by Reason.
func Cause(err error) Text { return Text{s: err.Error(), cause: true} }

// commonCauses are the errors that a player is likely to meet. Those come from the system, and from
// packages that know no language, so they are recognised by their English. The first that fits is taken.
func commonCauses() []Phrase {
	return []Phrase{
		"no such file or directory",
		"permission denied",
		"no space left on device",
		"read-only file system",
		"not a directory",
		"it is not a file",
		"it is not a text file",
		"it is not a level",
		"it is too large",
		"this is not a replay",
		"the replay is damaged",
		"the replay is cut short",
		"it has been changed or cut short",
		"this replay needs a newer version of the game",
		"the replay diverges at move {move}",
		"{value} is not a whole number from {least} to {most}",
		"{value} is not one of {names}",
		"{value} is not true or false",
		"there is no setting {name}",
		"a setting is written as name = value",
		"{key} is already given on line {line}",
		"{word} is not a key: did you mean {key}?",
		"{mark} means nothing on a map: use {marks} or a digit",
		"{mark} means nothing on a map without {keys}",
		"use {marks} or a digit",
		"there is no map",
		"there is no start: mark one with @",
		"there is no exit: mark one with E",
		"portal {digit} has no partner",
		"this is a Sokoban level, which Snake cannot play",
		"{name} is not a file",
		"no snake can get to this food",
		"no snake can get to this piece",
		"a snake that starts here crashes on its first move",
		"there are more bodies than heads",
		"this snake's body lies on something, or leaves the map",
		"the file has something unknown here: paint over it",
		"this portal has no partner",
		"there is no start: paint one",
		"there is no room for a snake",
		"there is no exit: paint one",
		"a gravity puzzle has one exit, and at most one pair of portals",
		"a gravity puzzle has no twists, rivals or goal",
		"this would fall before the first move",
		"this door has no key of its set",
		"this exit never opens with this way to win",
		"there are more marks for crates than crates",
		"a puzzle has no rivals or goal, and is won by clearing the board or by an exit",
		"there is no food to clear: paint some",
		"this way to win needs a goal",
		"this way to win needs rivals",
		"the length is more than the board holds",
		"a snake that starts here runs into another on its first move",
		"there is too little room for the rivals",
		"this warp is incomplete: give it a partner or a landing",
	}
}

// Reason translates what it knows of a Cause. Any other text stays as it is.
func (w *Writer) Reason(t Text) Text {
	if !t.cause || w.language() == (English{}) {
		return Text{s: t.s}
	}
	lines := strings.Split(t.s, "\n")
	for i, line := range lines {
		lines[i] = w.translateParts(line)
	}
	return Text{s: strings.Join(lines, "\n")}
}

// translateParts goes through a chain such as "FILE: what failed: why".
func (w *Writer) translateParts(line string) string {
	const joint = ": "
	for _, known := range commonCauses() {
		args, fits := known.argumentsIn(line)
		if fits {
			return (&Writer{Catalogue: w.Catalogue}).Say(known, args...).s
		}
	}
	first, rest, chained := strings.Cut(line, joint)
	if !chained {
		return line
	}
	return w.translateParts(first) + joint + w.translateParts(rest)
}

// argumentsIn is the reverse of Say in English. No argument reaches into another part of a chain.
func (p Phrase) argumentsIn(text string) (args []Text, fits bool) {
	fixed, name, pattern := nextPlaceholder(string(p))
	text, fits = strings.CutPrefix(text, fixed)
	for fits && name != "" {
		var arg string
		fixed, name, pattern = nextPlaceholder(pattern)
		if fixed == "" {
			arg, text = text, ""
		} else {
			arg, text, fits = strings.Cut(text, fixed)
		}
		args, fits = append(args, Text{s: arg}), fits && !strings.Contains(arg, ": ")
	}
	return args, fits && text == ""
}
