#pragma once

#include "core/bake/LazyTake.h"
#include "core/bake/Run.h"
#include "core/rail/BuiltRail.h"
#include "core/scene/Obstacles.h"

#include <map>

namespace railwright {

// Each built part has a `problem`: why it cannot be played, in words that can follow its name and a colon.

struct BuiltSubject {
    Shared<Subject> source;
    Shared<BuiltRail> rail; ///< Null if it stands.
    Shared<Run> run;        ///< Set while it is being driven, and then followed instead.
    Shared<Model> figure;
    std::string problem; ///< It stands on its `position` meanwhile.

    [[nodiscard]] runtime::SubjectPose poseAt(double time) const;
    [[nodiscard]] Solid solidAt(double time) const;
};

struct BuiltCamera {
    Shared<Camera> source;
    Shared<Settings> settings;
    Shared<BuiltRail> rail;       ///< Null unless it rides one. Keeps the rig's tables alive.
    Shared<BuiltSubject> subject; ///< May be null.
    List<BuiltSubject> group;
    Shared<Obstacles> obstacles; ///< Null unless it collides or fades occluders.
    Shared<Run> run;             ///< While anything is being driven, its take lasts as long as that may.
    double aspect = 1;
    Range shippedAspects{1, 1}; ///< The narrowest and the widest that the game ships in.
    runtime::Rig rig;
    std::string problem;
    Shared<LazyTake> take; ///< Null while there is a problem.

    /// The rail that its take keeps time with: its own if it rides by time, else its subject's. It may be null.
    [[nodiscard]] Shared<BuiltRail> clock() const;
    /// Whether its rail's keys take the place of its lens's FOV.
    [[nodiscard]] bool hasKeyedFov() const { return rail && !rail->tables.fov.empty(); }
    /// From the eye to a corner of the near plane, at the widest FOV that it can reach, in any of the aspects.
    [[nodiscard]] double nearRadius() const;
};

struct BuiltSequence {
    Shared<Sequence> source;
    Shared<Settings> settings;
    List<BuiltCamera> cameras; ///< One for each shot.
    std::string problem;
    Shared<LazyTake> take; ///< Null while there is a problem.
};

/// The levels that have been read, by path.
using LevelModels = std::map<std::string, Shared<Model>>;

/// A project made ready to play. Like the project it is immutable, and shares its unchanged parts with the last.
struct Program {
    Project project;
    Shared<Stage> scenery = share(Stage()); ///< The props, and those levels that have been read.
    Shared<Obstacles> obstacles = std::make_shared<const Obstacles>(scenery);
    Shared<Run> run;
    List<BuiltRail> rails;
    List<BuiltSubject> subjects;
    List<BuiltCamera> cameras;
    List<BuiltSequence> sequences;

    /// The take of a camera or a sequence; null if there is no such thing or it has a problem.
    [[nodiscard]] Shared<LazyTake> takeOf(Id id) const;

    /// The take of a camera or a sequence. Throws an Error if there is none of that name, or it has a problem.
    [[nodiscard]] Shared<LazyTake> takeNamed(const std::string& name) const;

    /// Whether all of the project's levels have been read.
    [[nodiscard]] bool hasEveryLevel() const {
        return scenery->solids.size() == project.levels.size() + project.props.size();
    }
    /// The cameras and then the sequences.
    [[nodiscard]] std::vector<Ref> takes() const;

    /// The scenery, with the subjects where they are at that time.
    [[nodiscard]] Stage stageAt(double time) const;

    /// The same without what the user has hidden.
    [[nodiscard]] Stage shownAt(double time) const;

    /// Why a part cannot be played, with its kind and name; nothing if it can.
    [[nodiscard]] std::string problemOf(Ref ref) const;

    /// Throws an Error that names the part, if it has a problem.
    void require(Ref ref) const;
};

/// Finds a built part by the id of its source.
template <class Built>
[[nodiscard]] Shared<Built> findBuilt(const List<Built>& list, Id id) {
    const auto found =
        std::ranges::lower_bound(list, id, {}, [](const Shared<Built>& built) { return built->source->id; });
    return found == list.end() || (*found)->source->id != id ? nullptr : *found;
}

/// Finds a built part by the name of its source. For many names, `NameIndex` is quicker.
template <class Built>
[[nodiscard]] Shared<Built> findBuilt(const List<Built>& list, std::string_view name) {
    const auto found =
        std::ranges::find_if(list, [&](const Shared<Built>& built) { return built->source->name == name; });
    return found == list.end() ? nullptr : *found;
}

} // namespace railwright
