package attempt

import "snake/sim/replay"

// SaveReplay puts a game among the player's replays, once, and says where.
func (g *Games) SaveReplay(run *replay.Replay) { g.Store.SaveReplay(run, g.Now()) }
