#pragma once

#include "../World.h"
#include "ShotSizes.h"

namespace railwright::runtime {

/// Those who take part in a conversation.
struct Party {
    static constexpr std::size_t most = 4;

    std::array<Figure, most> figures = {};
    std::size_t size = 0;

    void add(const Figure& figure) { figures[size++] = figure; }
    [[nodiscard]] const Figure& operator[](std::size_t index) const { return figures[index]; }
};

/// What a conversation camera is told for one frame.
struct Talk {
    Party party;
    std::optional<std::size_t> speaker = {}; ///< An index into the party.
    std::optional<ShotSize> shot = {};       ///< The shot that has been asked for on this line.
    std::size_t number = 0;                  ///< When this changes, the camera starts afresh with a cut.
    bool over = false;                       ///< Whether the camera must only hold still, as it is blended from.
    std::optional<Vec3> eyeBefore = {};      ///< Where the picture was taken from before the conversation.
    const World* world = nullptr;
};

} // namespace railwright::runtime
