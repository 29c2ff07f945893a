package tomldoc

import (
	"slices"
	"strings"
)

// Set gives a name a value, in the way that the file already has it, or else in a
// new line under a comment. With keepOld, the line that it replaces becomes a comment.
func (d *Doc) Set(name, literal, comment string, keepOld bool) {
	all := d.statements()
	if d.removeConflicts(all, name) {
		all = d.statements()
	}
	at := slices.IndexFunc(all, func(s statement) bool { return s.name == name && !s.isHeader })
	if at < 0 {
		d.add(all, name, literal, comment)
		return
	}
	s := all[at]
	key, rest, _ := strings.Cut(d.lines[s.first], "=")
	if keepOld || s.last > s.first {
		d.supersede(s, key+"= "+literal)
	} else {
		d.lines[s.first] = key + "= " + literal + rest[len(strings.TrimRight(uncommented(rest), " \t")):]
	}
}

// removeConflicts removes what TOML would not allow beside a name. An inline table that would
// hold the name is rewritten as dotted keys, and any other conflict becomes a comment.
func (d *Doc) removeConflicts(all []statement, name string) (changed bool) {
	for _, s := range slices.Backward(all) {
		holds, inside := strings.HasPrefix(name, s.name+"."), strings.HasPrefix(s.name, name+".")
		switch {
		case holds && s.inline:
			d.supersede(s, s.dotted...)
		case holds && !s.isHeader, inside, s.name == name && (s.isHeader || s.inline):
			d.supersede(s)
		default:
			continue
		}
		changed = true
	}
	return changed
}

// supersede keeps a statement as a comment, above the lines that take its place.
func (d *Doc) supersede(s statement, lines ...string) {
	d.lines = slices.Replace(d.lines, s.first, s.last+1, append(commented(d.lines[s.first:s.last+1]), lines...)...)
}

// add puts a new entry after the last of its section. A section that the file has
// as dotted keys gets another of those, since TOML forbids it a header as well.
func (d *Doc) add(all []statement, name, literal, comment string) {
	section, key := split(name)
	at, spelt, current := 0, "", ""
	if section == "" {
		spelt = key
	}
	for _, s := range all {
		if s.isHeader {
			current = s.name
		}
		if current == section {
			at, spelt = s.last+1, key
		} else if current == "" && strings.HasPrefix(s.name, section+".") {
			at, spelt = s.last+1, name
		}
	}
	if spelt == "" {
		d.insert(len(d.lines), append([]string{"", "[" + section + "]"}, entryLines(key, literal, comment)...))
	} else {
		d.insert(at, entryLines(spelt, literal, comment))
	}
}

func (d *Doc) insert(at int, lines []string) {
	if at == 0 && lines[0] == "" {
		lines = lines[1:]
	}
	d.lines = slices.Insert(d.lines, at, lines...)
}

func split(name string) (section, key string) {
	if section, key, nested := strings.Cut(name, "."); nested {
		return section, key
	}
	return "", name
}

func entryLines(key, literal, comment string) (lines []string) {
	if comment != "" {
		lines = append([]string{""}, commented(strings.Split(comment, "\n"))...)
	}
	return append(lines, key+" = "+literal)
}

func commented(lines []string) (comments []string) {
	for _, line := range lines {
		comments = append(comments, "# "+line)
	}
	return comments
}
