#pragma once

#include "RigInput.h"

#include <cstddef>
#include <optional>
#include <string_view>

namespace railwright::runtime {

/// Any number by which a stage knows one of its subjects, such as an index into a list.
using SubjectId = std::size_t;

/// All that running cameras are told about the present frame, in the project's space. A game answers from what it has
/// been given (LiveCast.h), and the editor from the project. A camera asks only for what it needs.
class Stage {
public:
    virtual ~Stage() = default;

    /// Where a subject is, and how large.
    [[nodiscard]] virtual SubjectPose poseOf(SubjectId subject) = 0;
    /// A count that grows each time that the subject is put somewhere else without travelling there.
    [[nodiscard]] virtual std::size_t teleportsOf(SubjectId subject) = 0;
    /// How far the player has turned an orbit camera that follows the subject, in the `seconds` that the frame lasted.
    [[nodiscard]] virtual LookInput lookAround(SubjectId subject, double seconds) = 0;
    /// The point that an orbit camera which follows the subject is locked on to, if there is one.
    [[nodiscard]] virtual std::optional<Vec3> lockOf(SubjectId /*subject*/) { return std::nullopt; }

    /// The value of one of the game's parameters, for a camera that may have a subject.
    [[nodiscard]] virtual double parameter(std::optional<SubjectId> /*subject*/, std::string_view /*name*/) {
        return 0;
    }

    /// The conversation that a conversation camera films, or null. It must last until the next such call.
    [[nodiscard]] virtual const Talk* talk() { return nullptr; }

    [[nodiscard]] virtual PlayerOptions options() { return {}; }

    /// The seconds that have passed in the world by a time on the screen, which differ only under a time scale.
    [[nodiscard]] virtual double worldTimeAt(double time) { return time; }
    /// How long the present frame lasted in the world, given how long it did on the screen.
    [[nodiscard]] virtual double worldSecondsOf(double seconds) { return seconds; }

    /// What may hide the subject, or null. The world must last until the next such call.
    [[nodiscard]] virtual const World* occludersOf(SubjectId subject) = 0;

    /// What a camera that follows the subject collides with, or null. The world must last until the next such call.
    [[nodiscard]] virtual const World* worldAround(SubjectId subject) = 0;
    /// What a blend on the clear route avoids, or null. The world must last for the frame.
    [[nodiscard]] virtual const World* worldForBlends() = 0;
};

} // namespace railwright::runtime
