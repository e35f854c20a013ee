// The engine's side of message.h.
#pragma once

#include "engine/engine.h"
#include "engine/message.h"

EngineReply engine_answer(Engine *engine, const EngineRequest *request);
