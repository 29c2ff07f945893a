package level

import (
	"errors"
	"slices"
	"strings"

	"snake/cmd/snake/internal/words"
	"snake/sim"
	"snake/sim/gravity"
)

// The marks that only a gravity puzzle has. A block has three more, one for each further block.
const (
	Spike Mark = 'M'
	Block Mark = 'J'

	blockMarks   = "JKLN"
	gravityMarks = "EM" + blockMarks
)

// IsBlock reports whether the mark is a cell of a block.
func (m Mark) IsBlock() bool { return strings.ContainsRune(blockMarks, rune(m)) }

// knows reports whether a mark means something in this file.
func (f *File) knows(m Mark) bool {
	if f.Gravity {
		return m.known(true) || strings.ContainsRune(gravityMarks, rune(m))
	}
	return m.known(f.strict)
}

// Side is what makes sense of a gravity puzzle's map, as its rules take it. With no exit, that is off the map.
func (f *File) Side() *gravity.Level {
	m, blocks := f.Map(), make([][]sim.Cell, len(blockMarks))
	l := &gravity.Level{Size: m.Size, Rocks: f.Level.Walls, Food: f.Level.Food, Snakes: f.Bodies(), Exit: sim.Cell{X: -1}}
	for i, mark := range m.Marks {
		c := m.Size.Cell(i)
		switch {
		case mark == Spike:
			l.Spikes = append(l.Spikes, c)
		case mark == Exit:
			l.Exit = c
		case mark.IsPortal():
			l.Portals = append(l.Portals, c)
		case mark.IsBlock():
			letter := strings.IndexRune(blockMarks, rune(mark))
			blocks[letter] = append(blocks[letter], c)
		}
	}
	l.Blocks = slices.DeleteFunc(blocks, func(cells []sim.Cell) bool { return cells == nil })
	return l
}

// gravityFaults asks the rules too, if all else is sound.
func (f *File) gravityFaults(sound bool) []Fault {
	side := f.Side()
	faults := slices.Concat(pastGravityLimits(side), f.bodyFaults())
	if len(side.Snakes) == 0 {
		faults = append(faults, newFault(sim.Cell{}, "there is no start: paint one", "there is no start: mark one with @"))
	}
	switch exits := f.Level.Count(sim.ExitItem); {
	case exits == 0:
		faults = append(faults, newFault(sim.Cell{}, "there is no exit: paint one", "there is no exit: mark one with E"))
	case exits > 1 || len(side.Portals) > 2:
		faults = append(faults, Fault{Cell: side.Exit, Says: words.NewMessage("a gravity puzzle has one exit, and at most one pair of portals")})
	}
	if f.Twists != 0 || f.Rivals > 0 || f.Goal > 0 || f.Quest() != sim.Exit && f.Win != "" {
		faults = append(faults, Fault{Says: words.NewMessage("a gravity puzzle has no twists, rivals or goal")})
	}
	if len(faults) > 0 || !sound {
		return faults
	}
	_, err := gravity.New(side)
	if flaw, ok := errors.AsType[*gravity.LevelError](err); ok { // The others have been ruled out.
		return []Fault{{Cell: flaw.Cell, Says: words.NewMessage("this would fall before the first move")}}
	}
	return nil
}

func pastGravityLimits(side *gravity.Level) (faults []Fault) {
	if max(side.Size.W, side.Size.H) > gravity.MaxSide {
		faults = append(faults, Fault{Says: words.NewCount("a gravity puzzle may be at most {n} cell wide and high", "a gravity puzzle may be at most {n} cells wide and high", gravity.MaxSide)})
	}
	if len(side.Snakes) > gravity.MaxSnakes {
		faults = append(faults, Fault{Cell: side.Snakes[gravity.MaxSnakes][0], Says: words.NewCount("a level may have at most {n} start", "a level may have at most {n} starts", gravity.MaxSnakes)})
	}
	if len(side.Food) > gravity.MaxFood {
		faults = append(faults, Fault{Cell: side.Food[gravity.MaxFood], Says: words.NewCount("a level may have at most {n} food", "a level may have at most {n} foods", gravity.MaxFood)})
	}
	for _, body := range side.Snakes {
		if len(body) > gravity.MaxBody {
			faults = append(faults, Fault{Cell: body[0], Says: words.NewCount("a body may begin with at most {n} segment", "a body may begin with at most {n} segments", gravity.MaxBody)})
		}
	}
	return faults
}
