package tomldoc

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/BurntSushi/toml"
)

// maxLine holds the longest path, and bounds the work that one line can ask for.
const maxLine = 4200

// lineByLine is the forgiving reading, of a file that is not valid TOML.
func (d *Doc) lineByLine() (all []statement) {
	prefix := ""
	for i, line := range d.lines {
		s, e := statement{first: i, last: i}, Entry{Line: i + 1, Text: line}
		section, isHeader, wellFormed := header(line)
		switch {
		case blank(line):
			continue
		case isHeader:
			// A header that lacks a bracket is reported, but its lines still apply.
			s.name, s.isHeader, prefix = section, true, section+"."
			if !wellFormed {
				e.Err = errors.New("a section begins with its [name] in brackets")
				s.entries = []Entry{e}
			}
		default:
			e.Name, e.Err = nameOf(line, prefix)
			if e.Err == nil {
				e.Value, e.Err = valueOf(line)
			}
			s.name, s.entries = e.Name, []Entry{e}
		}
		all = append(all, s)
	}
	return all
}

func nameOf(line, prefix string) (string, error) {
	key, _, found := strings.Cut(line, "=")
	key = canonicalName(key)
	if !found || key == "" || strings.Contains(key, "#") {
		return "", errors.New("a setting is written as name = value")
	}
	return prefix + key, nil
}

func valueOf(line string) (string, error) {
	switch {
	case !utf8.ValidString(line):
		return "", errors.New("it has a letter that is not UTF-8; save the file as UTF-8")
	case len(line) > maxLine:
		return "", fmt.Errorf("it is over %d bytes long", maxLine)
	}
	_, rest, _ := strings.Cut(line, "=")
	return unquote(strings.TrimSpace(uncommented(rest)))
}

func blank(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || line[0] == '#'
}

// header reads a section's header, which may lack one of its brackets.
func header(line string) (section string, isHeader, wellFormed bool) {
	line, _, _ = strings.Cut(line, "#")
	line = strings.TrimSpace(line)
	name, rest, closes := strings.Cut(strings.TrimLeft(line, "["), "]")
	opens := strings.HasPrefix(line, "[")
	word := !strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) })
	section = canonicalName(name)
	if section == "" || strings.Contains(line, "=") || !opens && (!closes || !word) {
		return "", false, false
	}
	return section, true, opens && closes && rest == ""
}

// canonicalName makes "Reduced motion" and "reduced-motion" one name.
func canonicalName(name string) string {
	parts := strings.Split(strings.ToLower(name), ".")
	for i, part := range parts {
		parts[i] = strings.Join(strings.FieldsFunc(part, func(r rune) bool {
			return unicode.IsSpace(r) || strings.ContainsRune(`-_"'`, r)
		}), "_")
	}
	return strings.Join(parts, ".")
}

// uncommented is text up to the first # that is outside quotes.
func uncommented(text string) string {
	var quote byte
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case quote == 0 && c == '#':
			return text[:i]
		case quote == 0 && (c == '"' || c == '\''):
			quote = c
		case quote == '"' && c == '\\':
			i++
		case c == quote:
			quote = 0
		}
	}
	return text
}

// unquote reads a TOML value, or what people type instead of one: words without
// quotes, or in the curly quotes of a word processor.
func unquote(literal string) (string, error) {
	if literal == "" {
		return "", errors.New("it has no value")
	}
	var line struct{ Value any }
	if _, err := toml.Decode("Value = "+literal, &line); err == nil {
		return valueText(line.Value)
	}
	if strings.ContainsAny(literal[:1], `"'[{`) {
		return "", errors.New(`a quote or bracket is not closed, or a \ is not doubled`)
	}
	return strings.Trim(literal, "“”„‘’"), nil
}

func valueText(value any) (string, error) {
	switch value := value.(type) {
	case string, bool, int64, float64:
		return fmt.Sprint(value), nil
	case []any:
		words := make([]string, len(value))
		for i := range value {
			word, err := valueText(value[i])
			if err != nil {
				return "", err
			}
			words[i] = word
		}
		return strings.Join(words, ","), nil
	}
	return "", errors.New("its value must be a word, a number, true or false")
}

// Quote writes text as a TOML string.
func Quote(text string) string { return literalOf(strings.ToValidUTF8(text, "\uFFFD")) }
