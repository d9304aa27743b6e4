#pragma once

#include "core/document/Project.h"
#include "core/scene/Mesh.h"

namespace railwright {

/// The role of each object of one instance, by the object's index in `Mesh::objects`.
using Roles = std::vector<Role>;

/// Which surfaces a query counts.
enum class Surfaces : std::uint8_t {
    /// What is drawn and hides what is behind it. That leaves out the holes in an alpha mask, a blended surface whose
    /// opacity is a half or less, and the back of a single-sided triangle.
    Seen,
    Colliding, ///< What cameras and characters cannot pass through, from either side.
    Clipping,  ///< What a camera must not cut into, from either side.
    Avoided,   ///< What a solver keeps a camera away from: all that collides or can be clipped.
};

[[nodiscard]] constexpr bool includes(Surfaces surfaces, Role role) {
    return role == Role::Solid || (role == Role::Visual && surfaces != Surfaces::Colliding) ||
           (role == Role::Scenery && surfaces == Surfaces::Seen) ||
           (role == Role::Invisible && (surfaces == Surfaces::Colliding || surfaces == Surfaces::Avoided));
}

/// Chooses the triangles of one instance that a query counts, by the roles of their objects.
struct RoleFilter {
    Surfaces surfaces = Surfaces::Colliding;
    const Roles* roles = nullptr;    ///< Null if every object is solid.
    std::optional<std::size_t> only; ///< The one object to count, if the others are to be ignored.

    [[nodiscard]] bool acceptsAll() const { return roles == nullptr && !only; }
    [[nodiscard]] bool accepts(const Mesh& mesh, std::size_t triangle) const {
        return (!only || *only == mesh.objectOf(triangle)) &&
               (roles == nullptr || includes(surfaces, (*roles)[mesh.objectOf(triangle)]));
    }
};

/// Whether a name matches a pattern in which `*` stands for any text.
[[nodiscard]] bool matchesPattern(std::string_view name, std::string_view pattern);

/// The index of the rule that decides each object's role: the last rule that matches the object or any object above
/// it. An object that no rule matches has none.
[[nodiscard]] std::vector<std::optional<std::size_t>> decidingRules(const Mesh& mesh,
                                                                    const std::vector<ObjectRule>& rules);

/// Each object's role, from the rules, or else as its file declares it, or else from the engines' naming conventions.
/// Null if every object is solid.
[[nodiscard]] Shared<Roles> rolesOf(const Mesh& mesh, const std::vector<ObjectRule>& rules);

} // namespace railwright
