package words

import "snake/sim"

// Mode is the name of a mode.
func Mode(mode sim.Mode) Phrase {
	switch mode {
	case sim.Retro:
		return "Retro"
	case sim.Drift:
		return "Drift"
	case sim.Rush:
		return "Rush"
	}
	return "Classic"
}

// ModeHelp says in a line how a mode is played.
func ModeHelp(mode sim.Mode) Phrase {
	switch mode {
	case sim.Retro:
		return "A fine grid, cell by cell. Each bite scores 5 and grows you by 3."
	case sim.Drift:
		return "Left and Right bend you by 45°. Eat, and steer clear of the rocks."
	case sim.Rush:
		return "Move freely, against the clock. Every bite adds time."
	}
	return "Eat, grow, and never bite yourself."
}

// Difficulty is the name of a difficulty.
func Difficulty(d sim.Difficulty) Phrase {
	switch d {
	case sim.Easy:
		return "Easy"
	case sim.Hard:
		return "Hard"
	}
	return "Medium"
}

// Edges says what the edges do.
func Edges(edges sim.Edges) Phrase {
	if edges == sim.Wrap {
		return "Wrap round"
	}
	return "Deadly"
}

// Crash tells a player why the game ended.
func Crash(cause sim.Cause) Phrase {
	switch cause {
	case sim.HitEdge:
		return "You hit the edge."
	case sim.HitWall:
		return "You hit a wall."
	case sim.BitItself:
		return "You bit yourself."
	case sim.HitSnake:
		return "You hit another snake."
	case sim.HeadOn:
		return "You met head on."
	case sim.OutOfTime:
		return "You ran out of time."
	}
	return ""
}

// KindOfGame is the short name of a game on an open board.
func KindOfGame(r *sim.Rules) Phrase {
	switch {
	case r.Versus() && r.Mode == sim.Retro:
		return "Versus, retro"
	case r.Versus() && r.Mode == sim.Drift:
		return "Versus, drift"
	case r.Versus():
		return "Versus, classic"
	case r.Mode != sim.Rush:
		return Mode(r.Mode)
	case r.Difficulty == sim.Easy:
		return "Rush, easy"
	case r.Difficulty == sim.Hard:
		return "Rush, hard"
	}
	return "Rush, medium"
}
