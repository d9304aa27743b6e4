#pragma once

// A body is the stage of a camera that decides where the camera is. Each body is a struct in a file of this folder,
// with these members:
//
//   traits       the body's name in files, and what the body needs
//   State        what the body remembers from one frame to the next
//   step         a function that gives the camera's `Mount` for one frame, from the settings in BodySettings.h
//
// Body.h lists the bodies, and everything else finds them through that list.

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <tuple>

namespace railwright::runtime {

enum class BodyTrait : std::uint8_t {
    NeedsRail,
    NeedsSubject,
    HasMemory,   ///< Where the camera is in a frame depends on earlier frames.
    RidesByTime, ///< The clock alone gives the place on the rail, so each shot starts its own trip along the rail.
    StandsStill, ///< The camera never moves, so it needs no collision.
    AimsItself,  ///< With no subject or point to look at, the camera takes its yaw and pitch from the body.
    OwnsAim,     ///< The body always gives the yaw and pitch, whatever the camera's aim says.
    NeverTurns,  ///< The body moves to hold its subjects, so neither collision nor a group changes the view's angles.
    TakesLook,   ///< The player turns the camera, and collision never does.
    Trails,      ///< The camera's place depends on the way that its subject faces, and it can tilt with the subject.
    Chases,      ///< Smooth collision steers the camera round obstacles, in place of drawing it along the boom.
    Converses,   ///< The body is told of a conversation, and makes its own cuts, lenses and way through the level.
};

/// What the rest of the runtime and the editor need to know about one kind of body.
class BodyTraits {
public:
    constexpr BodyTraits(std::string_view bodyName, std::string_view bodySummary, std::initializer_list<BodyTrait> all)
        : name(bodyName), summary(bodySummary) {
        for (const BodyTrait trait : all)
            m_bits |= bitOf(trait);
    }

    std::string_view name;    ///< The value of `body.type` in projects and exports.
    std::string_view summary; ///< Words that follow the name in the editor's help, such as "stands still".

    [[nodiscard]] constexpr bool has(BodyTrait trait) const { return (m_bits & bitOf(trait)) != 0; }

private:
    static constexpr unsigned bitOf(BodyTrait trait) { return 1U << static_cast<unsigned>(trait); }

    unsigned m_bits = 0;
};

/// A list of kinds of body, with a type that can hold the state of all of them.
template <class... Kinds>
struct BodyList {
    static constexpr std::array<BodyTraits, sizeof...(Kinds)> traits{Kinds::traits...};

    template <std::size_t Index>
    using At = std::tuple_element_t<Index, std::tuple<Kinds...>>;

    /// Converts to the `State` of any body.
    struct States : Kinds::State... {};
};

} // namespace railwright::runtime
