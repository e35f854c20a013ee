// A worker thread, with the lock and the condition that it shares with the main thread.
#pragma once

#include <pthread.h>
#include <stdbool.h>

#include "base/micros.h"

typedef struct {
    pthread_t handle;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    bool quitting; // under the lock
} Thread;

void thread_start(Thread *thread, const char *name, void *(*work)(void *), void *context);

// Sets `quitting`, and waits for the thread to end.
void thread_finish(Thread *thread);

// Sets `quitting`, and does not wait. The thread calls thread_release() itself, and may free it.
void thread_abandon(Thread *thread);
void thread_release(Thread *thread);

void thread_lock(Thread *thread);
void thread_unlock(Thread *thread);

// With the lock held. The deadline is by system_now(), and a wait may end early.
void thread_wait(Thread *thread, Micros deadline);
void thread_notify(Thread *thread);
