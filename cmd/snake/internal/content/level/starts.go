package level

import (
	"slices"

	"snake/cmd/snake/internal/content/choice"
	"snake/sim"
)

// FatalStarts lists the starts that crash on the first move in some games, though
// not in all. Such a level still opens. The file must have no Faults.
func (f *File) FatalStarts() (faults []sim.Fault) {
	if len(f.Level.Starts) < 2 {
		return nil
	}
	setup := f.Setup(choice.Choice{}, 1)
	setup.Rules = setup.Rules.WithSnakes(0, len(f.Level.Starts))
	setup.Rules.Twists = 0
	game, err := sim.New(setup)
	if err != nil {
		return nil
	}
	game.Step()
	for seat, start := range f.Level.Starts {
		if !game.Snake(sim.Seat(seat)).Alive() {
			faults = append(faults, sim.Fault{Cell: start.Cell, Text: "a snake that starts here runs into another on its first move"})
		}
	}
	return faults
}

// Check is Load that also refuses FatalStarts, for `snake check`.
func Check(path string) (*File, error) {
	file, err := Load(path)
	if err != nil {
		return nil, err
	}
	if problems := file.located(file.FatalStarts()); len(problems) > 0 {
		return nil, &Error{path, problems, file}
	}
	return file, nil
}

// Warnings lists the starts of a loaded file that face an edge, if the file leaves
// it to the player whether edges are deadly.
func (f *File) Warnings() []Problem {
	if f.Edges != "" {
		return nil
	}
	faults := f.Level.Faults(sim.Walls)
	faults = slices.DeleteFunc(faults, func(fault sim.Fault) bool { return slices.Contains(f.Level.Food, fault.Cell) })
	for i := range faults {
		faults[i].Text = "warning: with --edges walls, a snake that starts here crashes on its first move"
	}
	return f.located(faults)
}

func (f *File) located(faults []sim.Fault) (problems []Problem) {
	for _, fault := range faults {
		problems = append(problems, Problem{f.rowLines[fault.Cell.Y], int(fault.Cell.X) + 1, fault.Text})
	}
	return problems
}
