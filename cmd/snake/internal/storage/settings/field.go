package settings

import (
	"fmt"
	"strings"

	"snake/cmd/snake/internal/storage/settings/tomldoc"
	"snake/cmd/snake/internal/usertext"
)

// field is one setting, seen as text.
type field struct {
	name  string
	help  string
	bare  bool // written without quotes
	get   func() string
	set   func(string) error // changes nothing if it fails
	check func() error       // that the value suits the other settings; may be nil
}

const unchosen = "default"

func (f field) about(help string) field {
	f.help = help
	return f
}

func (f field) literal() string {
	if value := f.get(); f.bare && value != unchosen {
		return value
	}
	return tomldoc.Quote(f.get())
}

// apply is set, undone if the check fails.
func (f field) apply(value string) error {
	old := f.get()
	err := f.set(value)
	if err != nil || f.check == nil {
		return err
	}
	err = f.check()
	if err != nil {
		_ = f.set(old) // set accepts whatever get returns
	}
	return err
}

func text[T any](name string, at *T, parse func(string) (T, error)) field {
	return field{
		name: name,
		get:  func() string { return fmt.Sprint(*at) },
		set: func(text string) error {
			value, err := parse(text)
			if err == nil {
				*at = value
			}
			return err
		},
	}
}

func number[N ~int](name string, at *N, least, most N) field {
	f := text(name, at, usertext.Between(least, most))
	f.bare = true
	return f
}

func onOff(name string, at *bool) field {
	f := text(name, at, func(text string) (bool, error) {
		switch strings.ToLower(strings.TrimSpace(text)) {
		case "true", "yes", "on", "1":
			return true, nil
		case "false", "no", "off", "0":
			return false, nil
		}
		return false, fmt.Errorf("%.40q is not true or false", text)
	})
	f.bare = true
	return f
}

// optional spells a field's zero value "default".
func optional[T comparable](f field, at *T) field {
	var zero T
	get, set := f.get, f.set
	f.get = func() string {
		if *at == zero {
			return unchosen
		}
		return get()
	}
	f.set = func(text string) error {
		if text == "" || strings.EqualFold(strings.TrimSpace(text), unchosen) {
			*at = zero
			return nil
		}
		return set(text)
	}
	return f
}
