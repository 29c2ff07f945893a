package sim

import (
	"fmt"
	"slices"
	"strings"
)

// bodiesSince is the version that lets a level lay its snakes' bodies out.
const bodiesSince Version = 5

// MaxCurl is the most letters of one body in Bodies.
const MaxCurl = 200

// Bodies gives, for each start in order, the way from its head to its tail, in the letters u, d, l and r, with commas between.
type Bodies string

const curlLetters = "rdlu"

// ParseBodies reads them in any letter case, and passes over spaces.
func ParseBodies(text string) (Bodies, error) {
	b := Bodies(strings.ToLower(strings.Join(strings.Fields(text), "")))
	ways := strings.Split(string(b), ",")
	switch {
	case strings.Trim(string(b), curlLetters+",") != "":
		return "", fmt.Errorf("%.40q is not the letters u, d, l and r, with a comma between two snakes", text)
	case len(ways) > MaxSnakes || slices.ContainsFunc(ways, func(way string) bool { return len(way) > MaxCurl }):
		return "", fmt.Errorf("may have at most %d letters for each of %d snakes", MaxCurl, MaxSnakes)
	}
	return Bodies(strings.TrimRight(string(b), ",")), nil
}

// Of is the cells of a start's body, from its head. It is the head alone if there are no letters for it.
func (b Bodies) Of(start int, head Cell) []Cell {
	cells, ways := []Cell{head}, strings.Split(string(b), ",")
	if start >= len(ways) {
		return cells
	}
	for _, letter := range ways[start] {
		cells = append(cells, cells[len(cells)-1].Step(Heading(2*strings.IndexRune(curlLetters, letter))))
	}
	return cells
}

// BodiesOf is the inverse of Of, for every start.
func BodiesOf(bodies [][]Cell) Bodies {
	var out strings.Builder
	for _, body := range bodies {
		for i := 1; i < len(body); i++ {
			out.WriteByte(curlLetters[headingBetween(body[i-1], body[i])/2])
		}
		out.WriteByte(',')
	}
	return Bodies(strings.TrimRight(out.String(), ","))
}

// headingBetween is for two cells that are side by side.
func headingBetween(from, to Cell) (h Heading) {
	for h < Up && from.Step(h) != to {
		h += 2
	}
	return h
}

// curl is the body that a level gives a start, head first, or nil if it gives none.
func (l *Level) curl(start int) (body []Segment) {
	if l == nil || l.Bodies == "" || start >= len(l.Starts) {
		return nil
	}
	cells := l.Bodies.Of(start, l.Starts[start].Cell)
	if len(cells) == 1 {
		return nil
	}
	for i, c := range cells {
		link := min(i, len(cells)-2)
		body = append(body, Segment{c, headingBetween(cells[link+1], cells[link])})
	}
	return body
}

// curlCells checks the bodies, and lists the cells that they take behind their heads.
func (l *Level) curlCells() (cells []Cell, err error) {
	parsed, err := ParseBodies(string(l.Bodies))
	if err != nil || parsed != l.Bodies {
		return nil, &RuleError{"level", "has bodies that cannot be read"}
	}
	for i, start := range l.Starts {
		cells = append(cells, l.Bodies.Of(i, start.Cell)[1:]...)
	}
	return cells, nil
}
