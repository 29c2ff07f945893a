package level

import (
	"bytes"
	"slices"
)

// Encode writes the file out. Comments and keys that this build does not know
// keep their order and their side of the map.
func (f *File) Encode() []byte {
	keys := f.keys()
	above := slices.Clone(f.above)
	for _, k := range keys {
		if place := (note{key: k.name}); !slices.Contains(f.above, place) && !slices.Contains(f.below, place) {
			above = append(above, place)
		}
	}
	var out bytes.Buffer
	writeNotes(&out, above, keys)
	out.WriteString("\nstart\n")
	m := f.Map()
	for y := range m.Size.H {
		for _, mark := range m.Row(y) {
			out.WriteRune(rune(mark))
		}
		out.WriteByte('\n')
	}
	out.WriteString("end\n")
	writeNotes(&out, f.below, keys)
	return out.Bytes()
}

func writeNotes(out *bytes.Buffer, notes []note, keys []key) {
	for _, n := range notes {
		i := slices.IndexFunc(keys, func(k key) bool { return k.name == n.key })
		if i < 0 {
			out.WriteString(n.text + "\n")
		} else if value := keys[i].get(); value != "" {
			out.WriteString(n.key + "=" + value + "\n")
		}
	}
}
