#include "core/review/Band.h"

#include "core/base/EigenBridge.h"

#include <Eigen/SparseCholesky>

namespace railwright {

namespace {

using Matrix = Eigen::SparseMatrix<double>;

/// The band keeps a little more than the clearance, which the rail's curve may then use up in following the band.
double bandClearanceOf(const Stretch& stretch) {
    return stretch.scale.clearance + 0.04 * stretch.scale.tolerance;
}

/// Keeps dot(normal, position) of one bead at `least` or more.
struct Fence {
    Eigen::Index bead = 0;
    Vec3 normal;
    double least = 0;
};

std::vector<Bead> beadsOn(const Stretch& stretch, const std::vector<Vec3>& way) {
    constexpr double mostBeads = 800;
    runtime::Curve along; // The index into the way, by the distance covered.
    for (std::size_t index = 0; index < way.size(); ++index)
        along.push_back(
            {index == 0 ? 0 : along.back().time + distance(way[index - 1], way[index]), static_cast<double>(index)});
    const auto count = static_cast<int>(std::clamp(
        along.back().time / std::max(0.6 * stretch.scale.clearance, 0.08 * stretch.scale.search), 8.0, mostBeads));
    std::vector<Bead> beads;
    std::size_t leg = 0;
    for (int index = 0; index <= count; ++index) {
        const double share = 1.0 * index / count;
        const double metres = share * along.back().time;
        while (leg + 2 < way.size() && along[leg + 1].time < metres)
            ++leg;
        const double within = (metres - along[leg].time) / std::max(along[leg + 1].time - along[leg].time, 1e-12);
        beads.push_back({std::lerp(stretch.from, stretch.to, share), lerp(way[leg], way[leg + 1], within)});
    }
    return beads;
}

/// The energy of a displacement, whose bump dies away over about `bend` beads. The two ends are held.
Matrix stiffnessOf(Eigen::Index count, double bend, double held) {
    std::vector<Eigen::Triplet<double>> entries;
    const auto addSquare = [&](Eigen::Index first, std::initializer_list<double> stencil, double weight) {
        const std::span factors(stencil.begin(), stencil.size());
        for (Eigen::Index row = 0; row < std::ssize(factors) && first + std::ssize(factors) <= count; ++row)
            for (Eigen::Index column = 0; column < std::ssize(factors); ++column)
                for (Eigen::Index axis = 0; axis < 3; ++axis)
                    entries.emplace_back(3 * (first + row) + axis, 3 * (first + column) + axis,
                                         weight * factors[static_cast<std::size_t>(row)] *
                                             factors[static_cast<std::size_t>(column)]);
    };
    for (Eigen::Index bead = 0; bead < count; ++bead) {
        addSquare(bead, {1}, bead == 0 || bead == count - 1 ? held : 1);
        addSquare(bead, {1, -1}, bend * bend);
        addSquare(bead, {1, -2, 1}, std::pow(bend, 4));
        for (Eigen::Index cell = 0; cell < 9; ++cell) // Room for the fences, so that the pattern never changes.
            entries.emplace_back(3 * bead + cell / 3, 3 * bead + cell % 3, 0);
    }
    Matrix matrix(3 * count, 3 * count);
    matrix.setFromTriplets(entries.begin(), entries.end());
    return matrix;
}

/// A plane for each surface within `reach` that does not lie behind a nearer one's.
void fenceOffLevel(std::vector<Fence>& fences, const Stretch& stretch, Eigen::Index bead, Vec3 eye, double reach) {
    constexpr int mostPlanes = 5;
    std::vector<Vec3> places;
    stretch.world.forEachTriangleNear(eye, reach, [&](const Triangle& triangle, const Solid&, std::size_t) {
        if (const Vec3 place = nearestOn(triangle, eye); distance(place, eye) < reach)
            places.push_back(place);
    });
    for (int plane = 0; plane < mostPlanes && !places.empty(); ++plane) {
        const Vec3 nearest = std::ranges::min(places, {}, [&](Vec3 place) {
            return std::tuple(dot(place - eye, place - eye), place.x, place.y, place.z);
        });
        const Vec3 normal = unit(eye - nearest, worldUp);
        fences.push_back({bead, normal, dot(normal, nearest) + bandClearanceOf(stretch)});
        std::erase_if(places,
                      [&](Vec3 place) { return dot(place - nearest, normal) < 0.02 * stretch.scale.tolerance; });
    }
}

/// A plane for each edge of a shadow that lies within `reach` across the line of sight.
void fenceOffShadows(std::vector<Fence>& fences, const Stretch& stretch, Eigen::Index bead, Vec3 eye, Vec3 sight,
                     double reach) {
    const auto hidden = [&](Vec3 from) { return stretch.world.sweep(from, sight, 0).has_value(); };
    if (hidden(eye))
        return;
    const Vec3 side = unit(cross(sight - eye, worldUp), worldAxes[0]);
    const Vec3 up = unit(cross(side, sight - eye));
    for (const Vec3 way : {side, -side, up, -up}) {
        if (!hidden(eye + way * reach))
            continue;
        double lit = 0;
        double dark = reach;
        for (int halving = 0; halving < 4; ++halving)
            (hidden(eye + way * ((lit + dark) / 2)) ? dark : lit) = (lit + dark) / 2;
        // Behind a surface is dark too, but that has a fence of its own.
        if (!stretch.world.sweep(eye, eye + way * dark, 0))
            fences.push_back({bead, -way, dot(-way, eye + way * lit) + reach / 2});
    }
}

class Band {
public:
    Band(const Stretch& stretch, std::vector<Bead> beads)
        : m_stretch(stretch), m_beads(std::move(beads)), m_moves(3 * std::ssize(m_beads)) {
        double furthest = stretch.scale.search;
        for (const Bead& bead : m_beads) {
            m_homes.push_back(stretch.homeAt(bead.metres));
            furthest = std::max(furthest, distance(m_homes.back(), bead.position));
        }
        // A faster rail and a wider detour need a longer bend to feel as smooth.
        const double bend = std::max(0.4 * stretch.rail.meanSpeed(), stretch.scale.search) *
                            std::cbrt(furthest / stretch.scale.search) / (m_beads[1].metres - m_beads[0].metres);
        m_fenceWeight = 5 * std::pow(bend, 4) + 1e4;
        m_stiffness = stiffnessOf(std::ssize(m_beads), bend, 1e3 * m_fenceWeight);
        m_solver.analyzePattern(m_stiffness);
    }

    /// Returns the furthest that any bead moved.
    double step() {
        std::vector<Fence> fences;
        std::vector<double> safe(m_beads.size());
        for (std::size_t index = 1; index + 1 < m_beads.size(); ++index)
            safe[index] = addFences(fences, index);
        for (std::size_t index = 0; index < m_beads.size(); ++index)
            m_moves.segment<3>(3 * static_cast<Eigen::Index>(index)) =
                toEigen(m_beads[index].position - m_homes[index]);
        solve(fences);
        double furthest = 0;
        for (std::size_t index = 1; index + 1 < m_beads.size(); ++index) {
            const Vec3 move = placeOf(static_cast<Eigen::Index>(index)) - m_beads[index].position;
            m_beads[index].position += unit(move) * std::min(length(move), safe[index]);
            furthest = std::max(furthest, length(move));
        }
        return furthest;
    }

    [[nodiscard]] const std::vector<Bead>& beads() const { return m_beads; }

private:
    [[nodiscard]] Vec3 placeOf(Eigen::Index bead) const {
        return m_homes[static_cast<std::size_t>(bead)] + fromEigen(m_moves.segment<3>(3 * bead));
    }

    /// Returns how far the bead may move with no fear of anything that has no fence.
    double addFences(std::vector<Fence>& fences, std::size_t index) const {
        const double shadowReach = 0.4 * m_stretch.scale.search;
        const auto& [metres, eye] = m_beads[index];
        const double wanted = bandClearanceOf(m_stretch);
        const double room = m_stretch.world.clearanceAt(eye, wanted + m_stretch.scale.search);
        const double safe = std::max(room - wanted, wanted / 2);
        if (room < 1.5 * wanted)
            fenceOffLevel(fences, m_stretch, static_cast<Eigen::Index>(index), eye, 1.5 * wanted);
        for (const Vec3 sight : m_stretch.sightsAt(metres))
            fenceOffShadows(fences, m_stretch, static_cast<Eigen::Index>(index), eye, sight, shadowReach);
        return m_stretch.sightsAt(metres).empty() ? safe : std::min(safe, shadowReach / 2);
    }

    /// Each fence is a stiff spring while it is crossed, and the set of those is found by trying. Between two that
    /// leave too little room, a bead settles in the middle.
    void solve(const std::vector<Fence>& fences) {
        constexpr int mostTries = 12;
        std::vector<bool> pushing(fences.size());
        for (int tried = 0; tried < mostTries; ++tried) {
            Matrix matrix = m_stiffness;
            Eigen::VectorXd pull = Eigen::VectorXd::Zero(m_moves.size());
            bool changed = tried == 0;
            for (std::size_t index = 0; index < fences.size(); ++index) {
                const auto& [bead, normal, least] = fences[index];
                const bool crossed =
                    dot(normal, placeOf(bead)) < least + (tried == 0 ? 0.002 * m_stretch.scale.tolerance : 0);
                changed = changed || crossed != pushing[index];
                pushing[index] = crossed;
                if (!crossed)
                    continue;
                const Eigen::Vector3d axis = toEigen(normal);
                for (Eigen::Index cell = 0; cell < 9; ++cell)
                    matrix.coeffRef(3 * bead + cell / 3, 3 * bead + cell % 3) +=
                        m_fenceWeight * axis[cell / 3] * axis[cell % 3];
                pull.segment<3>(3 * bead) +=
                    axis * (m_fenceWeight * (least - dot(normal, m_homes[static_cast<std::size_t>(bead)])));
            }
            if (!changed)
                return;
            m_solver.factorize(matrix);
            m_moves = m_solver.solve(pull);
        }
    }

    const Stretch& m_stretch;
    std::vector<Bead> m_beads;
    std::vector<Vec3> m_homes;
    Eigen::VectorXd m_moves; ///< From the homes.
    double m_fenceWeight = 0;
    Matrix m_stiffness;
    Eigen::SimplicialLDLT<Matrix, Eigen::Lower, Eigen::NaturalOrdering<int>> m_solver;
};

} // namespace

std::vector<Bead> relaxBand(const Stretch& stretch, const std::vector<Vec3>& way, const Progress& progress) {
    constexpr int mostSteps = 40;
    const double settled = 0.01 * stretch.scale.tolerance;
    Band band(stretch, beadsOn(stretch, way));
    for (int step = 0; step < mostSteps && band.step() > settled; ++step)
        progress.mayGoOn();
    return band.beads();
}

} // namespace railwright
