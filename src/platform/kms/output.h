// One lit connector, with its card held open and two buffers to flip between. An output is never
// repaired: whatever goes wrong, it is destroyed and another is made, and any late event dies
// with its descriptor.
#pragma once

#include "platform/backend.h"
#include "platform/kms/scan.h"

typedef struct Output Output;

// Steps down through pixel formats and modes until one works. NULL if none does.
Output *output_create(const Candidate *candidate, const DisplayWishes *wishes, Error *error);
void output_destroy(Output *output);

Panel output_panel(const Output *output);

// Becomes readable when a flip is done.
int output_fd(const Output *output);

// Only one flip may be in flight.
bool output_flip(Output *output, const Frame *frame, Error *error);
bool output_finish_flip(Output *output, Error *error);
