package arena

import "math/bits"

// Pace is the measure in which the rules are written, in the units of a Point. A new
// snake is 22 paces wide, and covers 195 in a second.
const Pace = 64

// Squared distances need 64 bits, so this does not compile where int has fewer.
const _ int = 1 << 40

// Point is a place from the middle of the field. Y grows downwards.
type Point struct{ X, Y int32 }

func point(x, y int) Point { return Point{int32(x), int32(y)} }

func (p Point) to(q Point) (x, y int) { return int(q.X - p.X), int(q.Y - p.Y) }

func (p Point) squareTo(q Point) int {
	x, y := p.to(q)
	return x*x + y*y
}

// Within reports whether another point is nearer than a distance.
func (p Point) Within(distance int, q Point) bool { return p.squareTo(q) < distance*distance }

// roughlyTo is a distance to within 7%, which is enough for a mind and needs no root.
func (p Point) roughlyTo(q Point) int {
	x, y := p.to(q)
	x, y = abs(x), abs(y)
	return max(x, y) + min(x, y)*3/8
}

// Along is the point at a distance in a direction.
func (p Point) Along(a Angle, distance int) Point {
	return point(int(p.X)+a.cos()*distance/one, int(p.Y)+a.sin()*distance/one)
}

// Bearing is the direction of another point, to a quarter of a degree.
func (p Point) Bearing(q Point) Angle {
	x, y := p.to(q)
	ratio := min(abs(x), abs(y)) * one / max(abs(x), abs(y), 1)
	a := ratio*(QuarterTurn/2)/one + 2847*ratio*(one-ratio)/(one*one)
	if abs(y) > abs(x) {
		a = QuarterTurn - a
	}
	if x < 0 {
		a = HalfTurn - a
	}
	if y < 0 {
		a = -a
	}
	return Angle(a)
}

// Angle is a direction, clockwise from the right. It wraps round at FullTurn.
type Angle uint16

// Parts of a circle, as angles.
const (
	FullTurn    = 1 << 16
	HalfTurn    = FullTurn / 2
	QuarterTurn = FullTurn / 4

	radian = 10430
)

// one is 1 in a sine or a ratio.
const one = 1 << 14

// To is the shorter turn to another direction, positive if it is clockwise.
func (a Angle) To(b Angle) int { return int(int16(b - a)) }

func (a Angle) cos() int { return (a + QuarterTurn).sin() }

// sin is a polynomial of the fifth degree, which is exact at every quarter turn.
func (a Angle) sin() int {
	x := int(int16(a))
	if x > QuarterTurn {
		x = HalfTurn - x
	} else if x < -QuarterTurn {
		x = -HalfTurn - x
	}
	square := x * x / one
	return x * (25736 - square*(10512-square*1160/one)/one) / one
}

func abs(n int) int { return max(n, -n) }

func clamp(n, least, most int) int { return min(max(n, least), most) }

// root is the square root, rounded down.
func root(n int) int {
	if n < 2 {
		return n
	}
	guess := 1 << ((bits.Len(uint(n)) + 1) / 2)
	for next := (guess + n/guess) / 2; next < guess; next = (guess + n/guess) / 2 {
		guess = next
	}
	return guess
}

// random is the SplitMix64 generator.
type random uint64

func (r *random) next() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

func (r *random) below(n int) int {
	high, _ := bits.Mul64(r.next(), uint64(n))
	return int(high)
}

func (r *random) between(least, most int) int { return least + r.below(most-least+1) }

func (r *random) angle() Angle { return Angle(r.next()) }

// inside is a point of a circle round the middle, with all places as likely.
func (r *random) inside(radius int) Point {
	return Point{}.Along(r.angle(), max(r.below(radius+1), r.below(radius+1)))
}
