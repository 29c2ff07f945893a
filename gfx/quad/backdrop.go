package quad

// Pane is a run of a batch's quads that is seen only within an area, as what is on a board is.
type Pane struct {
	From, To int // indexes of the quads
	Area     Rect
	// Grain, unless 0, shows their shapes in square dots of that size, which begin
	// at Origin and have a gap of one pixel. Text is left as it is.
	Grain  float32
	Origin Vec
}

// Backdrop is what stands still. It is drawn once, and then copied into every frame.
type Backdrop struct {
	// Picture has no text, and no backdrop of its own. While Edition stays the
	// same, quads may be added to it, and nothing else may change.
	Picture *Batch
	Edition int
	Copies  [2]Copy // the first must fill the frame; the second may be empty
}

// Copy puts a part of a backdrop's picture into the frame. Both are in whole pixels.
type Copy struct {
	To   Rect
	From Vec // the corner of that part
}
