package usertext

import (
	"errors"
	"fmt"
	"io/fs"
)

// InFile puts the name of a file, once, before an error that may be nil.
func InFile(path string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", path, err)
}
