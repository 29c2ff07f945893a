package words

import (
	"snake/sim"
	"snake/sim/arena"
)

// Mode is the name of a mode.
func Mode(mode sim.Mode) Phrase {
	switch mode {
	case sim.Retro:
		return "Retro"
	case sim.Drift:
		return "Drift"
	case sim.Rush:
		return "Rush"
	case arena.Mode:
		return "Arena"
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
	case sim.Expert:
		return "Expert"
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
	case r.Difficulty == sim.Expert:
		return "Rush, expert"
	}
	return "Rush, medium"
}

// Quest says what wins a level, or nothing if that is to fill the board.
func (w *Writer) Quest(quest sim.Quest, goal int) Text {
	switch {
	case quest == sim.Clear:
		return w.Say("Eat everything.")
	case quest == sim.Exit && goal == 0:
		return w.Say("Eat everything, then take the exit.")
	case quest == sim.Exit:
		return w.Count("Eat {n} food, then take the exit.", "Eat {n} foods, then take the exit.", goal)
	case quest == sim.Last:
		return w.Count("Last for {n} move, and eat for stars.", "Last for {n} moves, and eat for stars.", goal)
	case quest == sim.Outlive:
		return w.Say("Be the last snake alive.")
	case quest == sim.Outscore:
		return w.Count("Be the first to eat {n} food.", "Be the first to eat {n} foods.", goal)
	case goal > 0:
		return w.Count("Eat {n} food to win.", "Eat {n} foods to win.", goal)
	}
	return Text{}
}

// Quest is the name of a quest.
func Quest(q sim.Quest) Phrase {
	switch q {
	case sim.Clear:
		return "Clear the board"
	case sim.Exit:
		return "Reach the exit"
	case sim.Last:
		return "quest|Last"
	case sim.Outlive:
		return "Outlive rivals"
	case sim.Outscore:
		return "Outscore rivals"
	}
	return "Eat"
}

// GameOver is the window's title once a game has ended.
func (w *Writer) GameOver(points int, status sim.Status) Text {
	score := w.Number(points)
	if status == sim.Won {
		return w.Say("Snake - Score: {score} - Game over - You win", score)
	}
	return w.Say("Snake - Score: {score} - Game over", score)
}
