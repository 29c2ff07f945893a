package display

// Outfit is the looks that a player has chosen. The zero value is those of the first start.
type Outfit struct{}
