#pragma once

#include <functional>
#include <vector>

namespace railwright {

/// Fills `residuals`, which starts empty, with the errors that some values leave. It must always give as many.
using ResidualFunction = std::function<void(const std::vector<double>& values, std::vector<double>& residuals)>;

/// Returns the values near `start` that leave the least sum of squared residuals, by the Levenberg-Marquardt method.
/// Where many values would do, it takes small steps, so the values should be scaled by how freely each may change.
[[nodiscard]] std::vector<double> leastSquares(std::vector<double> start, const ResidualFunction& residualsOf,
                                               int mostSteps);

} // namespace railwright
