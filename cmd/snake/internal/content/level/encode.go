package level

import (
	"bytes"
	"slices"
	"strings"
)

// Encode writes the file out. Comments and keys that this build does not know
// keep their order and their side of the map.
func (f *File) Encode() []byte {
	keys := f.keys(f.version())
	above := slices.Clone(f.above)
	for _, k := range keys {
		if place := (note{key: k.name}); !slices.Contains(f.above, place) && !slices.Contains(f.below, place) {
			above = append(above, place)
		}
	}
	var out bytes.Buffer
	writeNotes(&out, above, keys)
	out.WriteString("\nstart\n" + f.Map().String() + "end\n")
	writeNotes(&out, f.below, keys)
	return out.Bytes()
}

func writeNotes(out *bytes.Buffer, notes []note, keys []key) {
	for _, n := range notes {
		i := slices.IndexFunc(keys, func(k key) bool { return k.name == n.key })
		if n.key == "" {
			out.WriteString(harmless(n.text, keys) + "\n")
		} else if i >= 0 && keys[i].get() != "" {
			out.WriteString(n.key + "=" + keys[i].get() + "\n")
		}
	}
}

// harmless makes a comment of a line that meant nothing in version 1, and would now be taken for a key.
func harmless(text string, keys []key) string {
	name, _ := splitKey(text)
	if !strings.ContainsAny(name, ";#") && name != worldKey && nearKey(keys, name) >= 0 {
		return "; " + text
	}
	return text
}
