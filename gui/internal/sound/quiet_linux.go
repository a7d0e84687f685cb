package sound

// Without a device, ALSA writes a page of complaints to standard error, unless it has a handler for them.

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void ignore(const char *file, int line, const char *function, int err, const char *format, ...) {}

__attribute__((constructor)) static void quieten(void) { snd_lib_error_set_handler(ignore); }
*/
import "C"
