package screen

// Next is where to go: what closes, and then what opens. The zero value stays.
type Next struct {
	Close Closing
	Open  Place
}

// Closing is how much closes.
type Closing uint8

// The kinds of closing.
const (
	CloseNothing Closing = iota
	CloseScreen
	CloseToTitle
	CloseProgram
)

// Stay goes nowhere.
func Stay() Next { return Next{} }

// Back closes the screen.
func Back() Next { return Next{Close: CloseScreen} }

// Home goes back to the title menu, or to a screen that holds work.
func Home() Next { return Next{Close: CloseToTitle} }

// Quit closes the program.
func Quit() Next { return Next{Close: CloseProgram} }

// Open puts a place on top of the screen.
func Open(p Place) Next { return Next{Open: p} }

// Replace closes the screen, and opens a place.
func Replace(p Place) Next { return Next{CloseScreen, p} }

// Or is other, if this stays.
func (n Next) Or(other Next) Next {
	if n.Close == CloseNothing && n.Open == nil {
		return other
	}
	return n
}
