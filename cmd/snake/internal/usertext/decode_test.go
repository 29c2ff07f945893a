package usertext

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestUTF16InAnyScriptIsText(t *testing.T) {
	want := "# " + strings.Repeat("뱀놀이설정", 20) + "\nvolume = 3\n"
	data, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes([]byte(want))
	if err != nil {
		t.Fatal(err)
	}
	if got, _, err := Decode(data); err != nil || got != want {
		t.Errorf("read %q, %v", got, err)
	}
}
