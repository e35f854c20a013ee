// The real thing: a DRM/KMS display, the seat's input devices and the console. It starts with
// none of them present, and takes each into use when it appears.
#pragma once

#include "platform/backend.h"
#include "platform/kms/wishes.h"
#include "platform/seat/seat.h"

// NULL, with the cause logged, if udev itself is out of reach.
Backend *machine_create(const DisplayWishes *wishes, const SeatOptions *options, InputSink sink);
