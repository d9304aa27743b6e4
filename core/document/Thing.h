#pragma once

#include <cstdint>
#include <string>

namespace railwright {

/// Identifies a thing for as long as its project is open, through renames and undo. Ids are never saved, and 0 means no
/// thing.
using Id = std::uint32_t;

/// The kinds of part that a project has. A *thing* is a part that stands in one of the project's own lists, such as a
/// rail. Other parts, such as points, belong to a thing.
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
    ObjectRule,  ///< An entry of a level's `objects`.
    LevelObject, ///< An object in a level's file, by its index in `Mesh::objects`. It is never saved.
    ModelRule,   ///< An entry of the `objects` of a subject's model.
    Clip,
    Move,
    Key,
    AimTarget, ///< An entry of a camera's aim track.
    Audio,
    Look, ///< An entry of the look input that was recorded with a subject's run.
    Director,
    Zone,
    Transition,
    Corner, ///< A corner of a zone, which can be selected and moved on its own.
    Framing,
    Cue,
    CastMember,
    Library,
    Binding,
    Action,  ///< A key that the player pressed during a subject's run.
    Start,   ///< A place from which a director's survey also sets out.
    TimeKey, ///< A key of a sequence's time scale.
    Place,   ///< Somewhere that the game plays a sequence.
    LibraryPlace,
};

/// Whether things of a kind have names. A level or a library is known by its file instead, and a waiver by what it
/// waives.
[[nodiscard]] constexpr bool hasName(Kind kind) {
    return kind != Kind::Level && kind != Kind::Library && kind != Kind::Waiver;
}

/// The members that everything in the outliner has. For every part of a project, each member's meaning, unit and
/// range is in the field table (Fields.cpp and the `*Fields.cpp` beside it).
struct Thing {
    Id id = 0;
    std::string name;
    std::string note;
    bool hidden = false;
    bool locked = false;
    std::string library; ///< The path of the file that a borrowed thing is from. Empty for the project's own things.

    [[nodiscard]] bool isBorrowed() const { return !library.empty(); }

    bool operator==(const Thing&) const = default;
};

} // namespace railwright
