// Package damage finds the parts of a frame that differ from the frame before. Software GL pays for
// every pixel that a quad covers, so a menu would otherwise cost its whole area whenever anything moved.
package damage

import (
	"hash/maphash"
	"slices"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"

	"snake/gfx/quad"
)

// Piece is a quad as the vertex shader reads it: seen only within an area, and in dots if it has a grain.
type Piece struct {
	quad.Quad
	Area  quad.Rect
	Grain float32
}

// pieceOf cuts a quad to its pane, or else to nothing less than any window.
func pieceOf(b *quad.Batch, index int) Piece {
	const far = 1 << 20
	if index >= b.Pane.From && index < b.Pane.To {
		return Piece{b.Quads[index], b.Pane.Area, b.Pane.Grain}
	}
	return Piece{Quad: b.Quads[index], Area: quad.R(-far, -far, 2*far, 2*far)}
}

// AppendWhole adds the quads of a batch, from one on.
func AppendWhole(pieces []Piece, b *quad.Batch, first int) []Piece {
	for i := first; i < len(b.Quads); i++ {
		pieces = append(pieces, pieceOf(b, i))
	}
	return pieces
}

// reach holds every pixel that a piece can touch.
func (p *Piece) reach() quad.Rect {
	spare := p.Feather/2 + p.Grain + 1
	middle, half := p.Centre, quad.V(p.Half.X+spare, p.Half.Y+mgl32.Abs(p.Taper)*p.Half.X+spare)
	if p.Part.W > 0 {
		offset := p.Part.Centre()
		middle, half = middle.Add(p.Axis.Mul(offset.X)).Add(p.Axis.Side().Mul(offset.Y)), quad.V(p.Part.W/2+1, p.Part.H/2+1)
	}
	x, y := mgl32.Abs(p.Axis.X), mgl32.Abs(p.Axis.Y)
	return quad.Around(middle, 2*(x*half.X+y*half.Y), 2*(y*half.X+x*half.Y)).Intersect(p.Area.Inset(-1))
}

// core is where nothing under a piece shows. For most it is empty.
func (p *Piece) core() quad.Rect {
	plain := p.Stroke == 0 && p.Taper == 0 && p.Grain == 0 && p.Part.W == 0 && p.Texel == quad.Vec{}
	if !plain || p.Colour.A < 255 || p.Axis != quad.V(1, 0) {
		return quad.Rect{}
	}
	return quad.Around(p.Centre, 2*p.Half.X, 2*p.Half.Y).Inset(0.3*p.Radius + p.Feather).Intersect(p.Area)
}

func holds(outer, inner quad.Rect) bool {
	return outer.X <= inner.X && outer.Y <= inner.Y && outer.X+outer.W >= inner.X+inner.W && outer.Y+outer.H >= inner.Y+inner.H
}

func overlap(a, b quad.Rect) bool {
	return a.X < b.X+b.W && b.X < a.X+a.W && a.Y < b.Y+b.H && b.Y < a.Y+a.H
}

// Tracker cuts the window into square tiles, and keeps for each a hash of the pieces that show in it.
type Tracker struct {
	seed        maphash.Seed
	side        int
	size        quad.Vec
	columns     int
	now, before []uint64
	extents     []extent // by quad
	patches     []quad.Rect
}

type extent struct{ reach, core quad.Rect }

// Forget makes all of the next frame count as changed.
func (t *Tracker) Forget() { t.now = t.now[:0] }

// Patches are where a batch differs from the last that was given, if both lie on the same ground. They are in whole pixels, and do not overlap.
func (t *Tracker) Patches(b *quad.Batch) []quad.Rect {
	if b.Size != t.size {
		const leastSide, rows = 24, 24
		t.seed, t.size, t.side = maphash.MakeSeed(), b.Size, max(leastSide, int(b.Size.Y)/rows)
		t.columns = t.tilesIn(b.Size.X)
		t.Forget()
	}
	t.now, t.before = t.before[:0], t.now
	t.now = append(t.now, make([]uint64, t.columns*t.tilesIn(b.Size.Y))...)
	t.extents = t.extents[:0]
	for i := range b.Quads {
		t.note(pieceOf(b, i))
	}
	t.patches = t.patches[:0]
	for row := range t.tilesIn(b.Size.Y) {
		t.patchRow(row)
	}
	return t.patches
}

func (t *Tracker) tilesIn(pixels float32) int { return (int(pixels) + t.side) / t.side }

func (t *Tracker) tiles(column, row, count int) quad.Rect {
	return quad.R(float32(column*t.side), float32(row*t.side), float32(count*t.side), float32(t.side))
}

func (t *Tracker) note(p Piece) {
	const prime = 0x100000001b3
	e := extent{p.reach().Intersect(quad.R(0, 0, t.size.X, t.size.Y)), p.core()}
	t.extents = append(t.extents, e)
	if !(e.reach.W > 0 && e.reach.H > 0) {
		return
	}
	sum := maphash.Bytes(t.seed, unsafe.Slice((*byte)(unsafe.Pointer(&p)), unsafe.Sizeof(p)))
	for row := int(e.reach.Y) / t.side; row < t.tilesIn(e.reach.Y+e.reach.H); row++ {
		for column := int(e.reach.X) / t.side; column < t.tilesIn(e.reach.X+e.reach.W); column++ {
			tile := &t.now[row*t.columns+column]
			if holds(e.core, t.tiles(column, row, 1)) {
				*tile = 0
			}
			*tile = *tile*prime + sum
		}
	}
}

// patchRow makes a patch of each run of changed tiles, or adds the run to one of its width just above.
func (t *Tracker) patchRow(row int) {
	changed := func(column int) bool {
		i := row*t.columns + column
		return column < t.columns && (len(t.before) == 0 || t.before[i] != t.now[i])
	}
	for column := 0; column < t.columns; column++ {
		first := column
		for changed(column) {
			column++
		}
		if column == first {
			continue
		}
		run := t.tiles(first, row, column-first).Intersect(quad.R(0, 0, t.size.X, t.size.Y))
		above := slices.IndexFunc(t.patches, func(p quad.Rect) bool { return p.X == run.X && p.W == run.W && p.Y+p.H == run.Y })
		switch {
		case run.W <= 0 || run.H <= 0:
		case above >= 0:
			t.patches[above].H += run.H
		default:
			t.patches = append(t.patches, run)
		}
	}
}

// AppendPatch adds what shows in a patch of the last batch, and reports whether the ground does too.
func (t *Tracker) AppendPatch(pieces []Piece, b *quad.Batch, patch quad.Rect) (more []Piece, bare bool) {
	first, bare := len(pieces), true
	for i := range t.extents {
		e := &t.extents[i]
		if !overlap(e.reach, patch) {
			continue
		}
		if holds(e.core, patch) {
			pieces, bare = pieces[:first], false
		}
		p := pieceOf(b, i)
		p.Area = p.Area.Intersect(patch)
		pieces = append(pieces, p)
	}
	return pieces, bare
}
