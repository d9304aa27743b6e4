#pragma once

#include "core/document/Project.h"

namespace railwright {

/// A project in the compact form that the undo history keeps. Ordinary projects share only whole rails, so a thousand
/// edits to one long rail would keep a thousand copies of the rail. A packed project splits each rail's points into
/// short chunks, and shares each unchanged chunk with the previous step.
class PackedProject {
public:
    explicit PackedProject(Project project, const PackedProject* before = nullptr);

    /// Rebuilds the project. A rail that is still in use elsewhere is returned as the same object, so comparing
    /// pointers still shows what has changed.
    [[nodiscard]] Project unpack() const;

private:
    struct PackedRail {
        mutable std::weak_ptr<const Rail> whole;
        Rail bare; ///< The rail without its points.
        List<std::vector<Point>> chunks;
    };

    Project m_rest;
    List<PackedRail> m_rails;
};

} // namespace railwright
