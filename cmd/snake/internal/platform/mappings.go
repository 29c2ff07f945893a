package platform

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"snake/cmd/snake/internal/usertext"
	"snake/cmd/snake/internal/words"
)

const maxMappingBytes = 4 << 20

// PadMappings gathers the descriptions of gamepads that people give SDL's games,
// later ones overriding earlier: gamecontrollerdb.txt in each folder, the file
// of SDL_GAMECONTROLLERCONFIG_FILE, and SDL_GAMECONTROLLERCONFIG itself.
// It returns those that are safe for GLFW, and a notice for each fault.
func PadMappings(getenv func(string) string, folders ...string) (mappings string, notices []words.Message) {
	add := func(source string, data []byte, err error) {
		var text string
		if err == nil {
			text, _, err = usertext.Decode(data)
		}
		if err != nil {
			notices = append(notices, words.NewMessage("Gamepad mappings could not be read: {reason}", words.Cause(usertext.InFile(source, err))))
		}
		safe, bad := safeMappings(text)
		mappings += safe
		if bad > 0 {
			notices = append(notices, words.NewCount("{n} line of {source} is not a gamepad mapping.",
				"{n} lines of {source} are not gamepad mappings.", bad, words.Verbatim(filepath.Base(source))))
		}
	}
	for _, folder := range folders {
		path := filepath.Join(folder, "gamecontrollerdb.txt")
		if data, err := readMappings(path); !errors.Is(err, fs.ErrNotExist) {
			add(path, data, err)
		}
	}
	if path := getenv("SDL_GAMECONTROLLERCONFIG_FILE"); path != "" {
		data, err := readMappings(path)
		add(path, data, err)
	}
	const variable = "SDL_GAMECONTROLLERCONFIG"
	add(variable, []byte(getenv(variable)), nil)
	return mappings, notices
}

func readMappings(path string) ([]byte, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a file")
	case info.Size() > maxMappingBytes:
		return nil, fmt.Errorf("it is over the limit of %d MB", maxMappingBytes>>20)
	}
	return os.ReadFile(path)
}

// safeMappings keeps the lines that GLFW reads without an error, which would
// make its next poll panic, and counts those that are not mappings at all.
func safeMappings(text string) (kept string, bad int) {
	if text == "" {
		return "", 0
	}
	const longestLine = 1023
	form := regexp.MustCompile(`^(?:[[:xdigit:]]{32}|xinput|default),[^,]*,.*:`)
	safe := regexp.MustCompile(`^[[:xdigit:]]{32},[^,]*,(?:(?:\w+:(?:[+-]?[ab]\d{1,3}~?|h\d\.\d{1,2})?|(?:platform|crc|hint|type|sdk[<>]=):[^,[:cntrl:]]*),)+$`)
	var out strings.Builder
	for line := range strings.Lines(text) {
		fields := strings.Split(strings.TrimRight(strings.TrimSpace(line), ","), ",")
		for i := range fields {
			fields[i] = strings.TrimSpace(fields[i])
		}
		if len(fields) > 1 {
			fields[1] = "Gamepad" // the game shows no name, and GLFW refuses a long one
		}
		line = strings.Join(fields, ",") + ","
		switch {
		case line == "," || line[0] == '#':
		case safe.MatchString(line) && len(line) <= longestLine:
			out.WriteString(line + "\n")
		case !form.MatchString(line): // the rest are SDL's, but beyond GLFW, so such a pad gets the default
			bad++
		}
	}
	return out.String(), bad
}
