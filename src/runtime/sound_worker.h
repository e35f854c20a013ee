// Plays cues on a thread of its own. No call here ever waits for the sound card.
//
//   nothing to play                    the device is closed, and the thread sleeps
//   missing, busy or unplugged card    those cues are lost, and the next ones try again
//   the same failure again             not logged, until something has played to its end
//   blocked card                       cues that overflow the queue, or go stale in it, are lost
#pragma once

#include "app/cues.h"

typedef struct SoundWorker SoundWorker;

// `ceiling` is in percent of full scale.
SoundWorker *sound_worker_create(const char *device, int ceiling);

// Both accept NULL, which is a kiosk without sound.
void sound_worker_destroy(SoundWorker *worker);
void sound_worker_play(SoundWorker *worker, const Cues *cues);
