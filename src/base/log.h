// One line a message on standard error, from any thread. Under systemd the line carries its
// priority for the journal. An error is logged once, where its cause is known. A message that
// keeps coming is written only each time that its count doubles.
#pragma once

#include "base/macros.h"

void log_info(const char *format, ...) PRINTF_LIKE(1);
void log_warning(const char *format, ...) PRINTF_LIKE(1);
void log_error(const char *format, ...) PRINTF_LIKE(1);

// For a broken build or exhausted memory, where a restart is the only remedy.
_Noreturn void log_fatal(const char *format, ...) PRINTF_LIKE(1);
