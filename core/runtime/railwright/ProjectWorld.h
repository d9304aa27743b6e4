#pragma once

#include "GameSpace.h"
#include "World.h"

namespace railwright::runtime {

/// Wraps a game's world so that queries and their results are in the project's space.
class ProjectWorld : public World {
public:
    /// `game` may be null. Both arguments must outlive the wrapper.
    ProjectWorld(const World* game, const GameSpace& space) : m_game(game), m_space(space) {}

    /// This world, or null if the game has none.
    [[nodiscard]] const World* orNull() const { return m_game != nullptr ? this : nullptr; }

    [[nodiscard]] std::optional<Contact> sweep(Vec3 from, Vec3 to, double radius) const override {
        return in(m_game->sweep(m_space.positionOut(from), m_space.positionOut(to), radius * m_space.unit()));
    }
    [[nodiscard]] std::optional<Contact> nearest(Vec3 point, double reach) const override {
        return in(m_game->nearest(m_space.positionOut(point), reach * m_space.unit()));
    }
    [[nodiscard]] bool encloses(Vec3 point, double reach) const override {
        return m_game->encloses(m_space.positionOut(point), reach * m_space.unit());
    }

    void occluders(Vec3 from, Vec3 to, OccluderList& found) const override {
        m_game->occluders(m_space.positionOut(from), m_space.positionOut(to), found);
    }

private:
    [[nodiscard]] std::optional<Contact> in(std::optional<Contact> contact) const {
        return contact
                   ? std::optional(Contact{contact->distance / m_space.unit(), m_space.directionIn(contact->normal)})
                   : std::nullopt;
    }

    const World* m_game;
    const GameSpace& m_space;
};

} // namespace railwright::runtime
