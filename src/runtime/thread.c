#include "runtime/thread.h"

#include <string.h>
#include <time.h>

#include "base/log.h"

void thread_start(Thread *thread, const char *name, void *(*work)(void *), void *context)
{
    pthread_condattr_t monotonic;
    pthread_condattr_init(&monotonic);
    pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
    pthread_cond_init(&thread->changed, &monotonic);
    pthread_condattr_destroy(&monotonic);
    pthread_mutex_init(&thread->lock, NULL);

    int result = pthread_create(&thread->handle, NULL, work, context);
    if (result != 0)
        log_fatal("cannot start the %s thread: %s", name, strerror(result));
    pthread_setname_np(thread->handle, name);
}

static void tell_to_quit(Thread *thread)
{
    thread_lock(thread);
    thread->quitting = true;
    thread_notify(thread);
    thread_unlock(thread);
}

void thread_finish(Thread *thread)
{
    tell_to_quit(thread);
    pthread_join(thread->handle, NULL);
    thread_release(thread);
}

void thread_abandon(Thread *thread)
{
    pthread_detach(thread->handle);
    tell_to_quit(thread);
}

void thread_release(Thread *thread)
{
    pthread_cond_destroy(&thread->changed);
    pthread_mutex_destroy(&thread->lock);
}

void thread_lock(Thread *thread)
{
    pthread_mutex_lock(&thread->lock);
}

void thread_unlock(Thread *thread)
{
    pthread_mutex_unlock(&thread->lock);
}

void thread_wait(Thread *thread, Micros deadline)
{
    struct timespec until = {(time_t)(deadline / SECONDS(1)), (long)(deadline % SECONDS(1)) * 1000};
    // NOLINTBEGIN(*-spuriously-wake-up-functions,cert-con36-c,cert-con54-cpp): callers loop
    if (deadline == NEVER)
        pthread_cond_wait(&thread->changed, &thread->lock);
    else
        pthread_cond_timedwait(&thread->changed, &thread->lock, &until);
    // NOLINTEND(*-spuriously-wake-up-functions,cert-con36-c,cert-con54-cpp)
}

void thread_notify(Thread *thread)
{
    pthread_cond_broadcast(&thread->changed);
}
