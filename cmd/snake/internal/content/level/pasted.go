package level

import "strings"

// ParsePasted is Parse for Pasted text, which may well be no level at all.
func ParsePasted(name, text string) (file *File, ok bool) {
	file, _ = Parse(name+Extension, Pasted(text))
	return file, file != nil && !file.Foreign && len(file.Level.Starts) > 0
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
