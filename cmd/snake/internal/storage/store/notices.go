package store

import (
	"snake/cmd/snake/internal/words"
)

// faultWords are the notices for what can go wrong with one kind of file.
type faultWords struct {
	unreadable, newer, unsaved words.Phrase
	moved, stuck               words.Phrase // of a damaged file that was set aside, or could not be
}

func settingsFaults() faultWords {
	return faultWords{
		unreadable: "The settings file could not be read: {reason}.",
		newer:      "The settings file is from a newer version of the game, and is left untouched.",
		unsaved:    "Could not save the settings: {reason}.",
		moved:      "The settings file was damaged. It is set aside in {folder}.",
		stuck:      "The settings file was damaged, and could not be set aside: {reason}.",
	}
}

func gameFaults() faultWords {
	return faultWords{
		unreadable: "A saved game could not be read: {reason}.",
		newer:      "A saved game is from a newer version of the game, and is left untouched.",
		unsaved:    "Could not save the game: {reason}.",
		moved:      "A saved game was damaged. It is set aside in {folder}.",
		stuck:      "A saved game was damaged, and could not be set aside: {reason}.",
	}
}

func recordFaults() faultWords {
	return faultWords{
		unreadable: "A record could not be read: {reason}.",
		newer:      "A record is from a newer version of the game, and is left untouched.",
		unsaved:    "Could not save the record: {reason}.",
		moved:      "A record was damaged. It is set aside in {folder}.",
		stuck:      "A record was damaged, and could not be set aside: {reason}.",
	}
}

func progressFaults() faultWords {
	return faultWords{
		unreadable: "The progress file could not be read: {reason}.",
		newer:      "The progress file is from a newer version of the game, and is left untouched.",
		unsaved:    "Could not save your progress: {reason}.",
		moved:      "The progress file was damaged. It is set aside in {folder}.",
		stuck:      "The progress file was damaged, and could not be set aside: {reason}.",
	}
}

func lastGameFaults() faultWords {
	return faultWords{
		unreadable: "The last game could not be read: {reason}.",
		newer:      "The last game is from a newer version of the game, and is left untouched.",
		unsaved:    "Could not save the last game: {reason}.",
		moved:      "The last game was damaged. It is set aside in {folder}.",
		stuck:      "The last game was damaged, and could not be set aside: {reason}.",
	}
}

func draftFaults() faultWords {
	return faultWords{
		unreadable: "A recovery copy could not be read: {reason}.",
		newer:      "A recovery copy is from a newer version of the game, and is left untouched.",
		unsaved:    "Could not keep a recovery copy of the level: {reason}.",
		moved:      "A recovery copy was damaged. It is set aside in {folder}.",
		stuck:      "A recovery copy was damaged, and could not be set aside: {reason}.",
	}
}

func falseRecord() faultWords {
	return faultWords{
		moved: "A record did not match its replay. It is set aside in {folder}.",
		stuck: "A record did not match its replay, and could not be set aside: {reason}.",
	}
}
