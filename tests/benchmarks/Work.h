#pragma once

// The seeded work that Railwright and its peers are all given.

#include "core/bake/Compile.h"

#include <benchmark/benchmark.h>
#include <functional>

namespace railwright {
class Renderer;
}

namespace railwright::bench {

inline constexpr std::array railSizes{20, 200, 10'000};

/// A centripetal random walk: steps of 0.5 to 30 m, and turns of up to 120 degrees.
[[nodiscard]] const BuiltRail& walk(int points);

/// Shares of a rail's length, from 0 to 1, in no order. There are a power of two of them.
[[nodiscard]] const std::vector<double>& shares();

/// Points within 10 m of a walk.
[[nodiscard]] std::vector<Vec3> pointsNear(int points);

/// A hero who runs among pillars, with no camera. The pillars and the floor are the level "field", not props.
[[nodiscard]] Project field();
/// That level, with about so many triangles.
[[nodiscard]] Mesh fieldMesh(double triangles);
/// With a million, and with the tree for collision built.
[[nodiscard]] const LevelModels& fieldLevel();
/// It as a GLB file.
[[nodiscard]] std::string fieldFile(double triangles);
/// From head height and from above, to anywhere on its floor.
[[nodiscard]] const std::vector<Ray>& rays();

/// The one that every picture is drawn with.
inline Renderer* renderer = nullptr;

/// A file in the folder that the peers read.
[[nodiscard]] std::string workFile(const std::string& name);

/// Times `work`, and counts by how many megabytes it raises the process's memory at its peak. That needs Linux.
void measure(benchmark::State& state, const std::function<void()>& work);

} // namespace railwright::bench
