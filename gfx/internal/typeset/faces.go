package typeset

import (
	"bytes"
	"cmp"
	"slices"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/language"
)

// faces are the fonts in use, in one weight.
type faces struct {
	weight  Weight
	builtIn *font.Face
	found   []foundFace
	absent  map[rune]bool // from every font
	ask     func(rune, Weight)

	// While a line is set:
	lead, last *font.Face
	waiting    bool
}

type foundFace struct {
	*font.Face
	script language.Script
}

func newFaces(weight Weight, ask func(rune, Weight)) *faces {
	builtIn, err := font.ParseTTF(bytes.NewReader(weight.BuiltIn()))
	if err != nil {
		panic("the embedded font is broken: " + err.Error())
	}
	return &faces{weight: weight, builtIn: builtIn, absent: map[rune]bool{}, ask: ask}
}

func (f *faces) add(a answer) {
	if a.font == nil {
		f.absent[a.char] = true
	} else if i := slices.IndexFunc(f.found, func(old foundFace) bool { return old.Font == a.font }); i >= 0 {
		f.found = append(f.found, foundFace{f.found[i].Face, a.script})
	} else {
		f.found = append(f.found, foundFace{f.weight.face(a.font), a.script})
	}
}

// begin starts a line. If it needs another font for a letter such as "ệ", that font sets the letters round it too, so that a
// word does not change font halfway.
func (f *faces) begin(text []rune) {
	const firstAccent, lastAccent = '\u0300', '\u036f'
	f.lead, f.last, f.waiting = nil, nil, false
	for _, char := range text {
		european := unicode.In(char, unicode.Latin, unicode.Cyrillic, unicode.Greek) || char >= firstAccent && char <= lastAccent
		if european && f.lead == nil && !draws(f.builtIn, char) {
			f.lead = f.fallback(char)
		}
	}
}

// ResolveFace is asked about each character of a line in turn.
func (f *faces) ResolveFace(char rune) *font.Face {
	switch {
	case unicode.IsMark(char) && draws(f.last, char):
	case unicode.IsLetter(char) && draws(f.lead, char):
		f.last = f.lead
	case draws(f.builtIn, char):
		f.last = f.builtIn
	default:
		f.last = cmp.Or(f.fallback(char), f.builtIn)
	}
	return f.last
}

func (f *faces) fallback(char rune) *font.Face {
	script := language.LookupScript(char)
	for _, face := range f.found {
		if (face.script == script || !script.Strong()) && draws(face.Face, char) {
			return face.Face
		}
	}
	if !f.absent[char] {
		f.waiting = true
		f.ask(char, f.weight)
	}
	return nil
}

// Weight is how heavy letters are.
type Weight uint8

// The weights.
const (
	Medium Weight = iota
	Bold
)

func (w Weight) openType() font.Weight {
	return [...]font.Weight{Medium: font.WeightMedium, Bold: font.WeightBold}[w]
}

// face gives a variable font this weight, since its default may be a hairline.
func (w Weight) face(f *font.Font) *font.Face {
	face := font.NewFace(f)
	face.SetVariations([]font.Variation{{Tag: weightAxis(), Value: float32(w.openType())}})
	return face
}

func weightAxis() opentype.Tag { return opentype.MustNewTag("wght") }
