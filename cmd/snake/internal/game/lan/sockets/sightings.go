package sockets

import (
	"slices"
	"strings"

	"snake/cmd/snake/internal/game/lan"
)

// mostMisses is how many looks in a row a game may fail to answer. Wi-Fi loses multicast often.
const mostMisses = 4

// Sightings is the list of the games nearby, over many looks. Its zero value is empty.
type Sightings struct {
	Games  []lan.Nearby   // by address
	misses map[string]int // of each address
}

// Note takes in the answers to one look.
func (s *Sightings) Note(found []lan.Nearby) {
	var games []lan.Nearby
	misses := map[string]int{}
	keep := func(game lan.Nearby, missed int) {
		_, listed := misses[game.Address]
		if !listed && missed <= mostMisses {
			misses[game.Address] = missed
			games = append(games, game)
		}
	}
	for _, game := range found {
		keep(game, 0)
	}
	for _, game := range s.Games {
		keep(game, s.misses[game.Address]+1)
	}
	slices.SortFunc(games, func(a, b lan.Nearby) int { return strings.Compare(a.Address, b.Address) })
	s.Games, s.misses = games, misses
}
