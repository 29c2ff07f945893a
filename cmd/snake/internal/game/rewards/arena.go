package rewards

import (
	"time"

	"snake/cmd/snake/internal/storage/store"
	"snake/sim"
	"snake/sim/arena"
)

// The arena's tallies. Its pellets are no foods, or one game would earn every award for eating.
const (
	arenaKills     store.Tally = "arena.kills"
	arenaEncircled store.Tally = "arena.encircled"
	arenaTopTens   store.Tally = "arena.top_tens"
	arenaLeads     store.Tally = "arena.leads"
	arenaTimedWins store.Tally = "arena.timed_wins"
	arenaLastWins  store.Tally = "arena.last_wins"
	arenaMass      store.Tally = "best.arena.mass"
	arenaLife      store.Tally = "best.arena.seconds"
)

// Arena is a player's statistics there.
type Arena struct {
	Games, PeakMass, Kills int
	LongestLife            time.Duration
}

// ArenaOf gathers them.
func ArenaOf(kept *store.Store) Arena {
	const played = games + ".mode." + store.Tally(arena.Mode)
	return Arena{kept.Tally(played), kept.Tally(arenaMass), kept.Tally(arenaKills), time.Duration(kept.Tally(arenaLife)) * time.Second}
}

func (l ledger) enterArena(f Feat) {
	const topTen, settling = 10, 30 * time.Second
	lasted := int(f.Time.Round(time.Second) / time.Second)
	l.add(games, 1)
	l.add(gamesIn(f.Mode), 1)
	l.add(seconds, lasted)
	l.addIf(crashes(f.Crash), f.Crash != sim.NoCause)
	if f.Eased {
		return
	}
	l.add(arenaKills, f.Feats.Kills)
	l.add(arenaEncircled, f.Feats.Encircled)
	l.addIf(arenaTopTens, f.Feats.BestRank <= topTen && f.Time > settling)
	l.addIf(arenaLeads, f.Feats.BestRank == 1 && f.Time > settling)
	l.addIf(arenaTimedWins, f.Won && f.ArenaRound == arena.Timed)
	l.addIf(arenaLastWins, f.Won && f.ArenaRound == arena.Last)
	l.raise(arenaMass, f.Feats.PeakMass)
	if f.ArenaRound != arena.Timed { // in which a game is many lives
		l.raise(arenaLife, lasted)
	}
}
