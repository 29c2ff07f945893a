package typeset

import "testing"

func TestTheZeroIsAnEmptyRing(t *testing.T) {
	for _, weight := range []Weight{Medium, Bold} {
		face := newFaces(weight, nil).builtIn
		zero, _ := face.NominalGlyph('0')
		mask := Draw(face, zero, 100, 0)
		middle := mask.Rect.Min.Add(mask.Rect.Max).Div(2)
		if mask.AlphaAt(middle.X, middle.Y).A != 0 || mask.AlphaAt(mask.Rect.Min.X+4, middle.Y).A != 255 {
			t.Errorf("in weight %d the zero is no empty ring", weight)
		}
	}
}
