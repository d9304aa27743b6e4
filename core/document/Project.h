#pragma once

#include "core/base/Colour.h"
#include "core/base/Maths.h"
#include "core/document/Engines.h"
#include "core/document/Rules.h"

#include <railwright/RigSettings.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace railwright {

using runtime::AimType;
using runtime::BodyType;

/// Names a thing for as long as its project is open, through renames and undo. Never saved; 0 is nothing.
using Id = std::uint32_t;

enum class Kind : std::uint8_t {
    Settings,
    Level,
    Prop,
    Rail,
    Point,
    Subject,
    Camera,
    Target, ///< The point that a camera aims at, which can be selected and moved on its own.
    Sequence,
    Shot,
    Event,
    Waiver,
};

/// Levels go by their files, and waivers by what they waive.
[[nodiscard]] constexpr bool hasName(Kind kind) {
    return kind != Kind::Level && kind != Kind::Waiver;
}

/// What everything in the outliner has. Each member's meaning, unit and range is in the field table (Fields.cpp).
struct Thing {
    Id id = 0;
    std::string name;
    std::string note;
    bool hidden = false;
    bool locked = false;
};

enum class UpAxis : std::uint8_t { Y, Z };

struct Level : Thing {
    static constexpr Kind kind = Kind::Level;
    std::string path; ///< Absolute while the project is open.
    double scale = 1;
    UpAxis up = UpAxis::Y;
    Vec3 position;
    double yaw = 0;
};

enum class PropShape : std::uint8_t { Box };

struct Prop : Thing {
    static constexpr Kind kind = Kind::Prop;
    PropShape shape = PropShape::Box;
    Vec3 position;
    Vec3 size{1, 1, 1};
    double yaw = 0;
    Colour colour = Colour::of(0xb4b9c2);
};

struct Point {
    static constexpr Kind kind = Kind::Point;
    Vec3 position;
    std::optional<double> time;
    double hold = 0;
    std::optional<double> fov;
    std::optional<double> yaw;
    std::optional<double> pitch;
    std::optional<double> roll;
    int yawTurns = 0;
    int rollTurns = 0;
    bool pinned = false;
    std::string note;

    bool operator==(const Point&) const = default;
};

enum class CurveType : std::uint8_t { Centripetal, Uniform, Chordal };
enum class Ends : std::uint8_t { Through, Guides };
enum class Ease : std::uint8_t { None, In, Out, InOut };

struct Rail : Thing {
    static constexpr Kind kind = Kind::Rail;
    std::vector<Point> points;
    bool closed = false;
    CurveType curve = CurveType::Centripetal;
    Ends ends = Ends::Through;
    std::optional<double> duration;
    runtime::Pace pace = runtime::Pace::Distance;
    Ease ease = Ease::None;

    /// Whether the first and last points only steer. A closed rail has no ends.
    [[nodiscard]] bool guided() const { return ends == Ends::Guides && !closed; }
    [[nodiscard]] bool isGuide(std::size_t index) const {
        return guided() && (index == 0 || index + 1 == points.size());
    }
};

// Things refer to each other by name, as they do in the file. An empty name is no reference, and one that nothing
// has is unfinished work, which compiling reports.

enum class Facing : std::uint8_t { Path, Keys };

struct Subject : Thing {
    static constexpr Kind kind = Kind::Subject;
    std::string rail;
    Facing facing = Facing::Path;
    Vec3 position;
    double yaw = 0;
    double height = 1.8;
    double aimHeight = 1.5;
};

struct Fade {
    double distance = 0;
    bool occluders = false;
    double opacity = 0.25;
    double seconds = 0.25;
};

enum class Sensor : std::uint8_t { FullFrame, Super35, MicroFourThirds, Super16, Imax };

struct Camera : Thing {
    static constexpr Kind kind = Kind::Camera;
    std::string subject;
    std::optional<double> duration;

    runtime::Body body;
    std::string rail;

    std::optional<AimType> aim;
    runtime::AimUp up = runtime::AimUp::World;
    Vec3 target;
    std::vector<std::string> group;
    runtime::Framing framing;
    double bank = 0;

    runtime::Lens lens;
    Sensor sensor = Sensor::FullFrame;
    bool keepSize = false;

    runtime::CollisionMode collision = runtime::CollisionMode::Off;
    std::optional<double> radius;
    double grace = 0;

    Fade fade;
    runtime::Shake shake;

    [[nodiscard]] AimType aimType() const { return aim.value_or(subject.empty() ? AimType::Path : AimType::Subject); }
    [[nodiscard]] bool aimsAtSomething() const { return aimType() == AimType::Subject || aimType() == AimType::Point; }
    [[nodiscard]] bool ridesRail() const { return body.type == BodyType::Rail || body.type == BodyType::Dolly; }
    [[nodiscard]] bool follows() const { return body.type == BodyType::Follow || body.type == BodyType::Spring; }
    [[nodiscard]] bool needsSubject() const {
        return follows() || body.type == BodyType::Dolly || aimType() == AimType::Subject || keepSize;
    }
    [[nodiscard]] bool zoomsItself() const { return keepSize || (aimType() == AimType::Subject && !group.empty()); }
    [[nodiscard]] bool canCollide() const { return body.type != BodyType::Fixed && !subject.empty(); }
    [[nodiscard]] bool collides() const { return canCollide() && collision != runtime::CollisionMode::Off; }
    [[nodiscard]] bool fadesOccluders() const { return fade.occluders && !subject.empty(); }
    [[nodiscard]] bool usesLevel() const { return collides() || fadesOccluders(); }

    /// Whether its frames depend on those before.
    [[nodiscard]] bool remembers() const {
        return body.type == BodyType::Spring || body.type == BodyType::Dolly || usesLevel() ||
               (aimsAtSomething() && framing.remembers()) || (aimType() == AimType::Subject && framing.lookAhead > 0);
    }
};

struct Shot {
    static constexpr Kind kind = Kind::Shot;
    std::string camera;
    double duration = 1;
    double start = 0;
    double blend = 0;
    std::string note;

    bool operator==(const Shot&) const = default;
};

/// A named instant of a sequence, for the game to act on.
struct Event {
    static constexpr Kind kind = Kind::Event;
    std::string name;
    double time = 0;
    std::string note;

    bool operator==(const Event&) const = default;
};

struct Sequence : Thing {
    static constexpr Kind kind = Kind::Sequence;
    std::vector<Shot> shots;
    std::vector<Event> events;

    /// When each shot begins, and then when the last one ends.
    [[nodiscard]] std::vector<double> starts() const;
};

/// Says that findings of one rule, within a span of one take, are meant.
struct Waiver : Thing {
    static constexpr Kind kind = Kind::Waiver;
    std::string take;
    Rule rule = Rule::Clipping;
    double start = 0;
    std::optional<double> end;
};

/// A picture's shape as the user wrote it: "16:9" or "2.39".
struct Aspect {
    std::string text = "16:9";

    /// Width over height, or NaN if the text is neither form.
    [[nodiscard]] double ratio() const;
};

struct ExportSettings {
    Engine engine{};
    std::string path; ///< Absolute while the project is open; empty until it is first exported.
    std::vector<std::string> rails;
    std::vector<std::string> takes;
    bool frames = true;
    Runtime runtime = Runtime::None;
};

/// The limits that takes are checked against, and the room that repair leaves.
struct CheckSettings {
    double clearance = 0.25;
    double grace = 0.5;
    double visible = 0.25;
    double turnRate = 120;
    double jerk = 100;
    double fov = 120;
    double cutAngle = 30;
    double cutSize = 1.25;
};

struct Settings {
    static constexpr Kind kind = Kind::Settings;
    double fps = 60;
    Aspect aspect;
    std::vector<std::string> otherAspects;
    CheckSettings check;
    ExportSettings exporting;

    /// The ratio of every aspect that the game ships in, the main one first.
    [[nodiscard]] std::vector<double> allAspects() const;
};

/// A list of things is in the order of their ids, because a new thing goes at the end and has the highest.
template <class T>
using List = std::vector<Shared<T>>;

/// Everything that is saved, as a value. An edit returns a new project that shares every part it did not touch,
/// so comparing two compares pointers.
struct Project {
    Shared<Settings> settings = share(Settings{});
    List<Level> levels;
    List<Prop> props;
    List<Rail> rails;
    List<Subject> subjects;
    List<Camera> cameras;
    List<Sequence> sequences;
    List<Waiver> waivers;
    Id lastId = 0;

    bool operator==(const Project&) const = default;
};

} // namespace railwright
