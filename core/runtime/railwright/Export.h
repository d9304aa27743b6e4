#pragma once

// An export in memory, as a game uses it. Whatever goes in or comes out is in the engine's own space and units.
// Json.h fills one from a file. Nothing here throws, and nothing allocates while playing.

#include "Rig.h"
#include "Space.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace railwright::runtime {

/// An answer that the editor got, for `verify` to get again.
struct Probe {
    double time = 0;
    Vec3 position;
    Quat rotation;
    double seconds = 0; ///< The rest are the input of a camera's step.
    Vec3 subjectPosition;
    Vec3 subjectForward;
};

struct TakeEvent {
    std::string name;
    double time = 0;
};

struct ExportedTake {
    std::string name;
    Take take;
    std::vector<TakeEvent> events;
    std::vector<Probe> probes;

    [[nodiscard]] Frame frameAt(double seconds) const { return runtime::frameAt(take, seconds); }

    /// Calls `visit` with each event after `from` and up to `to`. Start with a negative `from` to get one at 0.
    template <class Visit>
    void eventsBetween(double from, double to, Visit visit) const {
        for (const TakeEvent& event : events)
            if (event.time > from && event.time <= to)
                visit(event);
    }
};

struct ExportedRail {
    std::string name;
    Space space;
    Rail tables;
    std::vector<Probe> probes;

    [[nodiscard]] double length() const { return tables.length * space.unit; }
    [[nodiscard]] Vec3 positionAtTime(double seconds) const {
        return space.positionOut(positionAt(tables, placeAtTime(tables, seconds)));
    }
    [[nodiscard]] Vec3 positionAtDistance(double along) const {
        return space.positionOut(positionAt(tables, placeAtDistance(tables, along / space.unit)));
    }
    [[nodiscard]] Vec3 directionAtDistance(double along) const {
        return space.directionOut(directionAt(tables, placeAtDistance(tables, along / space.unit)));
    }

    /// The distance along the rail of the place nearest to a point.
    [[nodiscard]] double nearestDistance(Vec3 point) const {
        return distanceAt(tables, nearestPlace(tables, space.positionIn(point))) * space.unit;
    }
};

/// A camera's rig running against a live player. It keeps its own clock.
class LiveCamera {
public:
    static constexpr std::size_t mostInGroup = 16;

    /// The rig and the subject's heights are in the project's space. The rig's rail must outlive the camera.
    LiveCamera(const Rig& rig, const SubjectPose& subject, const Space& space, double startAspect)
        : aspect(startAspect), m_rig(rig), m_subject(subject), m_space(space) {}

    double aspect;
    const World* world = nullptr; ///< In the engine's space. Without one there is no collision.

    /// Starts again at rest on the ideal place, as after a teleport.
    void reset() {
        m_state = {};
        m_time = 0;
    }

    /// `position` is the subject's feet. `group` has the feet of others to keep in frame.
    Frame step(Vec3 position, Vec3 forward, double seconds, const Vec3* group = nullptr, std::size_t groupSize = 0) {
        m_time += seconds;
        m_subject.position = m_space.positionIn(position);
        m_subject.yaw = yawOf(unit(m_space.directionIn(forward)), m_subject.yaw);
        std::array<SubjectPose, mostInGroup> members;
        groupSize = std::min(groupSize, mostInGroup);
        for (std::size_t index = 0; index < groupSize; ++index)
            members[index] = {m_space.positionIn(group[index]), 0, m_subject.aimHeight, m_subject.height};
        const ProjectWorld converted(world, m_space);
        return m_space.frameOut(runtime::step(
            m_rig, m_state,
            {m_time, aspect, m_subject, world != nullptr ? &converted : nullptr, members.data(), groupSize}, seconds));
    }

private:
    /// The game's world, asked in the project's space.
    class ProjectWorld : public World {
    public:
        ProjectWorld(const World* game, const Space& space) : m_game(game), m_space(space) {}

        [[nodiscard]] std::optional<Contact> sweep(Vec3 from, Vec3 to, double radius) const override {
            return in(m_game->sweep(m_space.positionOut(from), m_space.positionOut(to), radius * m_space.unit));
        }
        [[nodiscard]] std::optional<Contact> nearest(Vec3 point, double reach) const override {
            return in(m_game->nearest(m_space.positionOut(point), reach * m_space.unit));
        }
        [[nodiscard]] bool encloses(Vec3 point, double reach) const override {
            return m_game->encloses(m_space.positionOut(point), reach * m_space.unit);
        }

    private:
        [[nodiscard]] std::optional<Contact> in(std::optional<Contact> contact) const {
            return contact
                       ? std::optional(Contact{contact->distance / m_space.unit, m_space.directionIn(contact->normal)})
                       : std::nullopt;
        }

        const World* m_game;
        const Space& m_space;
    };

    Rig m_rig;
    SubjectPose m_subject;
    Space m_space;
    RigState m_state;
    double m_time = 0;
};

struct ExportedCamera {
    std::string name;
    Rig rig; ///< In the project's space, and without its rail.
    std::string rail;
    SubjectPose subject;
    std::vector<std::string> bakedOnly; ///< What it uses that only its baked take carries.
    std::vector<Probe> probes;
};

struct Export {
    std::string engine;
    Space space;
    double aspect = 16.0 / 9;
    std::vector<ExportedRail> rails;
    std::vector<ExportedCamera> cameras;
    std::vector<ExportedTake> takes;

    /// Each is null, or nothing, for a name that the export lacks.
    [[nodiscard]] const ExportedRail* rail(std::string_view name) const { return named(rails, name); }
    [[nodiscard]] const ExportedTake* take(std::string_view name) const { return named(takes, name); }

    /// A new rig, which the export must outlive.
    [[nodiscard]] std::optional<LiveCamera> camera(std::string_view name) const {
        const ExportedCamera* found = named(cameras, name);
        if (found == nullptr)
            return std::nullopt;
        Rig rig = found->rig;
        if (rig.body.type == BodyType::Rail || rig.body.type == BodyType::Dolly) {
            const ExportedRail* ridden = rail(found->rail);
            if (ridden == nullptr)
                return std::nullopt;
            rig.rail = &ridden->tables;
        }
        return LiveCamera(rig, found->subject, space, aspect);
    }

private:
    template <class T>
    [[nodiscard]] static const T* named(const std::vector<T>& list, std::string_view name) {
        const auto found = std::find_if(list.begin(), list.end(), [&](const T& item) { return item.name == name; });
        return found == list.end() ? nullptr : &*found;
    }
};

} // namespace railwright::runtime
