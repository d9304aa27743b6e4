#pragma once

#include "core/rail/BuiltRail.h"
#include <functional>
#include <set>

namespace railwright {

/// Says how badly a rail misses one sample, where anything up to 1 is close enough.
using MissFunction = std::function<double(const BuiltRail& rail, std::size_t sample)>;

/// Returns a rail through some of the samples, with the other settings of `blank`. It starts with the ends and those in
/// `chosen`, and adds the sample that it misses worst until none is missed or it has `most` points. `chosen` is
/// updated.
[[nodiscard]] Rail throughFewest(Rail blank, const std::vector<Point>& samples, std::set<std::size_t>& chosen,
                                 std::size_t most, const MissFunction& missOf);

} // namespace railwright
