#include "runtime/sound_worker.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/log.h"
#include "platform/audio/speaker.h"
#include "platform/system.h"
#include "runtime/sound_effects.h"
#include "runtime/thread.h"

#define STALE_AFTER SECONDS(1)
// Until the computer's reply, so that the device is not closed and opened in between.
#define LINGER MILLIS(600)

enum { QUEUE_LENGTH = 8, BLOCK_FRAMES = AUDIO_RATE / 100, MAX_CAUSES = 16 };

typedef struct {
    Cues cues;
    Micros asked_at;
} Request;

struct SoundWorker {
    Thread thread;

    // The worker's own.
    char *device;
    Speaker speaker;
    Mixer mixer;
    int64_t silent_frames;
    int causes[MAX_CAUSES]; // of the failures that have been logged
    int cause_count;

    // Under the thread's lock.
    Request queue[QUEUE_LENGTH];
    int queued;
    bool hush;
};

static void give_up(SoundWorker *worker, int cause)
{
    speaker_close(&worker->speaker);
    worker->mixer = (Mixer){.ceiling = worker->mixer.ceiling};
    bool is_news = worker->cause_count < MAX_CAUSES;
    for (int i = 0; i < worker->cause_count; i++)
        is_news &= worker->causes[i] != cause;
    if (!is_news)
        return;
    worker->causes[worker->cause_count++] = cause;
    log_warning("sound: cannot play on '%s': %s", worker->device, strerror(-cause));
}

static void finish_playing(SoundWorker *worker)
{
    speaker_close(&worker->speaker);
    if (worker->cause_count > 0)
        log_info("sound: '%s' works now", worker->device);
    worker->cause_count = 0;
}

static void open_device(SoundWorker *worker)
{
    worker->silent_frames = 0;
    int result = speaker_open(&worker->speaker, worker->device);
    if (result < 0)
        give_up(worker, result);
}

// Silence pushes the last sound through the buffer, which snd_pcm_drain() would do deaf to new
// cues.
static void play_block(SoundWorker *worker)
{
    AudioFrame block[BLOCK_FRAMES];
    worker->silent_frames =
        mixer_is_silent(&worker->mixer) ? worker->silent_frames + BLOCK_FRAMES : 0;
    mixer_render(&worker->mixer, block, BLOCK_FRAMES);
    int result = speaker_write(&worker->speaker, block, BLOCK_FRAMES);
    if (result < 0)
        give_up(worker, result);
    else if (worker->silent_frames > worker->speaker.buffer_frames + audio_frames_in(LINGER))
        finish_playing(worker);
}

// With the lock held.
static void empty_queue(SoundWorker *worker)
{
    if (worker->hush)
        mixer_hush(&worker->mixer);
    for (int i = 0; i < worker->queued && worker->speaker.pcm; i++) {
        const Request *request = &worker->queue[i];
        if (system_now() > request->asked_at + STALE_AFTER)
            continue;
        for (int j = 0; j < request->cues.count; j++)
            sound_effect_add(&worker->mixer, request->cues.list[j], request->cues.volume);
    }
    worker->queued = 0;
    worker->hush = false;
}

static void *work(void *context)
{
    SoundWorker *worker = context;
    thread_lock(&worker->thread);
    while (!worker->thread.quitting) {
        if (!worker->speaker.pcm && worker->queued == 0) {
            thread_wait(&worker->thread, NEVER);
            continue;
        }
        if (!worker->speaker.pcm) {
            thread_unlock(&worker->thread);
            open_device(worker);
            thread_lock(&worker->thread);
        }
        empty_queue(worker);
        thread_unlock(&worker->thread);
        if (worker->speaker.pcm)
            play_block(worker);
        thread_lock(&worker->thread);
    }
    thread_unlock(&worker->thread);

    speaker_close(&worker->speaker);
    thread_release(&worker->thread);
    free(worker->device);
    free(worker);
    return NULL;
}

SoundWorker *sound_worker_create(const char *device, int ceiling)
{
    SoundWorker *worker = xcalloc(1, sizeof *worker);
    worker->device = xasprintf("%s", device);
    worker->mixer.ceiling = ceiling / 100.0;
    thread_start(&worker->thread, "sound", work, worker);
    return worker;
}

// The thread may be stuck in a driver, so it is left to clear up after itself.
void sound_worker_destroy(SoundWorker *worker)
{
    if (worker)
        thread_abandon(&worker->thread);
}

void sound_worker_play(SoundWorker *worker, const Cues *cues)
{
    if (!worker || (!cues->hush && cues->count == 0))
        return;
    thread_lock(&worker->thread);
    if (cues->hush) {
        worker->queued = 0;
        worker->hush = true;
    }
    if (cues->count > 0 && worker->queued < QUEUE_LENGTH) {
        worker->queue[worker->queued++] = (Request){*cues, system_now()};
        thread_notify(&worker->thread);
    }
    thread_unlock(&worker->thread);
}
