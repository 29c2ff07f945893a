package ui

import (
	"slices"
	"strings"
	"testing"

	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/theme"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

// form is a screen of a chooser, two buttons side by side, and a field.
type form struct {
	UI
	focus   Focus
	value   int
	pressed []string
	name    string
}

func newForm() *form {
	look := theme.Named(display.Garden)
	f := &form{UI: UI{Batch: &quad.Batch{}, Theme: &look, Read: true}}
	return f
}

func (f *form) pass(in Input) Feedback {
	f.Batch.Reset(quad.V(800, 600), quad.Colour{})
	f.Begin(display.Size{W: 800, H: 600}, 100, &f.focus, in)
	body := quad.R(0, 0, 300, 200)
	f.value += f.Chooser(CutTop(&body, Row), f.Say("Speed"), f.Number(f.value))
	row := CutTop(&body, Row)
	for i, label := range []string{"left", "right"} {
		if f.Button(Column(row, i, 2), words.Verbatim(label)) {
			f.pressed = append(f.pressed, label)
		}
	}
	f.Field(CutTop(&body, Row), f.Say("Name"), &f.name, 3)
	return f.End()
}

func (f *form) press(navs ...Nav) *form {
	for _, nav := range navs {
		f.pass(Input{Nav: nav})
	}
	return f
}

func TestTheFocusGoesByPlaceAndRoundTheEnds(t *testing.T) {
	for want, navs := range [][]Nav{{Down, Down, Down}, {Down, Right, Right}, {Next, Next}, {Up}} {
		if got := newForm().press(navs...).focus.Index(); got != want {
			t.Errorf("%v leads to widget %d, want %d", navs, got, want)
		}
	}
}

func TestAChooserTakesLeftAndRightAndAButtonTakesConfirm(t *testing.T) {
	f := newForm().press(Right, Right, Left, Down, Right, Confirm)
	if f.value != 1 || !slices.Equal(f.pressed, []string{"right"}) {
		t.Errorf("value %d, pressed %v", f.value, f.pressed)
	}
}

func TestPointingMovesNoFocusButAClickDoes(t *testing.T) {
	f := newForm().press(NoNav)
	f.Pointer, f.Pointing = f.Point(quad.V(250, Row*1.5+Gap)), true
	if f.pass(Input{}); f.focus.Index() != 0 {
		t.Error("pointing took the focus")
	}
	if f.pass(Input{Click: true}) != Chose || f.focus.Index() != 2 || !slices.Equal(f.pressed, []string{"right"}) {
		t.Errorf("focus %d, pressed %v", f.focus.Index(), f.pressed)
	}
}

func TestAFieldTakesLettersOnlyOncePressedAndUpToItsLimit(t *testing.T) {
	f := newForm().press(Up)
	f.pass(Input{Char: 'x'})
	f.press(Confirm)
	for _, char := range "Z\nоëy" {
		f.pass(Input{Char: char})
	}
	if f.press(Erase, Confirm); f.name != "Zо" || f.focus.Editing() {
		t.Errorf("name %q, editing %v", f.name, f.focus.Editing())
	}
}

func TestTextThatCannotFitIsCutShort(t *testing.T) {
	f := newForm().press(NoNav)
	f.Texts = nil
	long := words.Verbatim(strings.Repeat("word ", 40))
	f.Label(quad.R(0, 0, 100, Row), long, Body, Start, f.Theme.Text)
	f.Paragraph(quad.R(0, 0, 100, 2*LineHeight), long, Start, f.Theme.Text)
	if len(f.Texts) != 3 || !strings.HasSuffix(f.Texts[0].Words, Ellipsis) || !strings.HasSuffix(f.Texts[2].Words, Ellipsis) {
		t.Errorf("shown %v", f.Texts)
	}
}

func TestSteppingFromAValueThatIsNotListed(t *testing.T) {
	values := []int{2, 4, 8}
	got := []int{Climb(values, 5, 1), Climb(values, 5, -1), Climb(values, 8, 1), Cycle(values, 5, 1), Cycle(values, 5, -1)}
	if !slices.Equal(got, []int{8, 4, 2, 2, 8}) {
		t.Errorf("got %v", got)
	}
}
