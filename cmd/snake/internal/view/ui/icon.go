package ui

import "snake/gfx/quad"

// Icon is a small picture made of strokes. Each pair of digits is a point on
// a grid from 0 to 8, and a space lifts the pen.
type Icon string

const (
	LeftIcon     Icon = "512457"
	RightIcon    Icon = "316437"
	UpIcon       Icon = "254365"
	DownIcon     Icon = "234563"
	TickIcon     Icon = "143672"
	PlusIcon     Icon = "1474 4147"
	CrossIcon    Icon = "1177 1771"
	QuestionIcon Icon = "22213050616344 45 48"
	PauseIcon    Icon = "2127 6167"
	PlayIcon     Icon = "21277421 3335 4454"
	StepIcon     Icon = "114417 7177"
	StepBackIcon Icon = "714477 1117"
	UndoIcon     Icon = "301234 126284866838"
	RedoIcon     Icon = "507254 722204062858"
	LockIcon     Icon = "1474781814 242231516264 46"
	GlobeIcon    Icon = "407184774817041140 0484 4048"
	CupIcon      Icon = "10707355351310 4548 2868"
)

// Icon draws a picture round a point.
func (u *UI) Icon(centre quad.Vec, icon Icon, c quad.Colour) {
	const pitch = 1.6
	point := func(i int) quad.Vec {
		return u.Point(centre.Add(quad.V(float32(icon[i]-'0')-4, float32(icon[i+1]-'0')-4).Mul(pitch)))
	}
	for from := 0; from+1 < len(icon); from += 2 {
		if icon[from] == ' ' {
			from++
		}
		to := from
		if from+2 < len(icon) && icon[from+2] != ' ' {
			to += 2
		}
		u.Batch.Line(point(from), point(to), max(0.7, 1.25*u.unit), c)
	}
}

// Stars draws three stars in a row, of which some are won and the rest are dots.
func (u *UI) Stars(r quad.Rect, won int, dim quad.Colour) { u.LandingStars(r, float32(won), dim) }

// LandingStars is Stars with a fraction of one more, which is on its way down.
func (u *UI) LandingStars(r quad.Rect, won float32, dim quad.Colour) {
	const all = 3
	for i := range all {
		at, reach := u.Point(r.Centre().Add(quad.V(float32(i-1)*r.H*1.1, 0))), r.H/2*u.unit
		toGo := max(0, float32(i+1)-won)
		if toGo > 0 {
			u.Batch.Ring(at, reach*0.42, u.line(1.2), dim)
		}
		if toGo < 0.6 {
			at.Y, reach = at.Y-reach*toGo*toGo*3, reach*(1+2*toGo*toGo)
			u.star(at, reach, u.Theme.Gold.Mix(u.Theme.Rim, 0.55), 0)
			u.star(at, reach, u.Theme.Gold, max(0.7, reach*0.11))
		}
	}
}

// StarCost draws a minus and a star, for what will cost one.
func (u *UI) StarCost(r quad.Rect, ink quad.Colour) {
	const minus Icon = "2464"
	reach := r.W * 0.28
	u.Icon(quad.V(r.X+Gap/2, r.Centre().Y), minus, ink)
	u.star(u.Point(quad.V(r.X+r.W-reach-1, r.Centre().Y)), reach*u.unit, ink, 0)
}

func (u *UI) star(at quad.Vec, reach float32, c quad.Colour, inset float32) {
	for _, ray := range [...]quad.Vec{{X: 0, Y: -1}, {X: 0.95, Y: -0.31}, {X: 0.59, Y: 0.81}, {X: -0.59, Y: 0.81}, {X: -0.95, Y: -0.31}} {
		u.Batch.Cone(at.Add(ray.Mul(reach*0.25)), at.Add(ray.Mul(reach*0.85)), reach*0.42-inset, reach*0.19-inset, c)
	}
}
