package pieces

import "snake/cmd/snake/internal/view/art"

// The twists' pictures share a few bold colours and one outline, so that they read when small.
const (
	outline art.Hex = 0x2a1a33
	cream   art.Hex = 0xfffbf0
	gold    art.Hex = 0xffb81c
	orange  art.Hex = 0xff7a45
	red     art.Hex = 0xe0204a
	pink    art.Hex = 0xf5608f
	violet  art.Hex = 0x9c4be0
	blue    art.Hex = 0x2f95ea
	navy    art.Hex = 0x274a9c
	green   art.Hex = 0x3fae4f
	grey    art.Hex = 0xa9a6b8
	wood    art.Hex = 0xe0aa62
	bark    art.Hex = 0x94592b
	brick   art.Hex = 0xdd6a45
)

func inked(shapes ...art.Shape) art.Sprite { return art.Inked(0.05, outline, shapes...) }

func eye(x, y float32) art.Sprite {
	return art.Sprite{art.Disc(x, y, 0.11, cream), art.Disc(x, y, 0.06, outline)}
}

func bonusPicture() art.Sprite {
	return art.Sprite{art.Line(-0.42, -0.12, 0.42, 0.32, 0.04, outline), art.Line(-0.42, 0.32, 0.42, -0.12, 0.04, outline), art.Line(-0.44, 0.1, 0.44, 0.1, 0.04, outline), art.Disc(0, -0.27, 0.17, outline)}.
		With(inked(art.Disc(0, 0.1, 0.28, gold))...).
		With(art.Line(0, -0.16, 0, 0.38, 0.025, outline), art.Disc(-0.14, 0.08, 0.06, outline), art.Disc(0.14, 0.08, 0.06, outline))
}

func portalPicture() art.Sprite {
	return inked(art.Disc(-0.2, 0.18, 0.23, violet), art.Disc(0.2, -0.18, 0.23, blue)).
		With(art.Disc(-0.2, 0.2, 0.13, outline), art.Disc(0.2, -0.16, 0.13, outline))
}

func wingedPicture() art.Sprite {
	return inked(art.Cone(-0.16, 0, -0.42, -0.3, 0.1, 0.03, cream), art.Cone(-0.18, 0.06, -0.43, -0.06, 0.08, 0.03, cream),
		art.Cone(0.16, 0, 0.42, -0.3, 0.1, 0.03, cream), art.Cone(0.18, 0.06, 0.43, -0.06, 0.08, 0.03, cream)).
		With(inked(art.Line(0, -0.04, 0.04, -0.15, 0.03, green), art.Disc(0, 0.18, 0.21, red))...)
}

func magnetPicture() art.Sprite {
	return inked(art.Line(-0.24, -0.28, -0.24, 0.1, 0.11, red), art.Line(-0.24, 0.1, -0.1, 0.29, 0.11, red), art.Line(-0.1, 0.29, 0.1, 0.29, 0.11, red),
		art.Line(0.1, 0.29, 0.24, 0.1, 0.11, red), art.Line(0.24, 0.1, 0.24, -0.28, 0.11, red), art.Box(-0.24, -0.28, 0.22, 0.22, 0, cream), art.Box(0.24, -0.28, 0.22, 0.22, 0, cream))
}

func keysPicture() art.Sprite {
	return inked(art.Disc(-0.18, -0.18, 0.21, gold), art.Line(-0.1, -0.1, 0.33, 0.33, 0.06, gold), art.Line(0.28, 0.28, 0.38, 0.17, 0.05, gold), art.Line(0.14, 0.14, 0.25, 0.03, 0.05, gold)).
		With(art.Disc(-0.2, -0.2, 0.08, outline))
}

func cratesPicture() art.Sprite {
	return inked(art.Box(0, 0, 0.72, 0.72, 0.03, wood)).
		With(art.Box(0, 0, 0.5, 0.5, 0, bark), art.Line(-0.25, -0.25, 0.25, 0.25, 0.06, wood), art.Line(-0.25, 0.25, 0.25, -0.25, 0.06, wood))
}

func shieldsPicture() art.Sprite {
	return inked(art.Box(0, -0.2, 0.62, 0.34, 0.04, blue), art.Cone(0, -0.04, 0, 0.33, 0.31, 0.07, blue)).
		With(art.Box(0, 0, 0.12, 0.7, 0, cream), art.Box(0, -0.1, 0.6, 0.12, 0, cream))
}

func orderPicture() art.Sprite {
	return art.Sprite{art.Line(-0.37, -0.22, -0.25, -0.34, 0.06, red), art.Line(-0.25, -0.34, -0.25, 0.14, 0.07, red),
		art.Line(0.04, -0.06, 0.16, -0.16, 0.065, navy), art.Line(0.16, -0.16, 0.33, -0.1, 0.065, navy), art.Line(0.33, -0.1, 0.33, 0.04, 0.065, navy),
		art.Line(0.33, 0.04, 0.05, 0.34, 0.065, navy), art.Line(0.05, 0.34, 0.37, 0.34, 0.065, navy)}
}

func poisonPicture() art.Sprite {
	return inked(art.Cone(0, 0.05, 0, 0.3, 0.09, 0.12, cream)).
		With(inked(art.Cone(0, -0.15, -0.27, -0.03, 0.24, 0.13, violet), art.Cone(0, -0.15, 0.27, -0.03, 0.24, 0.13, violet))...).
		With(art.Disc(0, -0.22, 0.07, cream), art.Disc(-0.22, -0.06, 0.06, cream), art.Disc(0.2, -0.05, 0.06, cream))
}

func minesPicture() art.Sprite {
	return art.Sprite{art.Line(-0.42, 0, 0.42, 0, 0.055, outline), art.Line(0, -0.42, 0, 0.42, 0.055, outline), art.Line(-0.3, -0.3, 0.3, 0.3, 0.055, outline), art.Line(-0.3, 0.3, 0.3, -0.3, 0.055, outline),
		art.Disc(0, 0, 0.31, outline), art.Disc(0, 0, 0.13, red), art.Disc(-0.04, -0.04, 0.04, cream)}
}

func statuesPicture() art.Sprite {
	return inked(art.Line(-0.14, 0.16, 0.14, 0.1, 0.09, grey), art.Line(0.14, 0.1, -0.1, -0.14, 0.09, grey), art.Cone(-0.06, -0.25, 0.16, -0.27, 0.15, 0.1, grey)).
		With(inked(art.Box(0, 0.33, 0.68, 0.15, 0.01, grey))...).With(art.Disc(0.02, -0.29, 0.045, outline))
}

func thornsPicture() art.Sprite {
	return inked(art.Wedge(-0.2, 0, -0.26, -0.32, 0.11, red), art.Wedge(0.2, 0, 0.14, -0.32, 0.11, red), art.Wedge(0, 0, -0.06, 0.32, 0.11, red)).
		With(inked(art.Line(-0.34, 0.01, 0.34, 0.01, 0.08, green))...)
}

func wallsPicture() art.Sprite {
	return art.Sprite{art.Box(0, 0, 0.88, 0.78, 0.05, outline),
		art.Box(-0.205, -0.24, 0.35, 0.18, 0, brick), art.Box(0.205, -0.24, 0.35, 0.18, 0, brick),
		art.Box(-0.31, 0, 0.14, 0.18, 0, brick), art.Box(0, 0, 0.36, 0.18, 0, brick), art.Box(0.31, 0, 0.14, 0.18, 0, brick),
		art.Box(-0.205, 0.24, 0.35, 0.18, 0, brick), art.Box(0.205, 0.24, 0.35, 0.18, 0, brick)}
}

func arrowsPicture() art.Sprite {
	return inked(art.Line(-0.27, 0.32, -0.27, -0.08, 0.09, blue), art.Line(-0.27, -0.08, 0.08, -0.08, 0.09, blue), art.Wedge(0.08, -0.08, 0.39, -0.08, 0.25, blue))
}

func gatesPicture() art.Sprite {
	return inked(art.Box(0, -0.18, 0.56, 0.26, 0, cream)).
		With(art.Box(-0.14, -0.245, 0.14, 0.13, 0, outline), art.Box(0, -0.115, 0.14, 0.13, 0, outline), art.Box(0.14, -0.245, 0.14, 0.13, 0, outline)).
		With(inked(art.Box(-0.33, 0, 0.14, 0.78, 0.03, brick), art.Box(0.33, 0, 0.14, 0.78, 0.03, brick))...)
}

func bridgesPicture() art.Sprite {
	bridge := footbridge(bark, outline)
	return art.Sprite{art.Box(0, 0.3, 0.9, 0.26, 0.1, blue)}.With(bridge[:]...)
}

func twinPicture() art.Sprite {
	return inked(art.Line(-0.24, 0.2, 0.24, -0.2, 0.1, orange), art.Disc(-0.24, 0.2, 0.19, orange), art.Disc(0.24, -0.2, 0.19, orange)).
		With(eye(-0.26, 0.2)...).With(eye(0.26, -0.2)...)
}

func cheesePicture() art.Sprite {
	return inked(art.Box(0, 0.14, 0.78, 0.4, 0.02, gold), art.Wedge(0, -0.06, 0, -0.32, 0.39, 0xffe27a)).
		With(art.Disc(-0.18, 0.12, 0.1, bark), art.Disc(0.08, 0.23, 0.06, bark), art.Disc(0.23, 0.07, 0.075, bark))
}

func mirrorPicture() art.Sprite {
	return inked(art.Cone(-0.33, 0.33, -0.26, -0.18, 0.06, 0.16, orange), art.Cone(0.33, 0.33, 0.26, -0.18, 0.06, 0.16, cream)).
		With(art.Line(0, -0.42, 0, 0.42, 0.025, navy), art.Disc(-0.24, -0.19, 0.06, outline), art.Disc(0.24, -0.19, 0.06, outline))
}

func phasePicture() art.Sprite {
	return inked(art.Disc(0, -0.08, 0.31, cream), art.Box(0, 0.1, 0.62, 0.36, 0, cream), art.Disc(-0.21, 0.29, 0.1, cream), art.Disc(0, 0.29, 0.1, cream), art.Disc(0.21, 0.29, 0.1, cream)).
		With(art.Line(-0.12, -0.12, -0.12, -0.04, 0.06, violet), art.Line(0.12, -0.12, 0.12, -0.04, 0.06, violet))
}

func fogPicture() art.Sprite {
	return inked(art.Line(-0.26, -0.02, 0.26, -0.02, 0.14, grey), art.Disc(-0.08, -0.17, 0.2, grey), art.Disc(0.15, -0.12, 0.15, grey)).
		With(art.Line(-0.38, 0.26, 0.18, 0.26, 0.04, navy), art.Line(-0.16, 0.39, 0.38, 0.39, 0.04, navy))
}

func peacefulPicture() art.Sprite {
	return inked(art.Disc(-0.18, -0.14, 0.21, pink), art.Disc(0.18, -0.14, 0.21, pink), art.Wedge(0, -0.02, 0, 0.36, 0.35, pink)).
		With(art.Disc(-0.21, -0.18, 0.06, cream))
}

func quickenPicture() art.Sprite {
	return inked(art.Cone(0.14, -0.38, -0.16, 0, 0.03, 0.1, gold), art.Line(-0.16, 0.02, 0.16, -0.02, 0.08, gold), art.Cone(0.16, 0, -0.14, 0.38, 0.1, 0.03, gold))
}

func trailPicture() art.Sprite {
	return art.Sprite{art.Box(-0.34, -0.3, 0.17, 0.17, 0.02, bark), art.Box(-0.34, -0.04, 0.17, 0.17, 0.02, bark), art.Box(-0.34, 0.24, 0.17, 0.17, 0.02, bark), art.Box(-0.08, 0.24, 0.17, 0.17, 0.02, bark)}.
		With(inked(art.Cone(0.22, 0.24, 0.22, -0.18, 0.09, 0.18, orange))...).With(eye(0.22, -0.2)...)
}
