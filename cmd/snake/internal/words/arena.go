package words

import "snake/sim/arena"

// ArenaRound is the name of a round of the arena.
func ArenaRound(round arena.Round) Phrase {
	switch round {
	case arena.Timed:
		return "Three minutes"
	case arena.Last:
		return "Last one alive"
	}
	return "Endless"
}

// ArenaGame is the short name of a game in the arena.
func ArenaGame(round arena.Round) Phrase {
	switch round {
	case arena.Timed:
		return "Arena, timed"
	case arena.Last:
		return "Arena, last one alive"
	}
	return "Arena"
}

// ArenaAim says in a line how a round is won.
func ArenaAim(round arena.Round) Phrase {
	switch round {
	case arena.Timed:
		return "Be the heaviest after three minutes. If you die, you come back."
	case arena.Last:
		return "The rim closes in. Outlive all the others."
	}
	return "Grow as large as you can. Make rivals run into you, and eat what they leave."
}

// ArenaScore says what the score of a round counts.
func ArenaScore(round arena.Round) Phrase {
	switch round {
	case arena.Timed:
		return "Mass at the end"
	case arena.Last:
		return "Rivals outlived"
	}
	return "Greatest mass"
}
