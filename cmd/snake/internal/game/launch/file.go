package launch

import (
	"bufio"
	"os"
	"path/filepath"
	"strings"

	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/usertext"
	"snake/sim/replay"
)

// Open reads a replay, known by its content or its name, or else a level. It
// reads the file once, so that a pipe will do.
func Open(path string) (*replay.Replay, *level.File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, nil, usertext.InFile(path, err)
	}
	defer file.Close()
	in := bufio.NewReader(file)
	start, _ := in.Peek(16) // a failure shows again in the read that follows
	if replay.Sniff(start) || strings.EqualFold(filepath.Ext(path), replay.Extension) {
		run, err := replay.Read(in)
		return run, nil, usertext.InFile(path, err)
	}
	board, err := level.Read(path, in)
	return nil, board, err
}
