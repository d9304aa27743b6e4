#pragma once

#include "../Cast.h"
#include "AdjustmentSearch.h"

#include <string_view>
#include <utility>

namespace railwright::runtime {

/// Returns the carry that takes a sequence's anchor to a place.
[[nodiscard]] inline Carry carryBetween(const Mark& anchor, const Mark& place) {
    return Carry::about(anchor.position, place.position - anchor.position, place.yaw - anchor.yaw);
}

/// A take that is about to be played at a place, as its player knows it. All of it is in the project's space.
class PlacedSource {
public:
    virtual ~PlacedSource() = default;

    [[nodiscard]] virtual Frame bakedFrameAt(double time) const = 0;
    /// With none, the take is only carried to its place.
    [[nodiscard]] virtual const std::vector<Stretch>& stretches() const = 0;
    /// The factor by which a member of the cast is taller than it was in the editor.
    [[nodiscard]] virtual double growthOf(std::string_view /*subject*/) const { return 1; }
};

/// One playing of a take at a place. It fits each stretch to the world as the stretch starts, with at most 64 sweeps,
/// and leaves one that has room exactly as it was baked.
class Placing {
public:
    explicit Placing(const Carry& carry) : m_carry(carry) {}

    [[nodiscard]] const Carry& carry() const { return m_carry; }

    /// The subject's head in the latest frame, which a blend keeps in view.
    [[nodiscard]] const std::optional<Vec3>& target() const { return m_target; }

    /// Returns the frame at a second of the take. `continues` is whether the picture before was this take's too.
    [[nodiscard]] Frame step(const PlacedSource& source, double time, const World* world, bool continues) {
        const Frame baked = source.bakedFrameAt(time);
        const std::vector<Stretch>& stretches = source.stretches();
        if (stretches.empty())
            return carried(baked, m_carry);
        const std::size_t index = stretchIndexAt(stretches, baked.time);
        const Stretch& stretch = stretches[index];
        if (!m_stretch)
            m_mirrored = hasMoreRoomMirrored(source, world);
        const bool starts = std::exchange(m_stretch, index) != index;
        if (starts)
            fit(source, stretch, world);
        const Sightline sight(baked, stretch, m_carry, m_growth);
        Frame frame = m_adjustment.isNone() && m_growth.isNone() ? sight.frame : sight.adjusted(m_adjustment);
        if (world != nullptr)
            frame.position = keptOut(*world, sight, frame.position, starts || !continues || baked.jump);
        m_eye = frame.position;
        m_target = sight.head;
        return frame;
    }

private:
    [[nodiscard]] static Growth growthIn(const PlacedSource& source, const Stretch& stretch) {
        return {source.growthOf(stretch.subject), source.growthOf(stretch.partner)};
    }

    /// Returns the sightline at a share of a stretch's length.
    [[nodiscard]] Sightline sightAt(const PlacedSource& source, const Stretch& stretch, double share) const {
        return {source.bakedFrameAt(stretch.start + share * (stretch.end - stretch.start)), stretch, m_carry,
                growthIn(source, stretch)};
    }

    /// The side of the line is chosen once, from a few moments of the whole take.
    [[nodiscard]] bool hasMoreRoomMirrored(const PlacedSource& source, const World* world) const {
        constexpr std::size_t mostJudged = 8;
        const std::vector<Stretch>& stretches = source.stretches();
        const std::size_t judged = world != nullptr ? std::min(stretches.size(), mostJudged) : 0;
        double gain = 0;
        for (std::size_t index = 0; index < judged; ++index) {
            const Stretch& stretch = stretches[index * stretches.size() / judged];
            const std::size_t moments = std::min(mostJudged / judged, AdjustmentSearch::mostMoments);
            for (std::size_t moment = 0; moment < moments; ++moment) {
                const double share = (static_cast<double>(moment) + 0.5) / static_cast<double>(moments);
                const Sightline sight = sightAt(source, stretch, share);
                gain += costOfReach(sight, roomOn(sight, sight.offset, world)) -
                        costOfReach(sight, roomOn(sight, sight.offsetFor(true, 0), world));
            }
        }
        return gain > AdjustmentSearch::tie;
    }

    void fit(const PlacedSource& source, const Stretch& stretch, const World* world) {
        constexpr int finerSteps = 12;
        m_growth = growthIn(source, stretch);
        AdjustmentSearch search(stretch, m_growth, world);
        for (const double share : {0.0, 0.5, 1.0})
            search.add(sightAt(source, stretch, share));
        m_adjustment = search.find(m_mirrored);
        m_mirrored = stretch.partner.empty() ? m_adjustment.mirrored : m_mirrored;
        if (!search.moves() || world == nullptr)
            return;
        for (int step = 1; step < finerSteps; ++step) {
            const Sightline sight = sightAt(source, stretch, 1.0 * step / finerSteps);
            const double room = roomOn(sight, sight.offsetFor(m_adjustment.mirrored, m_adjustment.swing), world);
            // Something that passes close by the subject is let pass, since no picture is left in front of it.
            if (room * length(sight.offset) > 0.5 * stretch.eyeHeight * m_growth.subject)
                m_adjustment.reach = std::min(m_adjustment.reach, room);
        }
    }

    /// The eye starts in sight of the subject, and then slides along whatever the fit has missed or has moved since.
    [[nodiscard]] Vec3 keptOut(const World& world, const Sightline& sight, Vec3 wanted, bool afresh) const {
        const double radius = 0.9 * sight.clearance();
        if (afresh)
            return travel(&world, sight.head, wanted - sight.head, radius);
        std::optional<Contact> touched;
        return distance(m_eye, wanted) < 1e-6 ? wanted : slide(world, m_eye, wanted, radius, touched);
    }

    Carry m_carry;
    std::optional<std::size_t> m_stretch; ///< The one that has been fitted, if any has.
    bool m_mirrored = false;              ///< The side that the sequence is on.
    Adjustment m_adjustment;
    Growth m_growth;
    Vec3 m_eye;
    std::optional<Vec3> m_target;
};

} // namespace railwright::runtime
