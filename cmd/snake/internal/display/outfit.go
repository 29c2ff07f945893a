package display

// Outfit is the looks that a player has chosen. The zero value is those of the first start.
type Outfit struct {
	Colour  Colour
	Marking Marking
	Food    Food
}

// Colour names a colour for the player's snake. The zero value is the theme's own.
type Colour string

// The colours.
const (
	Sky      Colour = "sky"
	Rose     Colour = "rose"
	Lemon    Colour = "lemon"
	Mint     Colour = "mint"
	Lilac    Colour = "lilac"
	Ruby     Colour = "ruby"
	Cobalt   Colour = "cobalt"
	Jade     Colour = "jade"
	Cocoa    Colour = "cocoa"
	Fuchsia  Colour = "fuchsia"
	Snow     Colour = "snow"
	Violet   Colour = "violet"
	Midnight Colour = "midnight"
	Gold     Colour = "gold"
	Teal     Colour = "teal"
	Lime     Colour = "lime"
	Plum     Colour = "plum"
	Olive    Colour = "olive"
	Peach    Colour = "peach"
	Slate    Colour = "slate"
	Grass    Colour = "grass"
)

// Colours lists those that can be chosen.
func Colours() []Colour {
	return []Colour{Sky, Rose, Lemon, Mint, Lilac, Ruby, Cobalt, Jade, Cocoa, Fuchsia, Snow, Violet, Midnight, Gold, Teal, Lime, Plum, Olive, Peach, Slate, Grass}
}

// Marking names the pattern down a snake's back. The zero value is diamonds.
type Marking string

// The markings.
const (
	Bands    Marking = "bands"
	Spots    Marking = "spots"
	Chevrons Marking = "chevrons"
	Rings    Marking = "rings"
	Dashes   Marking = "dashes"
	Crosses  Marking = "crosses"
	Pairs    Marking = "pairs"
	Hearts   Marking = "hearts"
	Flowers  Marking = "flowers"
	Zigzag   Marking = "zigzag"
	Tiger    Marking = "tiger"
	Checks   Marking = "checks"
	Bolts    Marking = "bolts"
	Sparkles Marking = "sparkles"
	Arrows   Marking = "arrows"
	Scales   Marking = "scales"
	Fangs    Marking = "fangs"
	Crowns   Marking = "crowns"
	Freckles Marking = "freckles"
	Tiles    Marking = "tiles"
)

// Markings lists those that can be chosen.
func Markings() []Marking {
	return []Marking{Bands, Spots, Chevrons, Rings, Dashes, Crosses, Pairs, Hearts, Flowers, Zigzag, Tiger, Checks, Bolts, Sparkles, Arrows, Scales, Fangs, Crowns, Freckles, Tiles}
}

// Food names a look for the ordinary food. The zero value is each world's own.
type Food string

// The foods.
const (
	Strawberry  Food = "strawberry"
	Carrot      Food = "carrot"
	Blueberries Food = "blueberries"
	Grapes      Food = "grapes"
	Chilli      Food = "chilli"
	Avocado     Food = "avocado"
	Egg         Food = "egg"
	Pizza       Food = "pizza"
	Sushi       Food = "sushi"
	Drumstick   Food = "drumstick"
	IceCream    Food = "ice-cream"
	Cupcake     Food = "cupcake"
	Lolly       Food = "lolly"
	Sweet       Food = "sweet"
	Banana      Food = "banana"
	Acorn       Food = "acorn"
)

// Foods lists those that can be chosen.
func Foods() []Food {
	return []Food{Strawberry, Carrot, Blueberries, Grapes, Chilli, Avocado, Egg, Pizza, Sushi, Drumstick, IceCream, Cupcake, Lolly, Sweet, Banana, Acorn}
}
