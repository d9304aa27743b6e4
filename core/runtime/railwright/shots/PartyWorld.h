#pragma once

#include "Talk.h"

namespace railwright::runtime {

/// A level with a conversation's party standing in it, which a blend to or from the conversation has to go round.
class PartyWorld final : public World {
public:
    /// The level must outlive this.
    PartyWorld(const World& level, const Party& party) : m_level(level), m_party(party) {}

    /// A line of sight passes through the party, because it ends at one of their heads.
    [[nodiscard]] std::optional<Contact> sweep(Vec3 from, Vec3 to, double radius) const override {
        const Vec3 way = across(to - from, worldUp);
        for (std::size_t member = 0; member < m_party.size && radius > 0; ++member) {
            const Figure& figure = m_party[member];
            const double share = dot(figure.crown - from, way) / std::max(dot(way, way), 1e-9);
            const Vec3 nearest = lerp(from, to, std::min(share, 1.0));
            if (share > 0 && figure.gapTo(nearest) < radius)
                return Contact{distance(from, nearest), unit(across(nearest - figure.crown, worldUp))};
        }
        return m_level.sweep(from, to, radius);
    }

private:
    const World& m_level;
    Party m_party;
};

} // namespace railwright::runtime
