#pragma once

#include "core/base/Colour.h"
#include "core/base/Maths.h"
#include "core/document/Camera.h"
#include "core/document/Engines.h"
#include "core/document/Rules.h"
#include "core/document/Subject.h"

#include <railwright/director/Blend.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace railwright {

enum class UpAxis : std::uint8_t { Y, Z };

struct Level : Thing {
    static constexpr Kind kind = Kind::Level;
    std::string path; ///< The path is absolute while the project is open.
    double scale = 1;
    UpAxis up = UpAxis::Y;
    Vec3 position;
    double yaw = 0;
    std::vector<std::string> animation; ///< The clips of the file that play together.
    bool loop = true;
    std::vector<ObjectRule> objects; ///< Where several rules match an object, the last one wins.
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
    double tension = 0;

    bool operator==(const Point&) const = default;
};

enum class CurveType : std::uint8_t { Centripetal, Uniform, Chordal };
enum class Ends : std::uint8_t { Through, Guides };
enum class Pace : std::uint8_t { Distance, Segment, Bends };
enum class Ease : std::uint8_t { None, In, Out, InOut };

struct Rail : Thing {
    static constexpr Kind kind = Kind::Rail;
    std::vector<Point> points;
    bool closed = false;
    CurveType curve = CurveType::Centripetal;
    Ends ends = Ends::Through;
    std::optional<double> duration;
    Pace pace = Pace::Distance;
    Ease ease = Ease::None;
    double easeIn = 0;
    double easeOut = 0;
    std::string checksum; ///< Empty unless a solver made the rail. Checksum.h says how it is used.

    /// Whether the first and last points are guides, which steer the curve but are not on it. A closed rail has no
    /// guides.
    [[nodiscard]] bool guided() const { return ends == Ends::Guides && !closed; }
    [[nodiscard]] bool isGuide(std::size_t index) const {
        return guided() && (index == 0 || index + 1 == points.size());
    }
};

// Things refer to each other by name, as they do in the file. An empty name means no reference. A name that no thing
// has is unfinished work, which compiling reports.

struct Shot {
    static constexpr Kind kind = Kind::Shot;
    std::string camera;
    double duration = 1;
    double start = 0;
    double blend = 0;
    std::string note;
    runtime::BlendCurve curve = runtime::BlendCurve::InOut;
    runtime::BlendRoute route = runtime::BlendRoute::Direct;
    bool locked = false;
    double fadeIn = 0;
    double fadeOut = 0;

    /// How far the picture has faded to black, from 0 to 1, so many seconds into the shot.
    [[nodiscard]] double blackAt(double into) const;

    bool operator==(const Shot&) const = default;
};

/// A named instant of a sequence, for the game to act on.
struct Event {
    static constexpr Kind kind = Kind::Event;
    std::string name;
    double time = 0;
    std::string note;
    double shakeStrength = 0;
    Vec3 shakePosition;
    double shakeRadius = 20;
    double shakeDuration = 0.6;

    bool operator==(const Event&) const = default;
};

/// A sound file that plays from a second of a sequence.
struct AudioClip {
    static constexpr Kind kind = Kind::Audio;
    std::string path; ///< The path is absolute while the project is open.
    double time = 0;
    double gain = 1;
    double start = 0;
    std::optional<double> duration;
    double fadeIn = 0;
    double fadeOut = 0;

    /// For how many seconds it plays, given the length of its file.
    [[nodiscard]] double lengthOf(double file) const {
        return std::clamp(file - start, 0.0, duration.value_or(infinity));
    }
    /// The gain with the fades, so many seconds into a clip that plays for `length`.
    [[nodiscard]] double gainAt(double into, double length) const;

    bool operator==(const AudioClip&) const = default;
};

/// A line of dialogue. With neither text nor sound, it only says who matters for a while. Each cue begins when the
/// pause after the one before it ends.
struct Cue {
    static constexpr Kind kind = Kind::Cue;
    std::string subject;
    std::optional<double> duration;
    std::string text;
    std::string sound; ///< The path is absolute while the project is open.
    double pause = 0;
    std::optional<double> soundLength; ///< As it was last measured, which is what the rest was timed to.

    [[nodiscard]] bool isSpoken() const { return !text.empty() || !sound.empty(); }
    /// Whether it is timed to a sound that lasts so long. A length is rounded when it is saved.
    [[nodiscard]] bool fits(double seconds) const { return soundLength && std::abs(*soundLength - seconds) <= 1e-4; }
    /// The duration, or else the sound's, or else the time that the text takes to say.
    [[nodiscard]] double length() const;
    /// The seconds from its start to that of the next cue.
    [[nodiscard]] double slot() const { return std::max(length() + pause, 0.0); }

    bool operator==(const Cue&) const = default;
};

/// How fast the world runs at a second of a sequence.
struct TimeKey {
    static constexpr Kind kind = Kind::TimeKey;
    double time = 0;
    double rate = 1;

    bool operator==(const TimeKey&) const = default;
};

/// Somewhere that the game plays a sequence, with the sequence's anchor there.
struct Place {
    static constexpr Kind kind = Kind::Place;
    static constexpr std::size_t mostInSequence = 1000;

    std::string name;
    Vec3 position;
    double yaw = 0;

    bool operator==(const Place&) const = default;
};

struct Sequence : Thing {
    static constexpr Kind kind = Kind::Sequence;
    std::vector<Shot> shots;
    std::vector<Event> events;
    std::vector<AudioClip> audio;
    std::vector<Cue> cues;
    std::vector<CastMember> cast;
    bool ownsCast = false; ///< If false, `cast` is empty, and everyone is there as the project stages them.
    std::vector<TimeKey> timeScale;
    std::optional<Vec3> anchorPosition; ///< This member and the next are the first of the cast's while they are empty.
    std::optional<double> anchorYaw;
    std::vector<Place> places;

    /// Returns the time in seconds at which each shot begins, followed by the time at which the last shot ends.
    [[nodiscard]] std::vector<double> starts() const;
    /// Returns the same for the cues.
    [[nodiscard]] std::vector<double> cueStarts() const;
    /// Returns `audio`, and then the sounds of the lines.
    [[nodiscard]] std::vector<AudioClip> sounds() const;
    /// Whether its subjects or cameras may act otherwise here than in the project: by its cast, time scale or lines.
    [[nodiscard]] bool hasOwnStage() const;
    /// Whether any blend has to find its way round the level.
    [[nodiscard]] bool usesLevel() const;
};

/// Gives the shots that replace a sequence's `earlier` ones the fades with which those opened and closed.
[[nodiscard]] std::vector<Shot> withOuterFadesOf(const std::vector<Shot>& earlier, std::vector<Shot> shots);

/// Returns the index of the shot or the cue that holds a time, given the sequence's `starts` or `cueStarts`. The first
/// also holds any earlier time, and the last any later one.
[[nodiscard]] inline std::size_t partAt(const std::vector<double>& starts, double time) {
    return static_cast<std::size_t>(std::upper_bound(starts.begin() + 1, starts.end() - 1, time) - starts.begin() - 1);
}

/// The corners of a shape on the ground, each as x and z.
using Outline = std::vector<std::array<double, 2>>;

/// A part of a level in which a director wants one of its cameras.
struct Zone {
    static constexpr Kind kind = Kind::Zone;
    static constexpr std::size_t mostCorners = 1000;

    std::string name;
    std::string camera;
    Vec3 position;
    Vec3 size{1, 1, 1};
    double yaw = 0;
    Outline outline; ///< Empty if the zone is a box.
    double margin = 0.5;
    double priority = 0;
    std::string state;
    std::string note;

    [[nodiscard]] runtime::UprightBox box() const { return {position, size, yaw}; }
    /// The outline, or else the box's rectangle, before `yaw` and `position` are applied.
    [[nodiscard]] Outline shape() const;
    /// The corners of the zone's bottom, in the world.
    [[nodiscard]] std::vector<Vec3> corners() const;

    bool operator==(const Zone&) const = default;
};

struct Transition {
    static constexpr Kind kind = Kind::Transition;
    std::string from;
    std::string to;
    std::optional<double> blend;
    runtime::BlendCurve curve = runtime::BlendCurve::InOut;
    runtime::BlendRoute route = runtime::BlendRoute::Automatic;

    bool operator==(const Transition&) const = default;
};

/// A place that the game can put the player, such as the far side of a portal. A file gives it as a bare position.
struct Start {
    static constexpr Kind kind = Kind::Start;
    Vec3 position;

    bool operator==(const Start&) const = default;
};

/// Chooses among cameras as the player moves.
struct Director : Thing {
    static constexpr Kind kind = Kind::Director;
    std::string subject;
    std::string camera;
    double blend = 1;
    std::optional<double> duration;
    std::string state;
    std::vector<Zone> zones;
    std::vector<Transition> transitions;
    std::vector<Start> starts;

    /// The names of the cameras that it can choose, each once. Its own camera is first.
    [[nodiscard]] std::vector<std::string> cameraNames() const;
    /// Whether any blend has to find its way round the level.
    [[nodiscard]] bool usesLevel() const;
};

/// Marks the findings of one rule, within a span of one take, as intended.
struct Waiver : Thing {
    static constexpr Kind kind = Kind::Waiver;
    std::string take;
    Rule rule = Rule::Clipping;
    double start = 0;
    std::optional<double> end;
    std::optional<Vec3> position; ///< Set for a finding of a survey, or for one at a place of a sequence.
    /// If either of these two is given, they name a cause that the survey finds, which is waived wherever it shows.
    std::string camera;
    std::string object;
};

struct LibraryFile;

/// A place in this project's level for a sequence that it borrows.
struct LibraryPlace : Place {
    static constexpr Kind kind = Kind::LibraryPlace;
    std::string sequence;

    bool operator==(const LibraryPlace&) const = default;
};

/// Another project, whose subjects, cameras and sequences this one borrows (Libraries.h).
struct Library : Thing {
    static constexpr Kind kind = Kind::Library;
    std::string path;             ///< The path is absolute while the project is open.
    std::vector<CastMember> cast; ///< The staging of those of its subjects that this project stages in its own way.
    std::vector<LibraryPlace> places;
    Shared<LibraryFile> file; ///< Null until the file has been read.
    std::string problem;      ///< Why it cannot be used, or empty.
};

/// A picture's aspect ratio as the user wrote it, such as "16:9" or "2.39".
struct Aspect {
    std::string text = "16:9";

    /// Returns the width divided by the height, or NaN if the text is neither "width:height" nor a single number.
    [[nodiscard]] double ratio() const;
};

struct ExportSettings {
    Engine engine{};
    std::string path; ///< The path is absolute while the project is open, and empty until the first export.
    std::vector<std::string> rails;
    std::vector<std::string> takes;
    bool frames = true;
    bool compact = false;
    Runtime runtime = Runtime::None;
};

/// The limits that takes are checked against, and the clearance that repair leaves.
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

/// The sun, sky and fog of the lit picture. They never change an export.
struct Lighting {
    bool fileLights = true;
    double sunYaw = -130;
    double sunHeight = 50;
    Colour sunColour = Colour::of(0xfff4e2);
    double sunStrength = 3;
    Colour sky = Colour::of(0x5f93d8);
    Colour horizon = Colour::of(0xcbdcee);
    Colour ground = Colour::of(0x86817a);
    double ambient = 1;
    double exposure = 0;
    std::optional<double> fog;
};

struct Settings {
    static constexpr Kind kind = Kind::Settings;
    double fps = 60;
    Aspect aspect;
    std::vector<std::string> otherAspects;
    Lighting lighting;
    CheckSettings check;
    ExportSettings exporting;

    /// Returns every aspect that the game ships in, as it is written, with the main aspect first.
    [[nodiscard]] std::vector<std::string> allAspectTexts() const;
    /// Returns the ratios of the same aspects.
    [[nodiscard]] std::vector<double> allAspects() const;
};

/// A list of things. The list is always sorted by id, because a new thing goes at the end and has the highest id.
template <class T>
using List = std::vector<Shared<T>>;

/// Everything that is saved, as a value. An edit returns a new project that shares every part that the edit did not
/// touch, so comparing two projects only compares pointers.
struct Project {
    Shared<Settings> settings = share(Settings{});
    List<Library> libraries;
    List<Level> levels;
    List<Prop> props;
    List<Rail> rails;
    List<Subject> subjects;
    List<Camera> cameras;
    List<Sequence> sequences;
    List<Director> directors;
    List<Waiver> waivers;
    Id lastId = 0;
    Id stagedFor = 0; ///< The sequence whose cast the subjects are playing (Cast.h), or 0.

    bool operator==(const Project&) const = default;
};

/// What has been read of a library's file.
struct LibraryFile {
    Project project;                ///< With what it borrows in turn. Empty if there is a problem.
    std::string problem;            ///< Why it cannot be used, in words that can follow its name and a colon.
    std::vector<std::string> paths; ///< Its own path, and those of the libraries that it leads to.
};

/// The paths of a project's levels and of its subjects' models, each once.
[[nodiscard]] std::vector<std::string> geometryFilesOf(const Project& project);
[[nodiscard]] std::vector<std::string> modelFilesOf(const Project& project);
[[nodiscard]] std::vector<std::string> soundFilesOf(const Project& project);
/// The paths of a project's libraries, and of theirs in turn.
[[nodiscard]] std::vector<std::string> libraryFilesOf(const Project& project);

/// Reads a frame rate such as "25", "29.97" or "24000/1001". Returns NaN for any other text.
[[nodiscard]] double frameRateFrom(std::string_view text);
/// Returns a rate such as 24000/1001 as that fraction, or nothing if the rate is not a whole number of 1001ths.
[[nodiscard]] std::optional<std::string> fractionFor(double fps);

} // namespace railwright
