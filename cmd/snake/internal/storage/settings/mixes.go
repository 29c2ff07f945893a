package settings

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"snake/cmd/snake/internal/usertext"
	"snake/sim"
)

// Mix is some twists under a name. The zero value is an empty place.
type Mix struct {
	Name   string
	Twists sim.Twists
}

// Mixes are those that a player has kept.
type Mixes [12]Mix

func (m Mix) String() string {
	if m == (Mix{}) {
		return ""
	}
	return m.Name + ": " + m.Twists.String()
}

func parseMix(text string) (m Mix, err error) {
	colon := strings.LastIndexByte(text, ':')
	if strings.TrimSpace(text) == "" {
		return m, nil
	}
	m.Name, err = parseName(text[:max(0, colon)])
	if err != nil {
		return m, err
	}
	m.Twists, err = sim.ParseTwists(text[colon+1:])
	if err == nil && (m.Name == "" || m.Twists == 0) {
		err = errors.New(`a mix is a name and some twists, such as "Night walk: fog,walls"`)
	}
	return m, err
}

func mixFields(mixes *Mixes) (all []field) {
	for i := range mixes {
		all = append(all, text(fmt.Sprint("mixes.mix_", i+1), &mixes[i], parseMix))
	}
	all[0].help = `Twists that are kept by name, such as "Night walk: fog,walls".`
	return all
}

// NameOf is empty for twists that are not kept.
func (m *Mixes) NameOf(twists sim.Twists) string {
	if i := m.index(twists); i >= 0 {
		return m[i].Name
	}
	return ""
}

// Kept lists the twists of each mix, in order of name.
func (m *Mixes) Kept() (all []sim.Twists) {
	sorted := *m
	usertext.SortByName(sorted[:], func(mix Mix) string { return mix.Name })
	for _, mix := range sorted {
		if mix.Twists != 0 {
			all = append(all, mix.Twists)
		}
	}
	return all
}

// Keep names or renames some twists. It reports whether there was room.
func (m *Mixes) Keep(name string, twists sim.Twists) bool {
	i := m.index(twists)
	if i < 0 {
		i = m.index(0)
	}
	if i >= 0 {
		m[i] = Mix{name, twists}
	}
	return i >= 0
}

// Forget empties the place of some twists.
func (m *Mixes) Forget(twists sim.Twists) {
	if i := m.index(twists); i >= 0 {
		m[i] = Mix{}
	}
}

func (m *Mixes) index(twists sim.Twists) int {
	return slices.IndexFunc(m[:], func(mix Mix) bool { return mix.Twists == twists })
}
