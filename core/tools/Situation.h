#pragma once

#include "core/bake/Program.h"
#include "core/scene/View.h"

namespace railwright {

enum class Tool : std::uint8_t { Move, Rotate, Scale, Place };

struct ToolSettings {
    Tool tool = Tool::Move;
    double height = 1.7;           ///< Metres above the surface at which points are placed.
    double gridStep = 0.5;         ///< Metres that a move snaps to.
    double angleStep = 15;         ///< Degrees that a turn snaps to.
    std::optional<double> cutaway; ///< Nothing solid above this height is drawn or hit.
    bool framing = false;          ///< The camera view shows the grips that frame the subject.
};

struct Pointer {
    Pixel at;
    bool shift = false;
    bool control = false;
};

/// Where a ray from the viewport comes to rest.
struct Spot {
    Vec3 position;
    Vec3 normal = worldUp;
    std::optional<Ref> owner; ///< Nothing on the ground plane.
};

/// All that a tool can see: a snapshot of the project and of the view onto it.
struct Situation {
    Shared<Program> program;
    Selection selection;
    View view;
    ToolSettings settings;
    double time = 0;
    Id active = 0; ///< The camera or sequence that is being watched.
    Stage stage = program->shownAt(time);
    std::optional<Pixel> addAt; ///< Where a context menu was opened, while its command runs.

    [[nodiscard]] const Project& project() const { return program->project; }

    /// The take that shows where a camera is now. While a sequence is watched it is the sequence's for the camera on
    /// screen, and null for the others, which are nowhere.
    [[nodiscard]] Shared<LazyTake> takeShowing(const BuiltCamera& camera) const;
    [[nodiscard]] bool watching(const BuiltCamera& camera) const;

    /// The surface drawn at a pixel, else the ground plane, else nothing.
    [[nodiscard]] std::optional<Spot> spotAt(Pixel pixel) const;

    /// The spot at `addAt` or else in the middle of the view, or a few metres that way if there is none within reach.
    [[nodiscard]] Vec3 spotAhead() const;

    /// The floor straight below a point, else the ground plane if that is below it. Subjects are no floor.
    [[nodiscard]] std::optional<Vec3> footOf(Vec3 point) const;

    /// This situation, blind to the selected solids, so that they are not each other's floor while they are moved.
    [[nodiscard]] Situation lookingPastSelection() const;

    /// Round the selection, or round everything if nothing is selected.
    [[nodiscard]] Bounds boundsOf(const Selection& parts) const;
};

/// Where a ray meets a plane, if it does within its stretch.
[[nodiscard]] std::optional<Vec3> meetPlane(const Ray& ray, Vec3 point, Vec3 normal);

} // namespace railwright
