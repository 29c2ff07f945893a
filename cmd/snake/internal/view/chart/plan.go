// Package chart draws the campaign's map: eight lands in two rows, and the roads through them.
//
// The map has units of its own. A View says where they are in the window.
package chart

import (
	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/view/art"
	"snake/gfx/quad"
)

// The size of the map and its parts.
const (
	Width      = landsInRow * landWidth
	Height     = 2 * landHeight
	StopRadius = 15

	Lands       = 2 * landsInRow
	StopsInLand = 8
	StopsInRow  = landsInRow * StopsInLand

	landsInRow = 4
	landWidth  = 470
	landHeight = 160
)

// stopsByLand are the x and y of each stop in its land. Each is to the right of the one before, as the keys go.
func stopsByLand() [Lands][2 * StopsInLand]float32 {
	return [...][2 * StopsInLand]float32{
		{52, 112, 88, 56, 148, 62, 182, 118, 292, 120, 328, 60, 386, 50, 432, 104},
		{40, 118, 84, 62, 144, 52, 188, 110, 250, 120, 304, 72, 366, 52, 424, 92},
		{36, 56, 86, 110, 148, 120, 196, 66, 258, 58, 306, 116, 372, 112, 424, 56},
		{38, 84, 96, 120, 142, 66, 204, 58, 246, 116, 308, 114, 344, 58, 398, 66},
		{84, 50, 106, 116, 164, 88, 218, 122, 274, 112, 330, 122, 386, 112, 412, 50},
		{40, 70, 88, 120, 150, 108, 190, 58, 252, 66, 300, 118, 364, 110, 420, 58},
		{38, 62, 98, 54, 136, 114, 198, 120, 248, 68, 310, 56, 358, 112, 424, 116},
		{40, 66, 102, 56, 144, 114, 206, 118, 248, 62, 308, 60, 350, 118, 412, 84},
	}
}

func corner(land int) quad.Vec {
	return quad.V(float32(land%landsInRow)*landWidth, float32(land/landsInRow)*landHeight)
}

// Stop is the place of a level, by its number.
func Stop(number int) quad.Vec {
	land, i := (number-1)/StopsInLand, (number-1)%StopsInLand
	places := stopsByLand()[land]
	return corner(land).Add(quad.V(places[2*i], places[2*i+1]))
}

// Sign is the place of a land's name.
func Sign(land int) quad.Vec { return corner(land).Add(quad.V(landWidth/2, 18)) }

// Across is the nearest stop in the other row.
func Across(number int) int {
	first := 1
	if number <= StopsInRow {
		first += StopsInRow
	}
	from, best := Stop(number), first
	for other := first; other < first+StopsInRow; other++ {
		if Stop(other).Sub(from).Len() < Stop(best).Sub(from).Len() {
			best = other
		}
	}
	return best
}

// burrow is the two holes that join the end of the upper row to the start of the lower.
func burrow() [2]quad.Vec {
	return [...]quad.Vec{{X: Width - 32, Y: 122}, {X: 30, Y: landHeight + 74}}
}

const pointsInRoad = 13

// road is a curve between two stops.
type road struct {
	campaign.Road
	points [pointsInRoad]quad.Vec
}

func layRoads() (roads []road) {
	holes := burrow()
	for number := 1; number < Lands*StopsInLand; number++ {
		link, from, to := campaign.Road{From: number, To: number + 1}, Stop(number), Stop(number+1)
		if number == StopsInRow {
			roads = append(roads, bend(link, from, heading(number), holes[0], quad.V(0, 20)))
			roads = append(roads, bend(link, holes[1], quad.V(10, -20), to, heading(number+1)))
			continue
		}
		roads = append(roads, bend(link, from, heading(number), to, heading(number+1)))
	}
	// These are the directions in which each side road leaves and arrives.
	ways := [...][2]quad.Vec{{{X: -15, Y: 70}, {X: -30, Y: 55}}, {{X: 50, Y: -65}, {X: 90, Y: 25}}, {{X: -10, Y: -65}, {X: -35, Y: -55}}}
	for i, side := range campaign.SideRoads() {
		roads = append(roads, bend(side, Stop(side.From), ways[i][0], Stop(side.To), ways[i][1]))
	}
	return roads
}

// heading is the way in which the road passes through a stop.
func heading(number int) quad.Vec {
	first := (number-1)/StopsInRow*StopsInRow + 1
	before, after := Stop(max(first, number-1)), Stop(min(first+StopsInRow-1, number+1))
	return after.Sub(before).Unit().Mul(24)
}

// bend makes a cubic Bezier curve.
func bend(link campaign.Road, from, leaving, to, arriving quad.Vec) road {
	r, second, third := road{Road: link}, from.Add(leaving), to.Sub(arriving)
	for i := range r.points {
		t := float32(i) / (pointsInRoad - 1)
		middle := second.Toward(third, t)
		early := from.Toward(second, t).Toward(middle, t)
		late := middle.Toward(third.Toward(to, t), t)
		r.points[i] = early.Toward(late, t)
	}
	return r
}

// prop is a piece of scenery, with its foot at a point.
type prop struct {
	at   quad.Vec
	size float32
	land int
	pick float32 // which of the land's props it is, from 0 up to 1
}

// scatterProps lists props from the far to the near, wherever they hide no road, stop or sign.
func scatterProps(roads []road) (props []prop) {
	const across, down, beyond = 37, 25, 9 // beyond is in rows, for a window that is higher than the map
	for row := -beyond; row < Height/down+beyond; row++ {
		for column := range Width / across {
			at := quad.V(float32(column)+0.2+0.8*art.Scatter(column, row, 1), float32(row)+0.7*art.Scatter(column, row, 2))
			p := prop{at: quad.V(at.X*across, at.Y*down), size: 34 + 14*art.Scatter(column, row, 3), pick: art.Scatter(column, row, 4)}
			p.land = int(p.at.X / landWidth)
			if p.at.Y > landHeight {
				p.land += landsInRow
			}
			if art.Scatter(column, row, 5) < 0.8 && !p.hides(roads) {
				props = append(props, p)
			}
		}
	}
	return props
}

func (p *prop) hides(roads []road) bool {
	body := quad.R(p.at.X-p.size*0.3, p.at.Y-p.size*0.75, p.size*0.6, p.size*0.75)
	verge, round := body.Inset(-7), body.Inset(-StopRadius)
	for i := range roads {
		for _, point := range roads[i].points {
			if verge.Contains(point) {
				return true
			}
		}
		if round.Contains(roads[i].points[pointsInRoad-1]) || round.Contains(roads[i].points[0].Add(quad.V(0, 8))) {
			return true
		}
	}
	return quad.Around(Sign(p.land), 90, 30).Contains(body.Centre())
}
