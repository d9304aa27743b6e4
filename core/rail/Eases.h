#pragma once

#include "core/document/Project.h"

namespace railwright {

/// The seconds that a ride takes from rest to a steady speed, and from that speed to rest.
struct EaseLengths {
    double in = 0;
    double out = 0;
};

/// Returns the eases that a rail asks for. A closed rail's start is its end, so one ease there stands for both.
[[nodiscard]] EaseLengths easeLengthsOf(const Rail& rail);

/// Sets how a timing curve starts and ends, by the rail's `ease`, `easeIn` and `easeOut`. The curve's inner keys must
/// have their slopes already. Returns the eases' lengths, which are shortened where a beat or a hold leaves less room.
EaseLengths addEases(runtime::Curve& curve, const Rail& rail);

} // namespace railwright
