#pragma once

#include "core/bake/cast/BuiltSubject.h"

namespace railwright {

/// Finds a subject's hands. They are the model's bones that are called hands or wrists, or else the ends of its arms. A
/// model with neither gestures with its whole body, and a capsule's hands hang at its sides.
class Hands {
public:
    /// The subject must outlive this object.
    explicit Hands(const BuiltSubject& subject);

    /// Points in the world, always as many and in the same order.
    [[nodiscard]] std::vector<Vec3> at(double time) const;

private:
    const BuiltSubject* m_subject;
    NodeSolver m_bones;
    std::vector<Vec3> m_offsets; ///< From each bone to its hand, in the bone's own space.
};

} // namespace railwright
