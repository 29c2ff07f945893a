package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/storage/news"
	"snake/cmd/snake/internal/storage/safefile"
	"snake/cmd/snake/internal/words"
)

const (
	fileVersion  = 1
	maxFileBytes = recording.MaxBytes + 1<<20
)

var errDamaged = errors.New("the file is damaged")

// folder holds a file for each thing, under a random name. So two
// copies of the game never write the same file, and damage stays in one.
//
// A file is the line "snake KIND VERSION", a line of JSON, and perhaps a replay or a level.
type folder[ID ~uint64] struct {
	dir  string
	kind string
}

// Sniff reports whether a file begins as those in the store's folders do.
func Sniff(start []byte) bool {
	return regexp.MustCompile(`^snake (record|game|progress|tallies|draft) \d`).Match(start)
}

// newID is never zero.
func newID[ID ~uint64]() ID { return ID(rand.Uint64() | 1) }

func (f folder[ID]) name(id ID) string { return fmt.Sprintf("%016x.%s", uint64(id), f.kind) }
func (f folder[ID]) path(id ID) string { return filepath.Join(f.dir, f.name(id)) }

// list finds the files that the game named, and ignores all others.
func (f folder[ID]) list(box *news.Box) (ids []ID) {
	files, err := os.ReadDir(f.dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		box.NotifyOnce(words.NewMessage("Could not read {folder}: {reason}.", words.Verbatim(filepath.Dir(f.dir)), news.Reason(err)))
	}
	for _, file := range files {
		digits, _, _ := strings.Cut(file.Name(), ".")
		if id, err := strconv.ParseUint(digits, 16, 64); err == nil && f.name(ID(id)) == file.Name() {
			ids = append(ids, ID(id))
		}
	}
	return ids
}

func (f folder[ID]) write(id ID, header any, rest []byte) error {
	old, _ := safefile.Read(f.path(id), maxFileBytes) // There is often none.
	line, err := encodeOver(headerOf(old), header)
	if err != nil {
		return err
	}
	needed, _ := versionsOf(header)
	return safefile.Write(f.path(id), fmt.Appendf(nil, "snake %s %d\n%s\n%s", f.kind, needed, line, rest))
}

// grownHeader is of a kind of file that has more than one version.
type grownHeader interface {
	neededVersion() int // the lowest that can hold it
	newestVersion() int
}

func versionsOf(header any) (needed, newest int) {
	if grown, ok := header.(grownHeader); ok {
		return grown.neededVersion(), grown.newestVersion()
	}
	return fileVersion, fileVersion
}

// parse fills in a header, and returns what follows it.
func (f folder[ID]) parse(data []byte, header any) (rest []byte, err error) {
	first, rest, _ := bytes.Cut(data, []byte("\n"))
	digits, known := strings.CutPrefix(string(bytes.TrimSpace(first)), "snake "+f.kind+" ")
	_, newest := versionsOf(header)
	switch version, _ := strconv.Atoi(digits); {
	case !known || version < 1:
		return nil, errDamaged
	case version > newest:
		return nil, errNewer
	}
	line, rest, _ := bytes.Cut(rest, []byte("\n"))
	return rest, json.Unmarshal(line, header)
}

// parseGame is parse for a file that ends in a replay.
func (f folder[ID]) parseGame(data []byte, header any, read recording.Reader) (recording.Recording, error) {
	rest, err := f.parse(data, header)
	if err != nil {
		return nil, err
	}
	return read(rest)
}

// A later release may add a field to a header without raising the version. Such a field survives a rewrite.

// fields are those of a JSON object.
type fields map[string]json.RawMessage

// headerOf is the line of JSON in a file.
func headerOf(data []byte) []byte {
	_, rest, _ := bytes.Cut(data, []byte("\n"))
	line, _, _ := bytes.Cut(rest, []byte("\n"))
	return line
}

// understood reports whether a header has a place for every field of a line.
func understood(line []byte, header any) bool {
	decoder := json.NewDecoder(bytes.NewReader(line))
	decoder.DisallowUnknownFields()
	return decoder.Decode(header) == nil
}

// encodeOver encodes a header, with the fields of an old line that it has no place for.
func encodeOver(old []byte, header any) ([]byte, error) {
	fresh, err := json.Marshal(header)
	if err != nil {
		return nil, err
	}
	read := reflect.New(reflect.TypeOf(header)).Interface()
	if understood(old, read) {
		return fresh, nil
	}
	known, err := json.Marshal(read)
	return withUnknown(fresh, old, known), err
}

// withUnknown adds to fresh the fields that old has and known lacks, at any depth.
func withUnknown(fresh, old, known json.RawMessage) json.RawMessage {
	var freshFields, oldFields, knownFields fields
	if json.Unmarshal(fresh, &freshFields) != nil || json.Unmarshal(old, &oldFields) != nil || json.Unmarshal(known, &knownFields) != nil {
		return fresh // One of them is no object.
	}
	for name, value := range oldFields {
		_, written := freshFields[name]
		_, isKnown := knownFields[name]
		switch {
		case written && isKnown:
			freshFields[name] = withUnknown(freshFields[name], value, knownFields[name])
		case !written && !isKnown:
			freshFields[name] = value
		}
	}
	merged, _ := json.Marshal(freshFields) // All of it was valid JSON.
	return merged
}
