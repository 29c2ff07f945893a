package quad

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Vec is a point or a direction. Y grows downwards.
type Vec struct{ X, Y float32 }

// V makes a Vec.
func V(x, y float32) Vec { return Vec{x, y} }

// Add is v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub is v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Mul scales v.
func (v Vec) Mul(k float32) Vec { return Vec{v.X * k, v.Y * k} }

// Dot is the dot product of v and w.
func (v Vec) Dot(w Vec) float32 { return mgl32.Vec2{v.X, v.Y}.Dot(mgl32.Vec2{w.X, w.Y}) }

// Len is the length of v. The one in mathgl rounds differently, which would move pixels.
func (v Vec) Len() float32 { return float32(math.Sqrt(float64(v.X*v.X + v.Y*v.Y))) }

// Unit is v with length one; for no direction at all it points right.
func (v Vec) Unit() Vec {
	if length := v.Len(); length > 1e-4 {
		return v.Mul(1 / length)
	}
	return Vec{1, 0}
}

// Side is v turned a quarter clockwise.
func (v Vec) Side() Vec { return Vec{-v.Y, v.X} }

// Toward is the point a fraction of the way from v to w.
func (v Vec) Toward(w Vec, fraction float32) Vec { return v.Add(w.Sub(v).Mul(fraction)) }

// Round is the nearest whole pixel.
func (v Vec) Round() Vec { return Vec{round(v.X), round(v.Y)} }

func round(x float32) float32 { return float32(math.Floor(float64(x) + 0.5)) }

// Rect is an upright rectangle.
type Rect struct{ X, Y, W, H float32 }

// R makes a Rect.
func R(x, y, w, h float32) Rect { return Rect{x, y, w, h} }

// Around is the rectangle of a size with a centre.
func Around(centre Vec, w, h float32) Rect { return Rect{centre.X - w/2, centre.Y - h/2, w, h} }

// Min is the top left corner.
func (r Rect) Min() Vec { return Vec{r.X, r.Y} }

// Max is the bottom right corner.
func (r Rect) Max() Vec { return Vec{r.X + r.W, r.Y + r.H} }

// Centre is the middle.
func (r Rect) Centre() Vec { return Vec{r.X + r.W/2, r.Y + r.H/2} }

// Contains reports whether p lies in r.
func (r Rect) Contains(p Vec) bool { return p.X >= r.X && p.X < r.X+r.W && p.Y >= r.Y && p.Y < r.Y+r.H }

// Inset moves every side inwards.
func (r Rect) Inset(by float32) Rect { return Rect{r.X + by, r.Y + by, r.W - 2*by, r.H - 2*by} }

// Shift moves r.
func (r Rect) Shift(by Vec) Rect { return Rect{r.X + by.X, r.Y + by.Y, r.W, r.H} }

// Intersect is the part that two rectangles share, which may have no size.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, max(0, min(r.X+r.W, s.X+s.W)-x), max(0, min(r.Y+r.H, s.Y+s.H)-y)}
}

// Snap moves every side to the nearest whole pixel.
func (r Rect) Snap() Rect {
	from, to := r.Min().Round(), r.Max().Round()
	return Rect{from.X, from.Y, to.X - from.X, to.Y - from.Y}
}
