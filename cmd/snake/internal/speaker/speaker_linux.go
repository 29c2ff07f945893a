package speaker

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void ignore_error(const char *file, int line, const char *function, int err, const char *format, ...) {}
static void ignore_errors(void) { snd_lib_error_set_handler(ignore_error); }
*/
import "C"

// quietenDriver stops ALSA from printing about every device that is not there.
func quietenDriver() { C.ignore_errors() }
