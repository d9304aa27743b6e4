#pragma once

#include "core/io/JsonWriter.h"
#include "core/rail/BuiltRail.h"

#include <railwright/Space.h>

namespace railwright {

/// Adds a rail to the writer's open list.
void writeRail(JsonWriter& writer, const BuiltRail& rail, const runtime::Space& space);

} // namespace railwright
