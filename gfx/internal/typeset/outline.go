package typeset

import (
	"image"
	"math"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/vector"
)

// draws reports whether a face has a visible glyph for a character. A colour font lists
// emoji whose outlines are empty, and those must be left to another font.
func draws(face *font.Face, char rune) bool {
	if face == nil {
		return false
	}
	id, listed := face.NominalGlyph(char)
	if !listed {
		return false
	}
	outline, _ := face.GlyphDataOutline(id)
	return len(outline.Segments) > 0 || isBlank(char)
}

// isBlank reports whether a character is meant to leave no ink.
func isBlank(char rune) bool {
	const emptyBraille = '\u2800'
	return char == emptyBraille || unicode.In(char, unicode.Z, unicode.Cc, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// Draw gives a glyph at a size in pixels, round a pen that is some part of a pixel to the right.
func Draw(face *font.Face, id font.GID, size, shift float32) *image.Alpha {
	outline, _ := face.GlyphDataOutline(id) // without one it is blank
	scale := size / float32(face.Upem())
	var bounds image.Rectangle
	for i := range outline.Segments {
		for _, p := range outline.Segments[i].ArgsSlice() {
			x, y := int(math.Floor(float64(p.X*scale+shift))), int(math.Floor(float64(-p.Y*scale)))
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	mask, pen := image.NewAlpha(bounds), vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	for _, s := range outline.Segments {
		var x, y [len(s.Args)]float32
		for i, p := range s.Args {
			x[i], y[i] = p.X*scale+shift-float32(bounds.Min.X), -p.Y*scale-float32(bounds.Min.Y)
		}
		switch s.Op {
		case opentype.SegmentOpMoveTo:
			pen.ClosePath()
			pen.MoveTo(x[0], y[0])
		case opentype.SegmentOpLineTo:
			pen.LineTo(x[0], y[0])
		case opentype.SegmentOpQuadTo:
			pen.QuadTo(x[0], y[0], x[1], y[1])
		case opentype.SegmentOpCubeTo:
			pen.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	pen.ClosePath()
	pen.Draw(mask, bounds, image.Opaque, image.Point{})
	return mask
}
