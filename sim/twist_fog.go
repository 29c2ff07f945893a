package sim

// Fog: a player sees only near the head. Nothing else changes.
func limitSight(g *Game) {
	g.sight = max(4, min(g.board.size.W, g.board.size.H)/3)
}
