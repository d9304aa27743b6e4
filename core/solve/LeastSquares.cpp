#include "core/solve/LeastSquares.h"

#include <Eigen/Cholesky>

namespace railwright {

std::vector<double> leastSquares(std::vector<double> start, const ResidualFunction& residualsOf, int mostSteps) {
    constexpr double nudge = 1e-7;
    std::vector<double> values = std::move(start);
    std::vector<double> scratch;
    const auto errorsAt = [&](const std::vector<double>& tried) -> Eigen::VectorXd {
        scratch.clear();
        residualsOf(tried, scratch);
        return Eigen::Map<Eigen::VectorXd>(scratch.data(), std::ssize(scratch));
    };
    const Eigen::Index count = std::ssize(values);
    Eigen::VectorXd errors = errorsAt(values);
    Eigen::MatrixXd slopes(errors.size(), count);
    double damping = 1e-3;
    for (int step = 0; step < mostSteps && errors.squaredNorm() > 1e-20; ++step) {
        for (std::size_t index = 0; index < values.size(); ++index) {
            std::vector<double> nudged = values;
            nudged[index] += nudge;
            slopes.col(static_cast<Eigen::Index>(index)) = (errorsAt(nudged) - errors) / nudge;
        }
        const double before = errors.squaredNorm();
        bool improved = false;
        while (!improved && damping < 1e12) {
            const Eigen::MatrixXd normal =
                slopes.transpose().lazyProduct(slopes) + damping * Eigen::MatrixXd::Identity(count, count);
            std::vector<double> tried = values;
            Eigen::Map<Eigen::VectorXd>(tried.data(), count) -=
                normal.ldlt().solve(slopes.transpose().lazyProduct(errors).eval());
            Eigen::VectorXd left = errorsAt(tried);
            improved = left.squaredNorm() < before;
            damping *= improved ? 0.2 : 8;
            if (improved) {
                values = std::move(tried);
                errors = std::move(left);
            }
        }
        if (errors.squaredNorm() > before * (1 - 1e-7))
            break;
    }
    return values;
}

} // namespace railwright
