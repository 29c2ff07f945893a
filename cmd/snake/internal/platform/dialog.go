package platform

import (
	"context"
	"errors"

	"github.com/ncruces/zenity"
)

// ChooseFile shows the system's dialog, which on Linux is that of zenity or a program like it. The path is empty if none was chosen.
func ChooseFile(ctx context.Context, title string) (path string, err error) {
	path, err = zenity.SelectFile(zenity.Context(ctx), zenity.Title(title))
	if errors.Is(err, zenity.ErrCanceled) {
		return "", nil
	}
	return path, err
}
