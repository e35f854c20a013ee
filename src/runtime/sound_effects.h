// What each cue sounds like.
#pragma once

#include "app/cues.h"
#include "platform/audio/mixer.h"

// `volume` is SOUND_QUIET or SOUND_LOUD.
void sound_effect_add(Mixer *mixer, Cue cue, int volume);
