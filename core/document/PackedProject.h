#pragma once

#include "core/document/Project.h"

namespace railwright {

/// A project as the undo history keeps it. Projects share whole rails, so a thousand edits to one long rail would
/// keep a thousand copies of it. Here its points are in short runs, each shared with the step before if it is the same.
class PackedProject {
public:
    explicit PackedProject(Project project, const PackedProject* before = nullptr);

    /// A rail that something else still holds comes back as that very one, so comparing pointers goes on working.
    [[nodiscard]] Project unpack() const;

private:
    struct PackedRail {
        mutable std::weak_ptr<const Rail> whole;
        Rail bare; ///< Without its points.
        List<std::vector<Point>> runs;
    };

    Project m_rest;
    List<PackedRail> m_rails;
};

} // namespace railwright
