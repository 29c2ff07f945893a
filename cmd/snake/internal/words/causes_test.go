package words

import (
	"errors"
	"testing"
)

// echo is a language that happens to be English, so that causes are taken apart and put together again.
type echo struct{ English }

func FuzzCause(f *testing.F) {
	f.Add("a:1:7: speed \"x\" is not a whole number from 1 to 60\nb: there is no start: mark one with @")
	f.Fuzz(func(t *testing.T, cause string) {
		w := Writer{Catalogue: echo{}}
		if got := w.Reason(Cause(errors.New(cause))).String(); got != cause {
			t.Errorf("%q became %q", cause, got)
		}
	})
}
