package store

import (
	"bytes"
	"encoding/json"
	"reflect"
)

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
