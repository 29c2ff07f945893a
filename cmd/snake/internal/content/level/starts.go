package level

import (
	"slices"

	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// FatalStarts lists the starts that crash on the first move in some games, though
// not in all. Such a level still opens. The file must have no Faults.
func (f *File) FatalStarts() (faults []Fault) {
	if len(f.Level.Starts) < 2 || f.Gravity {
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
			faults = append(faults, Fault{Cell: start.Cell, Says: words.NewMessage("a snake that starts here runs into another on its first move")})
		}
	}
	return faults
}

// unseatedRivals reports rivals that have no room to start. Faults leaves it out, since it is too slow for each stroke in
// the editor.
func (f *File) unseatedRivals() []Fault {
	if f.Rivals < len(f.Level.Starts) || f.Gravity {
		return nil
	}
	if _, err := sim.New(f.Setup(choice.Choice{}, 1)); err != nil {
		return []Fault{{Cell: f.Level.Starts[0].Cell, Says: words.NewMessage("there is too little room for the rivals")}}
	}
	return nil
}

// Check is Load that also refuses FatalStarts and rivals that have no room, for `snake check`.
func Check(path string) (*File, error) {
	file, err := Load(path)
	if err != nil {
		return nil, err
	}
	if problems := file.problemsAt(append(file.unseatedRivals(), file.FatalStarts()...)); len(problems) > 0 {
		return nil, &Error{path, problems, file}
	}
	return file, nil
}

// Warnings lists what may not be meant in a loaded file, with any doubts that were found elsewhere.
func (f *File) Warnings(doubts ...Fault) []Problem {
	warnings := slices.Concat(f.ignoredKeys(), f.problemsAt(f.startsAtEdges()), f.problemsAt(doubts))
	for i := range warnings {
		warnings[i].Text = "warning: " + warnings[i].Text
	}
	return warnings
}

// ignoredKeys lists the keys that are ignored because the file is of too low a version.
func (f *File) ignoredKeys() (problems []Problem) {
	for _, n := range slices.Concat(f.above, f.below) {
		name, value := splitKey(n.text)
		meant := func(k key) bool { return n.line > 0 && k.name == name && k.set(value) == nil }
		switch {
		case slices.ContainsFunc(new(File).newerKeys(), meant):
			problems = append(problems, Problem{n.line, 1, name + " has no effect without version=2"})
		case slices.ContainsFunc(new(File).gravityKeys(), meant):
			problems = append(problems, Problem{n.line, 1, name + " has no effect without version=3"})
		}
	}
	return problems
}

// startsAtEdges lists the starts that face an edge, if the file lets the player choose deadly edges.
func (f *File) startsAtEdges() []Fault {
	if f.Edges != "" || f.Puzzle {
		return nil
	}
	faults := f.ruleFaults(sim.Walls)
	faults = slices.DeleteFunc(faults, func(fault Fault) bool { return !f.Map().At(fault.Cell).IsStart() })
	for i := range faults {
		faults[i].inFile = "with --edges walls, a snake that starts here crashes on its first move"
	}
	return faults
}

func (f *File) problemsAt(faults []Fault) (problems []Problem) {
	for _, fault := range faults {
		problems = append(problems, Problem{f.rowLines[fault.Cell.Y], int(fault.Cell.X) + 1, fault.Error()})
	}
	return problems
}
