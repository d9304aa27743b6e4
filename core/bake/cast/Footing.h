#pragma once

#include "core/bake/cast/BuiltSubject.h"

#include <mutex>

namespace railwright {

/// Keeps a grounded subject's feet on the floor. Which floor that is depends on how the subject came there: it may have
/// walked up a hill that its rail passes through, or been carried by a lift. So the floor is followed from the start of
/// each move, as far as anyone has asked. Any thread may read it.
class Footing {
public:
    /// `plan` is where the subject would be if it were not grounded.
    Footing(Blocking plan, Shared<Scene> floors);

    /// The height of the subject's feet at a time.
    [[nodiscard]] double heightAt(double time) const;
    /// The level direction in which the floor under the subject's body rises, with the slope as its length.
    [[nodiscard]] Vec3 gradientAt(double time) const;

private:
    struct Foothold {
        double height = 0;
        bool moves = false; ///< Whether the floor moves. It then carries the subject, whatever height was planned.
        Vec3 gradient;      ///< Measured only for a subject that follows the slope.
    };

    /// The foothold after so many ticks of a move.
    [[nodiscard]] Foothold footholdAt(std::size_t move, double ticks) const;
    [[nodiscard]] Foothold walkedOn(Foothold last, std::size_t move, double from, double to) const;
    [[nodiscard]] Foothold footholdUnder(Vec3 waist, double time, double otherwise) const;
    [[nodiscard]] Foothold withGradient(Foothold foothold, std::size_t move, double time) const;
    [[nodiscard]] Vec3 plannedAt(std::size_t move, double time) const;

    Blocking m_plan;
    Shared<Scene> m_floors;
    double m_tick; ///< The seconds between footholds, and between the places over which the feet's height is smoothed.
    mutable std::mutex m_mutex;
    mutable std::vector<std::vector<Foothold>> m_footholds; ///< For each move, one for each tick so far.
};

} // namespace railwright
