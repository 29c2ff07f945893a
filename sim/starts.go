package sim

import "slices"

// openStarts places a lone snake where the rules say. Several get a row each,
// on alternate sides, so that the board looks the same turned upside down.
func openStarts(r *Rules, size Size) []Start {
	n := r.Snakes()
	if n == 1 {
		x, y := size.W*r.Start.X/1000, size.H*r.Start.Y/1000
		if winds(r) {
			// Leave enough rows below for the body.
			beyondRow := max(0, r.Length-x-1)
			y = max(0, min(y, size.H-1-(beyondRow+size.W-1)/size.W))
		}
		return []Start{{Cell: cellAt(x, y), Heading: r.Start.Heading}}
	}
	starts := make([]Start, n)
	for i := range starts {
		y := (2*min(i, n-1-i) + 1) * size.H / (2 * n)
		if 2*i >= n {
			y = size.H - 1 - y
		}
		starts[i] = Start{Cell: cellAt(size.W/4, y), Heading: Right}
		if i%2 == 1 {
			starts[i] = Start{Cell: cellAt(size.W-1-size.W/4, y), Heading: Left}
		}
	}
	return starts
}

// winds reports whether a body too long for its row continues in the rows below.
func winds(r *Rules) bool {
	return !r.GrowIn && r.Girth == 1 && r.Snakes() == 1 && r.Start.Heading == Right
}

// levelStarts returns n starts: first the level's own, and then the best that can be found. It returns fewer if the level
// has no room.
func (b *Board) levelStarts(l *Level, n int) []Start {
	starts := slices.Clone(l.Starts[:min(n, len(l.Starts))])
	for len(starts) < n {
		start, ok := b.spareStart(starts)
		if !ok {
			break
		}
		starts = append(starts, start)
	}
	for i, start := range starts {
		if start.Roomy {
			starts[i].Heading = b.roomiest(start.Cell, max(b.size.W, b.size.H))
		}
	}
	return starts
}

// spareStart finds a place for one more snake: opposite the last one if that
// is fair, otherwise somewhere roomy and far from the others.
func (b *Board) spareStart(others []Start) (Start, bool) {
	const enoughRoom = 4
	candidates := b.free
	if len(others) > 0 {
		candidates = b.reachable(others[:1])
	}
	centre := cellAt(b.size.W/2, b.size.H/2)
	best, bestMerit := Cell{}, 0
	for index := range b.cells {
		if !candidates.has(index) {
			continue
		}
		c := b.size.Cell(index)
		apart := 2*MaxSide - c.Distance(centre)
		for _, other := range others {
			apart = min(apart, c.Distance(other.Cell))
		}
		if len(others)%2 == 1 && apart > enoughRoom && c == b.size.mirror(others[len(others)-1].Cell) {
			apart = 2 * MaxSide
		}
		const roomMerit = 4 * MaxSide
		if apart == 0 || enoughRoom*roomMerit+apart <= bestMerit {
			continue
		}
		room := b.room(c, b.roomiest(c, enoughRoom), enoughRoom)
		if merit := room*roomMerit + apart; room > 0 && merit > bestMerit {
			best, bestMerit = c, merit
		}
	}
	return Start{Cell: best, Roomy: true}, bestMerit > 0
}

func (b *Board) roomiest(c Cell, limit int) Heading {
	best, most := Right, -1
	for _, h := range [...]Heading{Right, Left, Down, Up} {
		if room := b.room(c, h, limit); room > most {
			best, most = h, room
		}
	}
	return best
}

// seatSnakes puts every head down before any body, so that none lies on
// another's start. What does not fit behind a head grows in.
func (g *Game) seatSnakes(starts []Start) {
	r := &g.setup.Rules
	length := (r.Length-1)*r.Girth + 1
	for i, start := range starts {
		g.board.fill(start.Cell, bodyFlag)
		for _, segment := range g.curlAt(i, starts) {
			g.board.fill(segment.Cell, bodyFlag)
		}
	}
	g.snakes = make([]Snake, 0, len(starts))
	for i := range starts {
		place := (i + g.setup.Round) % len(starts)
		if curl := g.curlAt(place, starts); curl != nil {
			g.addSnake(Seat(i), curl, len(curl))
			continue
		}
		body := []Segment{{starts[place].Cell, starts[place].Heading}}
		if !r.GrowIn {
			body = g.layBody(body, length, starts)
		}
		g.addSnake(Seat(i), body, length)
	}
}

// curlAt is the level's body for one of the starts, unless a start that the game had to find lies on it.
func (g *Game) curlAt(place int, starts []Start) []Segment {
	curl := g.setup.Level.curl(place)
	for i, segment := range curl {
		if i > 0 && slices.ContainsFunc(starts, func(s Start) bool { return s.Cell == segment.Cell }) {
			return nil
		}
	}
	return curl
}

// addSnake puts a body down, head first, to grow to a length. If the owner is
// another snake, this one scores for it, and either one's crash ends both.
// There must be room for it among MaxSnakes.
func (g *Game) addSnake(owner Seat, body []Segment, length int) {
	s := Snake{seat: g.Seats(), owner: owner, heading: body[0].Heading, growth: length - len(body), body: newBody(length, g.board.size.Area())}
	for _, segment := range slices.Backward(body) {
		s.body.push(segment)
		g.board.fill(segment.Cell, bodyContent(s.seat, segment.Heading))
	}
	g.snakes = append(g.snakes, s)
}

// layBody extends a body, head first, backwards over free cells.
func (g *Game) layBody(body []Segment, length int, starts []Start) []Segment {
	winding := g.setup.Level == nil && winds(&g.setup.Rules)
	along := body[0].Heading
	usable := func(c Cell) bool {
		return g.board.isFree(c) && !slices.ContainsFunc(starts, func(s Start) bool { return s.Cell.Step(s.Heading) == c })
	}
	for len(body) < length {
		last := &body[len(body)-1]
		behind := last.Cell.Step(along.Opposite())
		below := last.Cell.Step(Down)
		if winding && !g.board.size.Contains(behind) {
			last.Heading, behind, along = Up, below, along.Opposite()
		}
		if !usable(behind) {
			break
		}
		body = append(body, Segment{behind, along})
	}
	return body
}
