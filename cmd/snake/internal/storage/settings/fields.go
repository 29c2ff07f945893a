package settings

import (
	"fmt"
	"unicode/utf8"

	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/language"
	"snake/cmd/snake/internal/usertext"
	"snake/sim"
	"snake/sim/arena"
)

// fields are the lines of the settings file, bound to s. They are applied in this
// order, so that a length is judged against the grid wherever the file has it.
func (s *Settings) fields() []field {
	all := []field{
		text("name", &s.Name, parseName).about(fmt.Sprintf("The name on your records, of up to %d letters.", MaxName)),
		onOff("name_asked", &s.NameAsked).about("A record has asked for a name, and no other will."),
		optional(text("language", &s.Language, language.Parse), &s.Language).about(language.Codes() + ". The default is the system's."),
		text("theme", &s.Theme, display.ParseTheme).about(usertext.List(display.Themes()) + "."),
		number("volume", &s.Volume, 0, MaxVolume).about(fmt.Sprintf("From 0 to %d.", MaxVolume)),
		number("music", &s.Music, 0, MaxVolume).about("The volume of the music, likewise."),
		onOff("muted", &s.Muted),
		onOff("reduced_motion", &s.ReducedMotion).about("Less shaking and fewer effects."),
		onOff("two_keys", &s.TwoKeys).about("Steer with left and right alone, as the snake sees them."),
		text("steering", &s.Steering, input.ParseStyle).about(usertext.List(input.Styles()) + "."),
		number("scan_ms", &s.ScanMillis, MinScanMillis, MaxScanMillis).
			about(fmt.Sprintf("With one switch, each choice is offered for so long: from %d to %d.", MinScanMillis, MaxScanMillis)),
		onOff("step", &s.Step).about("A game that you play alone moves once for each press."),
		onOff("slow_assist", &s.SlowAssist).about("It slows down when the next move would crash."),
		onOff("screen_keyboard", &s.ScreenKeyboard).about("A keyboard appears when a pointer or a gamepad presses a text field."),
		onOff("speedrun", &s.Speedrun).about("A timer with splits, a count of attempts, and instant restart."),
		number("interface_scale", &s.InterfaceScale, MinInterfaceScale, MaxInterfaceScale).
			about(fmt.Sprintf("The size of text and menus, from %d to %d per cent.", MinInterfaceScale, MaxInterfaceScale)),
		text("mode", &s.Mode, sim.ParseMode).about("The mode played last: " + usertext.List(sim.Modes()) + "."),

		number("window.width", &s.Window.W, display.MinWidth, display.MaxSide),
		number("window.height", &s.Window.H, display.MinHeight, display.MaxSide),
		onOff("window.fullscreen", &s.Fullscreen),
	}
	all = append(all, outfitFields(&s.Outfit)...)
	all = append(all, keyFields(&s.Keys)...)
	for i, mode := range sim.Modes() {
		all = append(all, choiceFields(mode, &s.Choices[i])...)
		all = append(all, optional(text(string(mode)+".world", &s.Worlds[i], display.ParseWorld), &s.Worlds[i]))
	}
	v := &s.Versus
	all = append(all,
		text("versus.mode", &v.Mode, usertext.OneOf(sim.Classic, sim.Retro, sim.Drift)),
		number("versus.bots", &v.Bots, 0, sim.MaxSnakes-1),
		text("versus.difficulty", &v.Difficulty, sim.ParseDifficulty),
		number("versus.first_to", &v.FirstTo, 1, MaxFirstTo),
		onOff("versus.sudden_death", &v.SuddenDeath).about("Late in a round, the edges close in."),
		text("versus.level", &v.Level, func(text string) (string, error) { return text, nil }),
	)
	for i := range sim.MaxPlayers {
		all = append(all,
			text(fmt.Sprint("versus.name_", i+1), &v.Names[i], parseName),
			optional(number(fmt.Sprint("versus.colour_", i+1), &v.Colours[i], 1, sim.MaxSnakes), &v.Colours[i]),
		)
	}
	all = append(all, arenaFields(&s.Arena)...)
	return append(all, mixFields(&s.Mixes)...)
}

func arenaFields(a *Arena) []field {
	return []field{
		text("arena.round", &a.Round, usertext.OneOf(arena.Rounds()...)),
		text("arena.difficulty", &a.Difficulty, sim.ParseDifficulty),
		number("arena.bots", &a.Bots, 1, arena.MaxBots),
		optional(text("arena.world", &a.World, display.ParseWorld), &a.World),
		onOff("arena.toggle_boost", &a.ToggleBoost).about("A press turns the boost on, and the next turns it off."),
	}
}

func outfitFields(o *display.Outfit) []field {
	return []field{
		optional(text("look.colour", &o.Colour, usertext.OneOf(display.Colours()...)), &o.Colour).about("The looks chosen in the wardrobe."),
		optional(text("look.marking", &o.Marking, usertext.OneOf(display.Markings()...)), &o.Marking),
		optional(text("look.food", &o.Food, usertext.OneOf(display.Foods()...)), &o.Food),
	}
}

func keyName(action input.Action) string { return "keys." + action.String() }

func keyFields(keys *input.Bindings) (all []field) {
	for action := range input.Actions {
		all = append(all, text(keyName(action), &keys[action], parseKey))
	}
	all[0].help = "Keys go by their place on a US keyboard: a letter, a digit, Up, Num8, F2 and so on.\n" +
		"Each has one use. Escape, Enter, Space and Tab belong to the menus."
	return all
}

func choiceFields(mode sim.Mode, c *choice.Choice) []field {
	in := string(mode) + "."
	all := []field{
		optional(text(in+"difficulty", &c.Difficulty, sim.ParseDifficulty), &c.Difficulty),
		optional(text(in+"grid", &c.Grid, usertext.Grid), &c.Grid),
		optional(number(in+"speed", &c.Speed, sim.MinSpeed, sim.MaxSpeed), &c.Speed),
		optional(text(in+"edges", &c.Edges, sim.ParseEdges), &c.Edges),
		optional(number(in+"length", &c.Length, 1, sim.MaxSide*sim.MaxSide), &c.Length),
		optional(number(in+"food", &c.Food, 1, sim.MaxFood), &c.Food),
		text(in+"twists", &c.Twists, sim.ParseTwists),
		onOff(in+"strict_tail", &c.StrictTail),
	}
	for i := range all {
		all[i].check = func() error { return (&sim.Setup{Rules: c.Rules()}).Validate() }
	}
	if mode == sim.Classic {
		all[0].help = "The options last used in each mode, with the values of the flags of the same names:\n" +
			`grid = "30x20", speed = 12, edges = "walls", twists = "bonus,fog".`
	}
	return all
}

func parseName(text string) (string, error) {
	if utf8.RuneCountInString(tidyName(text)) > MaxName {
		return "", fmt.Errorf("a name has at most %d letters", MaxName)
	}
	return CleanName(text), nil
}

func parseKey(text string) (input.Key, error) {
	key, err := input.ParseKey(text)
	if err == nil && !input.Bindable(key) {
		err = fmt.Errorf("%v belongs to the menus", key)
	}
	return key, err
}
