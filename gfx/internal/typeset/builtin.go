package typeset

import (
	"bytes"
	"encoding/binary"
	"sync"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
)

// BuiltIn is the font that comes with the program.
func (w Weight) BuiltIn() []byte { return builtInFonts()[w] }

// builtInFonts are made once, and only read.
var builtInFonts = sync.OnceValue(func() [2][]byte {
	return [...][]byte{Medium: withPlainZero(gomedium.TTF), Bold: withPlainZero(gobold.TTF)}
})

// The Go fonts have two zeros of one width, but no character or feature leads to the plain one.
const slashedZero, plainZero = 19, 711

// withPlainZero is a copy of a Go font with the plain zero's outline written over the
// slashed one's, which is longer. So every reader of the font draws the same zero.
func withPlainZero(ttf []byte) []byte {
	ttf = bytes.Clone(ttf)
	copy(outlineOf(ttf, slashedZero), outlineOf(ttf, plainZero))
	return ttf
}

// outlineOf is the bytes of a glyph in a TrueType font.
func outlineOf(ttf []byte, glyph int) []byte {
	const offsetFormat = 50 // in the head table
	offsets, long := tableOf(ttf, "loca"), binary.BigEndian.Uint16(tableOf(ttf, "head")[offsetFormat:]) != 0
	start := func(glyph int) uint32 {
		if long {
			return binary.BigEndian.Uint32(offsets[4*glyph:])
		}
		return 2 * uint32(binary.BigEndian.Uint16(offsets[2*glyph:]))
	}
	return tableOf(ttf, "glyf")[start(glyph):start(glyph+1)]
}

// tableOf is a font from the start of a table, which it must have.
func tableOf(ttf []byte, tag string) []byte {
	const header, entrySize, offset = 12, 16, 8
	entry := ttf[header:]
	for !bytes.HasPrefix(entry, []byte(tag)) {
		entry = entry[entrySize:]
	}
	return ttf[binary.BigEndian.Uint32(entry[offset:]):]
}
