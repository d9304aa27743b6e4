#pragma once

#include "core/bake/Program.h"
#include "core/bake/TakeReader.h"
#include "core/io/JsonWriter.h"

#include <railwright/Space.h>

namespace railwright {

/// Appends a frame that is in the project's space to `out`, as one line in the engine's space.
void appendFrame(std::string& out, const runtime::Frame& frame, const FrameNotes& notes, const runtime::Space& space);

/// Adds the members of a take to the writer's open object. `reader` must be a new reader of that take.
void writeTake(JsonWriter& writer, const Program& program, Ref ref, TakeReader& reader, const runtime::Space& space,
               bool compact);

} // namespace railwright
