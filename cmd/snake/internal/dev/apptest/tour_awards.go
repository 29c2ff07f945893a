package apptest

func awardStops() []Stop {
	return []Stop{{"awards", clicks("Awards")}}
}
