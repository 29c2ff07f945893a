package apptest

func dailyStops() []Stop {
	return []Stop{{"daily", clicks("Daily")}}
}
