package typeset

import (
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
)

// Weight is how heavy letters are.
type Weight uint8

// The weights.
const (
	Medium Weight = iota
	Bold
)

// BuiltIn is the font that comes with the program.
func (w Weight) BuiltIn() []byte { return [...][]byte{gomedium.TTF, gobold.TTF}[w] }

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
