package quad

import (
	"image"
	"image/color"
	"image/draw"

	typeface "github.com/go-text/typesetting/font"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"snake/gfx/internal/typeset"
)

const (
	atlasWidth     = 1024
	atlasMinHeight = 128
	atlasMaxHeight = 4096
	maxFontSize    = 400

	// Small text is set to a third of a pixel, or its spacing looks uneven.
	phases           = 3
	smallestOnePhase = 24
)

// atlas holds glyphs, each drawn on first use at the very size asked for. That
// keeps them crisper than one scaled distance field, and costs a pixel one read.
type atlas struct {
	pixels  *image.Alpha
	edition int
	glyphs  map[glyphKey]glyph
	faces   map[faceKey]font.Face
	fonts   *SystemFonts // the fonts that its glyphs came from

	pen        image.Point // where the next glyph goes on the open shelf
	shelfDepth int
}

type faceKey struct {
	size   int16
	weight typeset.Weight
}

type glyphKey struct {
	system *typeface.Face // nil for a character of the built-in font
	char   rune           // or else a glyph of that face
	face   faceKey
	phase  uint8
}

type glyph struct {
	bounds  Rect // from the pen
	texel   Vec
	advance float32
	missing bool
}

// resetIfStale starts afresh between frames once resizing has filled the atlas with
// sizes that are no longer in use, or the fonts have changed.
func (a *atlas) resetIfStale(fonts *SystemFonts) {
	if a.pixels != nil && fonts == a.fonts && a.pen.Y < atlasMaxHeight*3/4 {
		return
	}
	*a = atlas{
		pixels: image.NewAlpha(image.Rect(0, 0, atlasWidth, atlasMinHeight)), edition: a.edition + 1,
		glyphs: make(map[glyphKey]glyph, 512), faces: map[faceKey]font.Face{},
		pen: image.Pt(2, 0), shelfDepth: 2, fonts: fonts,
	}
	a.pixels.SetAlpha(0, 0, color.Alpha{255}) // what every shape but a glyph reads
}

func (a *atlas) glyph(key glyphKey) glyph {
	g, ok := a.glyphs[key]
	if !ok {
		g = a.render(key)
		a.glyphs[key] = g
	}
	return g
}

func (a *atlas) render(key glyphKey) glyph {
	if key.system != nil {
		mask := typeset.Draw(key.system, typeface.GID(key.char), float32(key.face.size), float32(key.phase)/phases)
		return a.store(glyph{}, mask.Rect, mask, mask.Rect.Min)
	}
	dot := fixed.Point26_6{X: fixed.Int26_6(key.phase) * 64 / phases}
	bounds, mask, from, advance, ok := a.face(key.face).Glyph(dot, key.char)
	if !ok {
		return glyph{advance: 0.7 * float32(key.face.size), missing: true}
	}
	return a.store(glyph{advance: float32(advance) / 64}, bounds, mask, from)
}

func (a *atlas) store(g glyph, bounds image.Rectangle, mask image.Image, from image.Point) glyph {
	if place, ok := a.reserve(bounds.Size()); ok && !bounds.Empty() {
		draw.Draw(a.pixels, place, mask, from, draw.Src)
		a.edition++
		g.bounds, g.texel = rectOf(bounds), rectOf(place).Centre()
	}
	return g
}

func rectOf(r image.Rectangle) Rect {
	return Rect{float32(r.Min.X), float32(r.Min.Y), float32(r.Dx()), float32(r.Dy())}
}

// reserve finds room on a shelf. The atlas grows only downwards, so the quads
// that are already in the batch stay right.
func (a *atlas) reserve(size image.Point) (image.Rectangle, bool) {
	if a.pen.X+size.X > atlasWidth {
		a.pen, a.shelfDepth = image.Pt(0, a.pen.Y+a.shelfDepth), 0
	}
	place := image.Rectangle{a.pen, a.pen.Add(size)}
	if place.Max.Y > atlasMaxHeight || place.Max.X > atlasWidth {
		return place, false
	}
	for place.Max.Y > a.pixels.Rect.Max.Y {
		a.pixels.Pix = append(a.pixels.Pix, make([]byte, len(a.pixels.Pix))...)
		a.pixels.Rect.Max.Y *= 2
	}
	a.pen.X, a.shelfDepth = place.Max.X+1, max(a.shelfDepth, size.Y+1)
	return place, true
}

func (a *atlas) face(key faceKey) font.Face {
	if face, ok := a.faces[key]; ok {
		return face
	}
	parsed, err := opentype.Parse(key.weight.BuiltIn())
	if err == nil {
		a.faces[key], err = opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(key.size), DPI: 72})
	}
	if err != nil {
		panic("the embedded font is broken: " + err.Error())
	}
	return a.faces[key]
}
