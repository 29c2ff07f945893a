package level

import (
	"strings"

	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// Bodies are the cells of each start's snake, from its head, as far as the key gives them.
func (f *File) Bodies() (bodies [][]sim.Cell) {
	for i, start := range f.Level.Starts {
		bodies = append(bodies, f.Body.Of(i, start.Cell))
	}
	return bodies
}

// layBodies gives the key to the Level. A head with a body looks away from its neck, whatever its mark.
func (f *File) layBodies() {
	f.Level.Bodies = f.Body
	for i := 0; f.Body != "" && i < min(len(f.Level.Starts), sim.MaxSnakes); i++ {
		start := &f.Level.Starts[i]
		body := f.Body.Of(i, start.Cell)
		for h := sim.Right; h <= sim.Up && len(body) > 1; h += 2 {
			if body[1].Step(h) == start.Cell {
				start.Heading, start.Roomy = h, false
			}
		}
	}
}

func (f *File) bodyFaults() (faults []Fault) {
	starts, m := f.Level.Starts, f.Map()
	if f.Body == "" || len(starts) == 0 || len(starts) > sim.MaxSnakes {
		return nil
	}
	if count := strings.Count(string(f.Body), ",") + 1; count > len(starts) {
		faults = append(faults, newFault(starts[0].Cell, "there are more bodies than heads", "body is for %d snakes, but the map has %d", count, len(starts)))
	}
	taken := map[sim.Cell]bool{}
	for _, body := range f.Bodies() {
		for _, c := range body[1:] {
			mark := m.At(c)
			open := mark == Floor || bool(f.Gravity) && (mark == Exit || mark.IsPortal())
			if !m.Size.Contains(c) || taken[c] || !open {
				faults = append(faults, Fault{Cell: body[0], Says: words.NewMessage("this snake's body lies on something, or leaves the map")})
				break
			}
			taken[c] = true
		}
	}
	return faults
}
