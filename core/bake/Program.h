#pragma once

#include "core/bake/LazyTake.h"
#include "core/bake/RecordedMotion.h"
#include "core/bake/TalkScript.h"
#include "core/bake/cast/BuiltSubject.h"
#include "core/document/Cast.h"
#include "core/rail/BuiltRail.h"
#include "core/scene/Scene.h"

#include <map>
#include <railwright/director/ZoneDirector.h>

namespace railwright {

// Each built part has a `problem`, which says why the part cannot be played, in words that can follow the part's name
// and a colon. The `problem` is empty if the part can be played.

/// A camera that has been compiled, with its references resolved and its rig and take made.
struct BuiltCamera {
    Shared<Camera> source;
    Shared<Settings> settings;
    Shared<BuiltRail> rail;       ///< Null unless the camera rides a rail. Keeps the rig's tables alive.
    Shared<BuiltRail> guide;      ///< Null unless the camera is a dolly with a guide.
    Shared<BuiltSubject> subject; ///< Null if the camera has no subject.
    List<BuiltSubject> group;
    List<BuiltSubject> targets;     ///< The subject of each entry of the aim track, in order of time, or null.
    List<BuiltSubject> lockTargets; ///< Whom an orbit may be locked on to, in a run that is driven or replayed.
    TalkScript script;              ///< Empty unless it is a conversation camera.
    Shared<Scene> scenery;          ///< Null unless the camera collides, fades occluders or converses.
    Shared<Scene> solids;           ///< The solid subjects. Null unless the camera collides and there are some.
    /// Set while the user drives any subject. The camera's take then lasts as long as the longest possible recording.
    Shared<RecordedMotion> recording;
    double aspect = 1;
    Range shippedAspects{1, 1}; ///< The narrowest and the widest aspect ratios that the game ships in.
    runtime::Rig rig;
    Shared<runtime::CameraKeys> keys; ///< Null unless the camera has keys or an aim track. Keeps the rig's keys alive.
    Shared<runtime::Curve> pairing;   ///< Null unless the camera has a guide. Keeps the rig's pairing alive.
    Shared<runtime::Bindings> bindings; ///< Null unless the camera has bindings. Keeps the rig's bindings alive.
    std::string problem;
    Shared<LazyTake> take; ///< Null while there is a problem.

    /// Whether someone is the camera's subject, in its group or on its aim track.
    [[nodiscard]] bool isMeantToShow(const BuiltSubject& someone) const;
    /// Whether someone is left out of the camera's picture at a time. That is a capsule on the rail that the camera
    /// rides, which stands in for the camera's own path so that other cameras can follow that path.
    [[nodiscard]] bool overlooks(const BuiltSubject& someone, double time) const;
    /// The index of the last entry of the aim track that the camera has begun to turn to, by a time on its own clock.
    [[nodiscard]] std::optional<std::size_t> aimedTargetAt(double clock) const;
    /// Returns the rail that sets the take's timing: the camera's own rail if the camera rides by time, or else the
    /// subject's rail. Returns null if there is no such rail.
    [[nodiscard]] Shared<BuiltRail> timingRail() const;
    /// Whether FOV keys on the camera or its rail take the place of the lens's FOV.
    [[nodiscard]] bool hasKeyedFov() const { return !fovCurve().empty(); }
    /// The camera's own FOV keys, or else its rail's.
    [[nodiscard]] const runtime::Curve& fovCurve() const;
    /// Returns roughly how many microseconds one step of the camera takes, judging by what it must collide with.
    [[nodiscard]] double stepCost() const;
    /// Returns the metres from the eye to a corner of the near plane, at the widest FOV that the camera can reach, in
    /// whichever shipped aspect gives the greatest distance.
    [[nodiscard]] double nearRadius() const;
};

/// Returns the limits that keep a preview to a few hundredths of a second, if each frame takes so many microseconds.
[[nodiscard]] PreviewLimits previewLimitsFor(double microseconds, double fps);
/// Does the same for a take that may step any of these cameras.
[[nodiscard]] PreviewLimits previewLimitsFor(const List<BuiltCamera>& cameras, double fps);

/// A sequence that has been compiled, with its cameras resolved and its take made.
struct BuiltSequence {
    Shared<Sequence> source;
    Shared<Settings> settings;
    List<BuiltCamera> cameras; ///< The camera of each shot.
    Shared<Scene> scenery;     ///< Null unless a blend takes a clear route.
    WorldClock clock;
    std::string problem;
    Shared<LazyTake> take; ///< Null while there is a problem.
};

/// A director that has been compiled, with its cameras resolved and its take made.
struct BuiltDirector {
    Shared<Director> source;
    Shared<Settings> settings;
    Shared<BuiltSubject> subject;
    List<BuiltCamera> cameras; ///< In the order of `Director::cameraNames`. A `CameraId` is an index into this list.
    Shared<RecordedMotion> recording;
    Shared<Scene> scenery;                   ///< Null unless a blend keeps clear of the level.
    Shared<runtime::DirectorSettings> rules; ///< Null while there is a problem.
    std::string problem;
    Shared<LazyTake> take; ///< Null while there is a problem.
};

/// The levels and models that have been read, by path.
using LevelAssets = std::map<std::string, Shared<Asset>>;

/// A project that has been compiled and is ready to play. Like a project, a program is immutable, and shares its
/// unchanged parts with the previous program.
struct Program {
    Project project;
    LevelAssets assets;
    /// The props and the levels that have been read, which are what cameras collide with and are checked against.
    Shared<Scene> scenery = share(Scene());
    /// The same by the world's time. Everything else in a program goes by the screen's.
    Shared<Scene> unscaledScenery = scenery;
    WorldClock clock;                    ///< That of the sequence which the project is staged for.
    Shared<Scene> cast = share(Scene()); ///< The subjects' bodies.
    Shared<Scene> solids;                ///< The bodies of the solid subjects, or null if there are none.
    Scene scene = *scenery;              ///< The scenery and the subjects.
    Shared<RecordedMotion> recording;
    Belongings belongings;
    List<BuiltRail> rails;
    List<BuiltSubject> subjects; ///< Those who are present.
    List<BuiltCamera> cameras;
    List<BuiltSequence> sequences;
    List<BuiltDirector> directors;
    /// For each sequence that has a stage of its own, a program with its cast, the sequence and its cameras. A program
    /// whose own project is staged for a sequence has no stages, no other sequence and no director.
    std::map<Id, Shared<Program>> stages;

    /// Returns the program whose subjects and cameras are those of a take.
    [[nodiscard]] const Program& stageOf(Id take) const {
        const auto stage = stages.find(take);
        return stage != stages.end() ? *stage->second : *this;
    }

    /// Returns the cameras that a take can show, which for a camera's own take is that camera. Some may be null if the
    /// take has a problem.
    [[nodiscard]] List<BuiltCamera> camerasOf(Id take) const;

    /// Returns the take of a camera, a sequence or a director, or null if there is no such thing or it has a problem.
    [[nodiscard]] Shared<LazyTake> takeOf(Id id) const;

    /// The next two functions find a take by its name. They throw an Error if none has the name, or the named one has a
    /// problem.
    [[nodiscard]] Id idOfTake(const std::string& name) const;
    [[nodiscard]] Shared<LazyTake> takeNamed(const std::string& name) const { return takeOf(idOfTake(name)); }

    /// Returns the path of a level or a model that has not been read, if there is one.
    [[nodiscard]] std::optional<std::string> unreadFile() const;
    /// Whether all of the project's levels have been read.
    [[nodiscard]] bool hasEveryLevel() const {
        return scenery->instances().size() == project.levels.size() + project.props.size();
    }
    /// Returns the scenery as it is to a subject and its cameras: without the subject's own body, if that is in a
    /// level.
    [[nodiscard]] const Shared<Scene>& sceneryAround(const BuiltSubject* subject) const {
        return subject != nullptr && subject->surroundings ? subject->surroundings : scenery;
    }
    /// Returns everything that gives a take: the cameras, the sequences and then the directors.
    [[nodiscard]] std::vector<Ref> takes() const;

    /// Returns the scene at a time, without what the user has hidden.
    [[nodiscard]] SceneSnapshot shownAt(double time) const;

    /// Returns the scene at a time as a camera sees it, which includes what the user has hidden.
    [[nodiscard]] SceneSnapshot seenBy(Id camera, double time) const;
    /// Returns the same without what the user has hidden, as the editor shows the camera's picture.
    [[nodiscard]] SceneSnapshot shownBy(Id camera, double time) const {
        return seenBy(camera, time).without(&PlacedModel::hidden);
    }

    /// Returns why a part cannot be played, with the part's kind and name, or an empty string if the part can be
    /// played.
    [[nodiscard]] std::string problemOf(Ref ref) const;

    /// Throws an Error that names the part, if the part has a problem.
    void require(Ref ref) const;
};

/// Finds a built part by the id of its source.
template <class Built>
[[nodiscard]] Shared<Built> findBuilt(const List<Built>& list, Id id) {
    const auto found =
        std::ranges::lower_bound(list, id, {}, [](const Shared<Built>& built) { return built->source->id; });
    return found == list.end() || (*found)->source->id != id ? nullptr : *found;
}

/// Finds a built part by the name of its source. To look up many names, `NameIndex` is quicker.
template <class Built>
[[nodiscard]] Shared<Built> findBuilt(const List<Built>& list, std::string_view name) {
    const auto found =
        std::ranges::find_if(list, [&](const Shared<Built>& built) { return built->source->name == name; });
    return found == list.end() ? nullptr : *found;
}

} // namespace railwright
