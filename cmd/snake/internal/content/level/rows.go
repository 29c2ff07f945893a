package level

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"snake/sim"
)

// readMap turns the rows that were set aside into the board.
func (p *parser) readMap(name string) {
	rows := withoutBlanks(p.rows)
	size := p.measure(rows)
	switch {
	case p.refused:
		return
	case len(rows) == 0:
		p.report(1, 1, "there is no map")
		p.file.SetMap(name, NewMap(sim.Classic.Rules(sim.Medium).Grid))
		return
	case min(size.W, size.H) < sim.MinSide:
		p.report(rows[0].number, 1, "the map is %v and must be at least %dx%[2]d (write . for floor at its edges)", size, sim.MinSide)
	}
	p.file.strict = p.version == 1
	m := NewMap(sim.Size{W: max(size.W, sim.MinSide), H: max(size.H, sim.MinSide)})
	for y, row := range rows {
		for x, r := range []rune(row.text) {
			mark := p.markOf(r)
			m.Row(y)[x] = mark
			if !p.file.knows(mark) {
				p.misunderstood++
			} else if r != ' ' {
				p.understood++
			}
		}
		p.file.rowLines = append(p.file.rowLines, row.number)
	}
	if p.file.nibbles {
		m.widenWarps()
	}
	p.file.drawn = m
	p.file.SetMap(name, m)
	p.problems = append(p.problems, p.file.problemsAt(p.file.Faults())...)
}

// withoutBlanks drops the blank lines after a map. One inside it is a row of
// trimmed spaces, unless the map's floor is all dots.
func withoutBlanks(rows []line) []line {
	anyHas := func(floor string) bool {
		return slices.ContainsFunc(rows, func(l line) bool { return strings.Contains(l.text, floor) })
	}
	if anyHas(".") && !anyHas(" ") {
		return slices.DeleteFunc(rows, func(l line) bool { return l.text == "" })
	}
	for len(rows) > 0 && rows[len(rows)-1].text == "" {
		rows = rows[:len(rows)-1]
	}
	return rows
}

func (p *parser) measure(rows []line) sim.Size {
	if len(rows) > sim.MaxSide {
		p.refuse(rows[sim.MaxSide].number, 1, "the map is %d high and may be at most %dx%[2]d", len(rows), sim.MaxSide)
	}
	size := sim.Size{H: len(rows)}
	for _, row := range rows {
		size.W = max(size.W, utf8.RuneCountInString(row.text))
		if size.W > sim.MaxSide {
			p.refuse(row.number, sim.MaxSide+1, "the map is %d wide and may be at most %dx%[2]d", size.W, sim.MaxSide)
			break
		}
	}
	return size
}

func (p *parser) markOf(r rune) Mark {
	switch {
	case p.file.nibbles:
		return nibblesMark(r)
	case bool(p.file.Gravity) && strings.ContainsRune(strings.ToLower(gravityMarks), r):
		return Mark(unicode.ToUpper(r))
	case r == 'V':
		return StartDown
	case r != '\t' && unicode.IsSpace(r):
		return Floor
	default:
		return Mark(r)
	}
}
