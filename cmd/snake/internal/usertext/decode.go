// Package usertext reads what a person typed: files from any editor, numbers and slips.
package usertext

import (
	"bytes"
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var errNotText = errors.New("it is not a text file")

// Decode returns a file as UTF-8 with plain line ends, and whether they were CRLF.
func Decode(data []byte) (text string, crlf bool, err error) {
	decoded, _, err := transform.Bytes(unicode.BOMOverride(unmarkedEncoding(data).NewDecoder()), data)
	if err != nil || bytes.IndexByte(decoded, 0) >= 0 || len(decoded) > 0 && noise(data) {
		return "", false, errNotText
	}
	const mark, dosEndOfFile = "\uFEFF", "\x1a"
	text = strings.TrimRight(strings.TrimLeft(string(decoded), mark), dosEndOfFile)
	plain := strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")
	return plain.Replace(text), strings.Contains(text, "\r\n"), nil
}

// unmarkedEncoding guesses for a file without a byte order mark. Ours begin
// with an ASCII character, half of which is zero in UTF-16.
func unmarkedEncoding(data []byte) encoding.Encoding {
	switch zero := bytes.IndexByte(data, 0); {
	case zero == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case zero == 1:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case utf8.Valid(data):
		return unicode.UTF8
	default:
		return charmap.Windows1252
	}
}

// noise tells random bytes from text in an old code page, which is mostly ASCII.
// It does not judge UTF-16, which it knows by its zeros.
func noise(data []byte) bool {
	return bytes.IndexByte(data, 0) < 0 && 3*len(bytes.ToValidUTF8(data, nil)) < 2*len(data)
}
