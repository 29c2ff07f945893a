package cli

import (
	"cmp"
	"embed"
	"fmt"
	"slices"
	"strings"

	"snake/sim"
)

// manuals hold the help of each command. Its flags are listed before the examples.
//
//go:embed manual
var manuals embed.FS

func (c command) manual() string {
	text, _ := manuals.ReadFile("manual/" + cmp.Or(string(c), "snake") + ".txt") // Every command but help has one.
	return strings.TrimSpace(string(text))
}

const examplesHeading = "\nExamples:\n"

func (c command) help() string {
	usage, examples, _ := strings.Cut(c.manual(), examplesHeading)
	var page strings.Builder
	page.WriteString(usage)
	var heading group
	for _, f := range new(request).flags() {
		if !slices.Contains(f.group.commands(), c) {
			continue
		}
		if f.group != heading {
			heading = f.group
			fmt.Fprintf(&page, "\n%s:\n", heading)
		}
		label := f.usage()
		for line := range strings.SplitSeq(f.help, "\n") {
			fmt.Fprintf(&page, "  %-22s %s\n", label, line)
			label = ""
		}
	}
	return page.String() + examplesHeading + examples + "\n"
}

// twistsHelp lists the twists on lines that fit beside their flag.
func twistsHelp() string {
	const width = 44
	names := strings.Split(sim.AllTwists().String(), ",")
	last := len(names) - 1
	help, line := "", "any of"
	for word := range strings.FieldsSeq(strings.Join(names[:last], ", ") + " and " + names[last]) {
		if len(line)+1+len(word) > width {
			help, line = help+line+"\n", word
		} else {
			line += " " + word
		}
	}
	return help + line
}
