#include "core/rail/SegmentFit.h"

#include "core/base/EigenBridge.h"

namespace railwright {

namespace {

using runtime::Piece;
using runtime::Segment;

constexpr double placeTolerance = 2e-5;
constexpr double speedTolerance = 5e-5;
/// The most degrees that a piece may turn. This limit lets the up vector be interpolated across a piece, and lets the
/// viewport draw a piece with a few lines.
constexpr double mostTurn = 20;
/// At a cusp, the inverse of arc length has no finite slope to fit. A piece of this many metres or fewer is within
/// tolerance whatever its shape.
constexpr double shortestPiece = 1e-5;
constexpr int mostHalvings = 40;
constexpr std::size_t probes = 6;

double speedOn(const Segment& segment, double t) {
    return length(velocityOn(segment, t));
}

/// The arc length between two parameters, by five-point Gauss-Legendre quadrature.
double arcLength(const Segment& segment, double from, double to) {
    constexpr std::array<std::pair<double, double>, 2> nodes{
        {{0.5384693101056831, 0.4786286704993665}, {0.9061798459386640, 0.2369268850561891}}};
    const double middle = (from + to) / 2;
    const double half = (to - from) / 2;
    double sum = 128.0 / 225 * speedOn(segment, middle);
    for (const auto& [offset, weight] : nodes)
        sum += weight * (speedOn(segment, middle - half * offset) + speedOn(segment, middle + half * offset));
    return sum * half;
}

/// Returns the parameter `t` and its first two derivatives with respect to the fraction covered of a piece that is
/// `metres` long.
Eigen::Vector3d inverseAt(const Segment& segment, double t, double metres) {
    const Vec3 velocity = velocityOn(segment, t);
    const double squared = dot(velocity, velocity);
    return {t, metres / std::sqrt(squared),
            -metres * metres * dot(velocity, accelerationOn(segment, t)) / (squared * squared)};
}

/// Makes a quintic piece that matches two derivatives at each end, so that speed and acceleration continue smoothly
/// into the next piece.
Piece hermitePiece(const Segment& segment, double from, double to, double metres) {
    static const Eigen::Matrix<double, 3, 6> basis{
        {-10, -6, -1.5, 10, -4, 0.5}, {15, 8, 1.5, -15, 7, -1}, {-6, -3, -0.5, 6, -3, 0.5}};
    Eigen::Vector<double, 6> ends;
    ends << inverseAt(segment, from, metres), inverseAt(segment, to, metres);
    const Eigen::Vector3d high = basis * ends;
    return {.perMetre = 1 / metres, .coefficients = {from, ends[1], ends[2] / 2, high[0], high[1], high[2]}};
}

bool matchesAt(const Segment& segment, const Piece& piece, double t, double metres) {
    const double share = metres * piece.perMetre;
    const double speed = speedOn(segment, t);
    const double leastCosine = std::cos(radians(mostTurn));
    return std::abs(parameterIn(piece, share) - t) * speed <= placeTolerance &&
           std::abs(slopeIn(piece, share) * piece.perMetre * speed - 1) <= speedTolerance &&
           dot(directionOn(segment, piece.coefficients[0]), directionOn(segment, t)) >= leastCosine;
}

void fitBetween(SegmentFit& fit, double from, double to, int halvings) {
    const auto probe = [&](std::size_t index) { return std::lerp(from, to, static_cast<double>(index) / probes); };
    std::array<double, probes + 1> covered{};
    for (std::size_t index = 1; index <= probes; ++index)
        covered[index] = covered[index - 1] + arcLength(fit.segment, probe(index - 1), probe(index));
    const double metres = covered.back();

    Piece piece{.perMetre = metres > 0 ? 1 / metres : 0, .coefficients = {from, to - from}};
    if (metres > shortestPiece && halvings < mostHalvings) {
        piece = hermitePiece(fit.segment, from, to, metres);
        for (std::size_t index = 1; index <= probes; ++index) {
            if (!matchesAt(fit.segment, piece, probe(index), covered[index])) {
                fitBetween(fit, from, (from + to) / 2, halvings + 1);
                fitBetween(fit, (from + to) / 2, to, halvings + 1);
                return;
            }
        }
    }
    piece.start = fit.length;
    fit.pieces.push_back(piece);
    fit.length += metres;
}

} // namespace

SegmentFit fitSegment(const Segment& segment) {
    SegmentFit fit{.segment = segment};
    fitBetween(fit, 0, 1, 0);
    return fit;
}

} // namespace railwright
