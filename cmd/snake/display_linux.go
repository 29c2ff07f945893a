package main

/*
#cgo LDFLAGS: -lX11
#include <X11/Xlib.h>
extern int displayLost(Display *);
*/
import "C"

// watchDisplay replaces Xlib's answer to a lost server, which is to exit at once.
func watchDisplay() { C.XSetIOErrorHandler(C.XIOErrorHandler(C.displayLost)) }

// displayLost may not return to Xlib, so it unwinds to where the game is saved.
//
//export displayLost
func displayLost(*C.Display) C.int { panic(errDisplayLost) }
