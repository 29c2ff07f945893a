package input

import (
	"math"
	"slices"
	"testing"
	"time"
)

// poller feeds one gamepad's states to Pads, 8 ms apart.
type poller struct {
	pads   Pads
	now    time.Duration
	events []Event
}

func plugged() *poller {
	p := &poller{}
	p.poll(PadState{Connected: true})
	p.events = nil
	return p
}

func (p *poller) poll(state PadState) {
	p.now += 8 * time.Millisecond
	p.pads.Update(3, state, p.now, func(e Event) { p.events = append(p.events, e) })
}

func (p *poller) stick(x, y float64) { p.poll(PadState{Connected: true, X: float32(x), Y: float32(y)}) }

func (p *poller) presses() (pressed []Button) {
	for _, e := range p.events {
		if e.Kind == PadPressed && !e.Repeat {
			pressed = append(pressed, e.Button)
		}
	}
	return pressed
}

func TestTheStick(t *testing.T) {
	for name, c := range map[string]struct {
		at   func(i float64) (x, y float64)
		want []Button
	}{
		"at rest in the dead zone":   {func(i float64) (x, y float64) { return 0.4 * math.Sin(i), 0.4 * math.Cos(i) }, nil},
		"trembling on its rim":       {func(i float64) (x, y float64) { return 0.5 + 0.1*math.Sin(i), 0 }, []Button{PadRight}},
		"trembling on a diagonal":    {func(i float64) (x, y float64) { return -0.7 - 0.08*math.Cos(i), -0.7 + 0.08*math.Cos(i) }, []Button{PadLeft}},
		"rolled round in one circle": {func(i float64) (x, y float64) { return math.Cos(i / 16), math.Sin(i / 16) }, []Button{PadRight, PadDown, PadLeft, PadUp, PadRight}},
	} {
		p := plugged()
		for i := range 100 {
			p.stick(c.at(float64(i)))
		}
		if !slices.Equal(p.presses(), c.want) {
			t.Errorf("%s: pressed %v, want %v", name, p.presses(), c.want)
		}
	}
}

func TestOnlyDirectionsRepeat(t *testing.T) {
	for button, want := range map[Button]int{PadDown: 7, PadConfirm: 1} {
		p, state := plugged(), PadState{Connected: true}
		state.Held[button] = true
		for range 125 {
			p.poll(state)
		}
		if len(p.events) != want || len(p.presses()) != 1 {
			t.Errorf("a second of button %d gave %v", button, p.events)
		}
	}
}

func TestPluggingInAndPullingOut(t *testing.T) {
	p, held := &poller{}, PadState{Connected: true, X: 1}
	held.Held[PadConfirm] = true
	p.poll(held)
	p.poll(held)
	connected := p.pads.Any()
	p.poll(PadState{})
	p.poll(PadState{})
	letGo := []Event{{Kind: StickMoved, Pad: 3}, {Kind: PadReleased, Pad: 3, Button: PadRight}, {Kind: PadReleased, Pad: 3, Button: PadConfirm}}
	if want := slices.Concat([]Event{{Kind: PadConnected, Pad: 3}}, letGo, []Event{{Kind: PadLost, Pad: 3}}); !slices.Equal(p.events, want) || !connected || p.pads.Any() {
		t.Errorf("got %v, want %v", p.events, want)
	}
}

func FuzzParseKey(f *testing.F) {
	for k := range LastKey + 1 {
		if back, err := ParseKey(k.String()); (err == nil) != (k.String() != "") || err == nil && back != k {
			f.Errorf("key %d is named %q, which reads as %d, %v", k, k, back, err)
		}
	}
	f.Add(" page UP ")
	f.Fuzz(func(t *testing.T, text string) {
		if k, err := ParseKey(text); (err == nil) != (k.String() != "") {
			t.Errorf("%q reads as %d, %v", text, k, err)
		}
	})
}

func TestBindingATakenKeySwaps(t *testing.T) {
	keys := DefaultBindings()
	if other, swapped := keys.Bind(Pause, 'R'); !swapped || other != Restart || keys[Pause] != 'R' || keys[Restart] != 'P' {
		t.Errorf("got %v", keys)
	}
	if _, swapped := keys.Bind(Pause, 'R'); swapped || keys[Pause] != 'R' {
		t.Error("a key conflicts with itself")
	}
}
