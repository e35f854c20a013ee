// The engine's thread. It runs at a lower priority than drawing, and works on its own copy of one
// request at a time. All these are called from the main thread.
#pragma once

#include "base/micros.h"
#include "engine/message.h"

typedef struct EngineWorker EngineWorker;

// Writes to the eventfd `wake_fd` when it has a reply. A search that outlasts `time_limit`, which
// may be NEVER, answers with its best move so far.
EngineWorker *engine_worker_create(int wake_fd, Micros time_limit);
void engine_worker_destroy(EngineWorker *worker);

// Both abandon any earlier request, and return at once.
void engine_worker_ask(EngineWorker *worker, const EngineRequest *request);
void engine_worker_stop(EngineWorker *worker);

// Returns false if there is no reply yet or, when told to wait, if none is coming.
bool engine_worker_take_reply(EngineWorker *worker, bool wait, EngineReply *reply);

// False if it has had work ever since the last call, and has got nowhere with it.
bool engine_worker_is_alive(EngineWorker *worker);
