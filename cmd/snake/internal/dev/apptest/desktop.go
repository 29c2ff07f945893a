package apptest

// Desktop is a clipboard and a file manager that only remember.
type Desktop struct {
	Clipboard string
	Shown     []string // folders
}

func (d *Desktop) Copy(text string) { d.Clipboard = text }
func (d *Desktop) Paste() string    { return d.Clipboard }

func (d *Desktop) ShowFolder(dir string) error {
	d.Shown = append(d.Shown, dir)
	return nil
}
