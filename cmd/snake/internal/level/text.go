package level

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

// decode returns a file as UTF-8 with plain line ends, whichever editor saved it.
func decode(data []byte) (string, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(unmarkedEncoding(data).NewDecoder()), data)
	if err != nil || bytes.IndexByte(data, 0) >= 0 {
		return "", errors.New("this is not a text file")
	}
	const dosEndOfFile = "\x1a"
	return strings.NewReplacer("\r\n", "\n", "\r", "\n", "\uFEFF", "", dosEndOfFile, "").Replace(string(data)), nil
}

// unmarkedEncoding guesses for a file without a byte order mark. A level
// begins with an ASCII character, half of which is zero in UTF-16.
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
